#pragma once

#include <vulkan/vulkan.h>

#include <map>

#include "gpu/compute_layout.h"

namespace skerry {

/// Just enough Vulkan to run the kernels, one dispatch at a time. What it makes lasts until the
/// process ends.
class VulkanDevice {
 public:
  /// Takes the loader's first device. It compiles shaders with glslangValidator, in the current
  /// folder. Throws Failure, as all its methods do.
  VulkanDevice();

  const std::string& name() const { return name_; }
  bool hasRun(const std::string& kernel) const { return pipelines_.contains(kernel); }

  /// The memory that shaders see at a binding.
  std::span<std::uint32_t> words(Binding binding) const { return {words_[binding], wordsInBuffer}; }
  void fill(Binding binding, const Words& source) const;

  /// Returns when it is done.
  void dispatch(const Kernel& kernel, std::array<std::uint32_t, 2> groups);

 private:
  static constexpr std::size_t bindingCount = BatchBinding + 1;
  static constexpr std::size_t wordsInBuffer = std::size_t{1} << 23;

  void openDevice();
  void bindBuffers();
  VkBuffer makeBuffer(std::size_t binding);
  VkPipeline pipelineFor(const Kernel& kernel);

  std::string name_;
  VkDevice device_ = nullptr;
  VkQueue queue_ = nullptr;
  VkCommandBuffer commands_ = nullptr;
  VkPipelineLayout layout_ = nullptr;
  VkDescriptorSet set_ = nullptr;
  std::array<std::uint32_t*, bindingCount> words_{};
  std::map<std::string, VkPipeline> pipelines_;
};

}  // namespace skerry
