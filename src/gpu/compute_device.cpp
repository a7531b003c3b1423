#include "gpu/compute_device.h"

#include <fmt/format.h>

#include "engine/core/error.h"

namespace skerry {
namespace {

// As shaders/compute/prelude.glsl declares them.
enum Binding : GLuint { ArgsBinding, CoordinatesBinding, TableBinding, PlanesBinding };
constexpr int workGroupSize = 64;

constexpr std::size_t tableBudgetBytes = std::size_t{256} << 20;

void fillBuffer(const GlBuffer& buffer, std::size_t wordCount, const std::uint32_t* words) {
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.get());
  glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(wordCount * 4), words,
               GL_DYNAMIC_COPY);
}

GLsizeiptr planeBytes(const GpuBlock& block) {
  return static_cast<GLsizeiptr>(block.count) * 4;
}

GLuint highHalf(Coordinate coordinate) {
  return static_cast<GLuint>(coordinate >> 32);
}

GlBuffer coordinateBuffer(const Samples& samples) {
  Words halves;
  for (const auto axis : {samples.x, samples.y}) {
    for (const Coordinate coordinate : axis) {
      halves.insert(halves.end(), {highHalf(coordinate), static_cast<GLuint>(coordinate)});
    }
  }
  GlBuffer buffer = makeGlBuffer();
  fillBuffer(buffer, halves.size(), halves.data());
  return buffer;
}

// Register numbers, or operands.
template <typename Planes>
std::vector<GLuint> planeStarts(const GpuBlock& block, const Planes& planes) {
  std::vector<GLuint> starts;
  starts.reserve(planes.size());
  for (const auto& plane : planes) starts.push_back(block.startOf({plane}));
  return starts;
}

// From the operand's first sample to the end of its plane.
void copyPlane(const GpuBlock& block, GLenum source, const Operand& from, GLsizeiptr toPlane) {
  const GLsizeiptr start = GLsizeiptr{block.startOf(from)} * 4;
  glCopyBufferSubData(source, GL_COPY_WRITE_BUFFER, start, toPlane * planeBytes(block),
                      (from.plane + 1) * planeBytes(block) - start);
}

std::size_t largestStorageBytes() {
  GLint64 limit = 0;
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &limit);
  return static_cast<std::size_t>(limit);
}

}  // namespace

GpuBlock ComputeDevice::upload(const Samples& block, int registerCount, double detailMetres) {
  GpuBlock result{coordinateBuffer(block),
                  {},
                  makeGlBuffer(),
                  static_cast<GLuint>(block.width()),
                  static_cast<GLuint>(block.count()),
                  block.isGrid,
                  static_cast<float>(detailMetres)};
  fillBuffer(result.planes, block.count() * registerCount, nullptr);
  return result;
}

void ComputeDevice::uploadWrapped(GpuBlock& block, const Samples& wrapped) {
  block.wrappedCoordinates = coordinateBuffer(wrapped);
}

void ComputeDevice::copyInputs(const GpuBlock& block, const Step& step) {
  glBindBuffer(GL_COPY_WRITE_BUFFER, block.planes.get());
  for (std::size_t k = 0; k < step.outputs.size(); ++k)
    copyPlane(block, GL_COPY_WRITE_BUFFER, step.inputs[k], step.outputs[k]);
}

void ComputeDevice::dispatch(GpuBlock& block, const Step& step, const Pass& pass,
                             const SampleWindow& window) {
  ShaderProgram& program = programFor(*step.node->kernel);
  program.use();
  fillBuffer(args_, pass.args.size(), pass.args.data());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, ArgsBinding, args_.get());
  const bool wraps = step.node->wrap.period != 0;
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, CoordinatesBinding,
                   (wraps ? block.wrappedCoordinates : block.coordinates).get());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, PlanesBinding, block.planes.get());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, TableBinding,
                   pass.table ? bufferFor(pass.table) : args_.get());

  const Position shift = wraps ? Position{} : step.node->shift;
  program.setUints("batchWidth", block.width);
  program.setInts("batchIsGrid", block.isGrid ? 1 : 0);
  program.setUints("batchWindow", window.firstColumn, window.firstRow, window.endColumn);
  program.setUints("batchShift", highHalf(shift.x), static_cast<GLuint>(shift.x), highHalf(shift.y),
                   static_cast<GLuint>(shift.y));
  program.setFloats("batchDetail", block.detailMetres);
  program.setUintArray("inputStarts", planeStarts(block, step.inputs));
  program.setUintArray("outputStarts", planeStarts(block, step.outputs));

  if (block.isTimed) {
    GLuint timer = 0;
    glGenQueries(1, &timer);
    glBeginQuery(GL_TIME_ELAPSED, block.timers.emplace_back(timer).get());
  }
  glDispatchCompute((window.endColumn - window.firstColumn + workGroupSize - 1) / workGroupSize,
                    window.endRow - window.firstRow, 1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
  if (block.isTimed) glEndQuery(GL_TIME_ELAPSED);
  ++dispatchCount_;
}

