#pragma once

#include <list>
#include <map>
#include <memory>

#include "engine/graph/blocks.h"
#include "engine/graph/program.h"
#include "gpu/shader.h"

namespace skerry {

inline void deleteGlQuery(GLuint name) {
  glDeleteQueries(1, &name);
}

/// The GL objects of one request: its positions and registers.
struct GpuBlock {
  GlBuffer coordinates;
  /// Those of the present step, if it wraps.
  GlBuffer wrappedCoordinates;
  /// Register r holds its samples, row by row, from float r × count. Both figures include the
  /// schedule's overhang.
  GlBuffer planes;
  GLuint width = 0;
  GLuint count = 0;
  bool isGrid = false;
  float detailMetres = 0;

  /// The outputs alone, in memory that the CPU reads quickly.
  GlBuffer staging;
  /// What download() read from it: one output after another, without the overhang.
  std::vector<float> values;
  /// If set, each dispatch adds a timer query.
  bool isTimed = false;
  std::vector<GlHandle<deleteGlQuery>> timers;
  /// Their sum, once it is downloaded.
  double milliseconds = 0;
  /// What a queued task threw. The later ones then do nothing.
  std::exception_ptr failure;

  GLuint startOf(const Operand& operand) const {
    return operand.plane * count + operand.row * width + operand.column;
  }
};

/// Runs kernels as compute shaders. Every call needs the same context to be current.
class ComputeDevice {
 public:
  static GpuBlock upload(const Samples& block, int registerCount, double detailMetres);

  /// Call before dispatching a step that wraps, with the positions that its kernel sees.
  static void uploadWrapped(GpuBlock& block, const Samples& wrapped);

  /// Starts each of the step's outputs as a copy of the input with the same number.
  static void copyInputs(const GpuBlock& block, const Step& step);

  void dispatch(GpuBlock& block, const Step& step, const Pass& pass, const SampleWindow& window);

  /// Starts copying the outputs to the block's staging buffer.
  static void stage(GpuBlock& block, std::span<const Operand> outputs);

  /// Reads what was staged, and the timers. Wait for a fence first, or it stalls the context.
  static void download(GpuBlock& block, std::size_t outputCount, std::size_t columns,
                       std::size_t rows);

  /// How many floats one block's registers may hold.
  static std::size_t roomInBlock();

  std::size_t dispatchCount() const { return dispatchCount_; }

  /// Throws Failure if any GL call has failed since the last check.
  static void checkErrors();

 private:
  struct UploadedTable {
    std::weak_ptr<const Words> source;
    GlBuffer buffer;
    std::size_t bytes = 0;
  };

  ShaderProgram& programFor(const Kernel& kernel);
  GLuint bufferFor(const std::shared_ptr<const Words>& table);

  // One program serves a kernel whatever its arguments, so that moving a slider compiles nothing.
  std::map<const Kernel*, ShaderProgram> programs_;
  std::list<UploadedTable> tables_;
  GlBuffer args_ = makeGlBuffer();
  std::size_t dispatchCount_ = 0;
};

}  // namespace skerry
