#pragma once

#include <list>
#include <map>
#include <memory>

#include "gpu/gl_handle.h"
#include "plan/blocks.h"
#include "plan/program.h"

namespace skerry {

/// The GL objects of one request: its positions and registers.
struct GpuBlock {
  GlBuffer coordinates;
  GlBuffer planes;
  GLuint width = 0;
  GLuint count = 0;
  bool isGrid = false;
  float detailMetres = 0;
};

/// Runs kernels as compute shaders. Every call needs the same context to be current.
class ComputeDevice {
 public:
  static GpuBlock upload(const Samples& block, int registerCount, double detailMetres);

  /// Starts each of the step's outputs as a copy of the input with the same number.
  static void copyInputs(const GpuBlock& block, const Step& step);

  void dispatch(const GpuBlock& block, const Step& step, const Pass& pass,
                const SampleWindow& window);

  /// Waits for the register, and copies it to rows that lie `stride` floats apart.
  static void download(const GpuBlock& block, int plane, float* to, std::size_t stride);

 private:
  struct UploadedTable {
    std::weak_ptr<const Words> source;
    GlBuffer buffer;
    std::size_t bytes = 0;
  };

  GLuint programFor(const Kernel& kernel);
  GLuint bufferFor(const std::shared_ptr<const Words>& table);

  // One program serves a kernel whatever its arguments, so that moving a slider compiles nothing.
  std::map<const Kernel*, GlProgram> programs_;
  std::list<UploadedTable> tables_;
  GlBuffer args_ = makeGlBuffer();
};

}  // namespace skerry
