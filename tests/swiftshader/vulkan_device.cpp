#include "swiftshader/vulkan_device.h"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/error.h"

namespace skerry {
namespace {

void succeed(VkResult result) {
  if (result != VK_SUCCESS) throw Failure(fmt::format("Vulkan error {}", static_cast<int>(result)));
}

VkDescriptorType descriptorTypeOf(std::size_t binding) {
  return binding == BatchBinding ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                 : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

std::string spirvOf(const Kernel& kernel) {
  std::ofstream(fmt::format("{}.comp", kernel.name)) << computeSource(kernel);
  const std::string command =
      fmt::format("glslangValidator --quiet -V {0}.comp -o {0}.spv", kernel.name);
  if (std::system(command.c_str()) != 0) throw Failure(command + " failed");
  std::ifstream file(fmt::format("{}.spv", kernel.name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

VulkanDevice::VulkanDevice() {
  openDevice();
  bindBuffers();
  const VkCommandPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                         .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
  VkCommandPool pool = nullptr;
  succeed(vkCreateCommandPool(device_, &poolInfo, nullptr, &pool));
  const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                         .commandPool = pool,
                                         .commandBufferCount = 1};
  succeed(vkAllocateCommandBuffers(device_, &info, &commands_));
}

// SwiftShader has one family of queues and one type of memory, and both do everything.
void VulkanDevice::openDevice() {
  const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
  VkInstance instance = nullptr;
  succeed(vkCreateInstance(&instanceInfo, nullptr, &instance));
  std::uint32_t count = 1;
  VkPhysicalDevice physical = nullptr;
  succeed(vkEnumeratePhysicalDevices(instance, &count, &physical));
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  name_ = properties.deviceName;

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue};
  succeed(vkCreateDevice(physical, &info, nullptr, &device_));
  vkGetDeviceQueue(device_, 0, 0, &queue_);
}

VkBuffer VulkanDevice::makeBuffer(std::size_t binding) {
  const VkBufferCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
      .size = 4 * wordsInBuffer,
      .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
  VkBuffer buffer = nullptr;
  succeed(vkCreateBuffer(device_, &info, nullptr, &buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device_, buffer, &needs);
  const VkMemoryAllocateInfo room{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                  .allocationSize = needs.size};
  VkDeviceMemory memory = nullptr;
  succeed(vkAllocateMemory(device_, &room, nullptr, &memory));
  succeed(vkBindBufferMemory(device_, buffer, memory, 0));
  succeed(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0,
                      reinterpret_cast<void**>(&words_[binding])));
  return buffer;
}

void VulkanDevice::bindBuffers() {
  std::array<VkDescriptorSetLayoutBinding, bindingCount> bindings{};
  std::array<VkDescriptorPoolSize, bindingCount> sizes{};
  for (std::uint32_t k = 0; k < bindingCount; ++k) {
    bindings[k] = {k, descriptorTypeOf(k), 1, VK_SHADER_STAGE_COMPUTE_BIT};
    sizes[k] = {descriptorTypeOf(k), 1};
  }
  const VkDescriptorSetLayoutCreateInfo setInfo{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
      .bindingCount = bindingCount,
      .pBindings = bindings.data()};
  VkDescriptorSetLayout setLayout = nullptr;
  succeed(vkCreateDescriptorSetLayout(device_, &setInfo, nullptr, &setLayout));
  const VkPipelineLayoutCreateInfo layoutInfo{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
      .setLayoutCount = 1,
      .pSetLayouts = &setLayout};
  succeed(vkCreatePipelineLayout(device_, &layoutInfo, nullptr, &layout_));

  const VkDescriptorPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                            .maxSets = 1,
                                            .poolSizeCount = bindingCount,
                                            .pPoolSizes = sizes.data()};
  VkDescriptorPool pool = nullptr;
  succeed(vkCreateDescriptorPool(device_, &poolInfo, nullptr, &pool));
  const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                         .descriptorPool = pool,
                                         .descriptorSetCount = 1,
                                         .pSetLayouts = &setLayout};
  succeed(vkAllocateDescriptorSets(device_, &info, &set_));
  for (std::uint32_t k = 0; k < bindingCount; ++k) {
    constexpr VkDeviceSize uniformBytes = 1024;
    const VkDescriptorBufferInfo buffer{makeBuffer(k), 0,
                                        k == BatchBinding ? uniformBytes : VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set_,
                                     .dstBinding = k,
                                     .descriptorCount = 1,
                                     .descriptorType = descriptorTypeOf(k),
                                     .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
  }
}

VkPipeline VulkanDevice::pipelineFor(const Kernel& kernel) {
  VkPipeline& pipeline = pipelines_[kernel.name];
  if (pipeline != nullptr) return pipeline;
  const std::string code = spirvOf(kernel);
  const VkShaderModuleCreateInfo moduleInfo{
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
      .codeSize = code.size(),
      .pCode = reinterpret_cast<const std::uint32_t*>(code.data())};
  VkShaderModule shader = nullptr;
  succeed(vkCreateShaderModule(device_, &moduleInfo, nullptr, &shader));
  const VkComputePipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = shader,
                .pName = "main"},
      .layout = layout_};
  succeed(vkCreateComputePipelines(device_, nullptr, 1, &info, nullptr, &pipeline));
  return pipeline;
}

void VulkanDevice::fill(Binding binding, const Words& source) const {
  if (source.size() > wordsInBuffer) throw Failure("a table is too large for the check's buffers");
  std::ranges::copy(source, words_[binding]);
}

void VulkanDevice::dispatch(const Kernel& kernel, std::array<std::uint32_t, 2> groups) {
  VkPipeline pipeline = pipelineFor(kernel);
  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  succeed(vkBeginCommandBuffer(commands_, &begin));
  vkCmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0,
                          nullptr);
  vkCmdDispatch(commands_, groups[0], groups[1], 1);
  succeed(vkEndCommandBuffer(commands_));
  const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &commands_};
  succeed(vkQueueSubmit(queue_, 1, &submit, nullptr));
  succeed(vkQueueWaitIdle(queue_));
}

}  // namespace skerry