void ComputeDevice::stage(GpuBlock& block, std::span<const Operand> outputs) {
  block.staging = makeGlBuffer();
  glBindBuffer(GL_COPY_READ_BUFFER, block.planes.get());
  glBindBuffer(GL_COPY_WRITE_BUFFER, block.staging.get());
  glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(outputs) * planeBytes(block), nullptr,
               GL_STREAM_READ);
  for (std::ptrdiff_t k = 0; k < std::ssize(outputs); ++k)
    copyPlane(block, GL_COPY_READ_BUFFER, outputs[k], k);
}

void ComputeDevice::download(GpuBlock& block, std::size_t outputCount, std::size_t columns,
                             std::size_t rows) {
  glBindBuffer(GL_COPY_READ_BUFFER, block.staging.get());
  const auto* from = static_cast<const float*>(glMapBuffer(GL_COPY_READ_BUFFER, GL_READ_ONLY));
  block.values.reserve(outputCount * columns * rows);
  for (std::size_t k = 0; from != nullptr && k < outputCount; ++k) {
    for (std::size_t row = 0; row < rows; ++row) {
      const float* first = from + k * block.count + row * block.width;
      block.values.insert(block.values.end(), first, first + columns);
    }
  }
  // Unmapping fails if the driver lost the memory meanwhile.
  const bool isWhole = from != nullptr && glUnmapBuffer(GL_COPY_READ_BUFFER) == GL_TRUE;
  checkErrors();
  if (!isWhole) throw Failure("the GPU gave no results; use the CPU back end");

  for (const auto& timer : block.timers) {
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(timer.get(), GL_QUERY_RESULT, &nanoseconds);
    block.milliseconds += static_cast<double>(nanoseconds) / 1e6;
  }
}

std::size_t ComputeDevice::roomInBlock() {
  // Each of a few callers may have two blocks on a small card.
  constexpr std::size_t mostBytes = std::size_t{96} << 20;
  return std::min(largestStorageBytes(), mostBytes) / sizeof(float);
}

void ComputeDevice::checkErrors() {
  const GLenum error = glGetError();
  if (error == GL_OUT_OF_MEMORY) throw Failure("the GPU ran out of memory; try the CPU back end");
  if (error != GL_NO_ERROR)
    throw Failure(fmt::format("the GPU failed with OpenGL error {:#x}", error));
}

ShaderProgram& ComputeDevice::programFor(const Kernel& kernel) {
  if (const auto known = programs_.find(&kernel); known != programs_.end()) return known->second;
  std::string source =
      fmt::format("#version 430 core\n#define MAX_INPUTS {}\n#define MAX_OUTPUTS {}\n",
                  maxKernelInputs, maxKernelOutputs);
  source += shaderSource("compute/prelude.glsl");
  source += shaderSource(fmt::format("kernels/{}.glsl", kernel.name));
  source += shaderSource("compute/main.glsl");
  return programs_.emplace(&kernel, ShaderProgram(kernel.name, {{GL_COMPUTE_SHADER, source}}))
      .first->second;
}

GLuint ComputeDevice::bufferFor(const std::shared_ptr<const Words>& table) {
  // Newest first. Tables that the CPU has dropped go, and then the oldest while over budget.
  std::size_t keptBytes = 0;
  for (auto entry = tables_.begin(); entry != tables_.end();) {
    const auto source = entry->source.lock();
    if (source == table) {
      tables_.splice(tables_.begin(), tables_, entry);
      return entry->buffer.get();
    }
    const bool keep = source && keptBytes + entry->bytes <= tableBudgetBytes;
    keptBytes += keep ? entry->bytes : 0;
    entry = keep ? std::next(entry) : tables_.erase(entry);
  }

  const std::size_t limit = largestStorageBytes();
  const std::size_t bytes = table->size() * 4;
  if (bytes > limit) {
    throw Failure(fmt::format("a layer needs a table of {} MiB, but this GPU takes {} MiB at most",
                              bytes >> 20, limit >> 20));
  }
  tables_.push_front({table, makeGlBuffer(), bytes});
  fillBuffer(tables_.front().buffer, table->size(), table->data());
  return tables_.front().buffer.get();
}

}  // namespace skerry
