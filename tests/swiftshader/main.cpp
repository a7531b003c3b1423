// swiftshader_check KERNEL... runs every layer, choice and preset through Vulkan, and compares the
// bits with the CPU's. It also fails if that leaves one of the named kernels out.

#include "engine/core/hash.h"
#include "kernels/nearest_site.h"
#include "kernels/open_sea.h"
#include "support/registry_cases.h"
#include "swiftshader/vulkan_device.h"

namespace skerry {
namespace {

class VulkanBackend final : public Backend {
 public:
  explicit VulkanBackend(VulkanDevice& device) : device_(device) {}

  std::string name() const override { return device_.name(); }

  void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override {
    const BlockLayout layout = layoutOf(samples, detailMetres);
    const auto plane = [&](const Operand& operand) {
      return &device_.words(PlanesBinding)[layout.startOf(operand)];
    };
    for (const Step& step : program.steps()) {
      const Node& node = *step.node;
      const NodeSamples wrapped(node, samples);
      device_.fill(CoordinatesBinding,
                   coordinateWords(node.wrap.period != 0 ? wrapped.samples() : samples));
      const auto dispatch = [&](const Pass& pass, const SampleWindow& window) {
        device_.fill(ArgsBinding, pass.args);
        if (pass.table) device_.fill(TableBinding, *pass.table);
        device_.fill(BatchBinding, layout.batchWords(step, window));
        device_.dispatch(*node.kernel, groupsFor(window));
      };
      if (!node.passes) {
        dispatch({node.args, node.table},
                 {0, static_cast<int>(samples.width()), 0, static_cast<int>(samples.height())});
        continue;
      }
      for (int k = 0; k < node.outputCount; ++k)
        std::copy_n(plane(step.inputs[k]), layout.count, plane({step.outputs[k]}));
      forEachPassWindow(node, samples, detailMetres, sharedCpu(), dispatch);
    }
    for (std::size_t k = 0; k < outputs.size(); ++k)
      std::memcpy(outputs[k], plane(program.outputs()[k]), layout.count * sizeof(float));
  }

 private:
  VulkanDevice& device_;
};

// One kernel feeds only other layers' tables, and one only a sketch.
std::vector<Program> programsOutsidePlans() {
  const Plan island(*findPreset("island"));
  const Field sea = makeField(
      {.kernel = &kernels::open_sea::kernel,
       .args = packArgs(kernels::open_sea::Args{0}),
       .inputs = {island.field("height"), island.field("water_level"), island.field("inland")}});
  const auto sites = std::make_shared<Words>();
  Random random(1);
  for (int k = 0; k < 5 * 40; ++k)
    sites->push_back(std::bit_cast<std::uint32_t>(static_cast<float>(random.uniform(0, 999))));
  const Field nearest = makeField({.kernel = &kernels::nearest_site::kernel,
                                   .args = packArgs(kernels::nearest_site::Args{40, 3}),
                                   .outputCount = 4,
                                   .table = sites});
  return {Program(sea), Program(nearest), Program(nearest.sibling(3))};
}

bool checkEveryCase(VulkanDevice& device) {
  const VulkanBackend vulkan(device);
  std::size_t values = 0;
  std::size_t differing = 0;
  for (const RegistryCase& entry : registryCases()) {
    const Plan plan = entry.plan();
    const auto compare = [&](const Samples& samples, double detail) {
      const std::vector<float> expected = allChannels(plan, samples, sharedCpu(), detail);
      const std::size_t wrong =
          countDifferingBits(allChannels(plan, samples, vulkan, detail), expected);
      if (wrong > 0) fmt::print("{}: {} of {} differ\n", entry.name, wrong, expected.size());
      values += expected.size();
      differing += wrong;
    };
    const RasterSamples near(trialRasters()[0]);
    compare(near.points(), 0);
    compare(near.grid(), 100);
    compare(RasterSamples(trialRasters()[2]).grid(), 0);
  }
  for (const Program& program : programsOutsidePlans()) {
    const RasterSamples near(trialRasters()[0]);
    const std::vector<float> expected = sharedCpu().sample(program, near.grid());
    values += expected.size();
    differing += countDifferingBits(vulkan.sample(program, near.grid()), expected);
  }
  fmt::print("{}: {} of {} values differ from the CPU's\n", device.name(), differing, values);
  return differing == 0;
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) try {
  skerry::VulkanDevice device;
  bool passes = skerry::checkEveryCase(device);
  for (const char* kernel : std::span(argv + 1, argv + argc)) {
    if (device.hasRun(kernel)) continue;
    fmt::print("No case ran the kernel {}\n", kernel);
    passes = false;
  }
  if (passes) fmt::print("All {} kernels ran\n", argc - 1);
  return passes ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
