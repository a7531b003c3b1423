#include "engine/graph/field.h"

#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/kernel/uniforms.h"
#include "kernels/constant.h"

namespace skerry {
namespace {

std::shared_ptr<const Node> sealNode(Node node) {
  std::array<std::uint64_t, maxKernelInputs> inputs{};
  for (std::size_t k = 0; k < node.inputs.size(); ++k) inputs[k] = node.inputs[k].hash();
  node.hash = hashWith(node, node.passesHash, std::span(inputs).first(node.inputs.size()));
  return std::make_shared<const Node>(std::move(node));
}

}  // namespace

std::uint64_t Field::hash() const {
  return hashOf(node->hash, output);
}

std::uint64_t hashWith(const Node& node, std::uint64_t passes,
                       std::span<const std::uint64_t> inputs) {
  Hash hash;
  hash.add(node.kernelHash).add(passes).add(node.shift.x).add(node.shift.y);
  for (const std::uint64_t input : inputs) hash.add(input);
  return hash.value();
}

Box seenBy(const Node& node, const Box& metres) {
  if (node.wrap.period != 0) {
    const Vec2 center{toMetres(node.wrap.center.x), toMetres(node.wrap.center.y)};
    return squareAbout(center, 2 * toMetres(node.wrap.period / 2));
  }
  const Vec2 shift{toMetres(node.shift.x), toMetres(node.shift.y)};
  return {metres.low + shift, metres.high + shift};
}

Field makeField(Node node) {
  const bool argsFit = node.passes ? std::ssize(node.inputs) >= node.outputCount
                                   : node.args.size() * 4 == node.kernel->argsBytes;
  if (!argsFit || node.inputs.size() > maxKernelInputs || node.outputCount > maxKernelOutputs) {
    throw std::logic_error(std::string("a malformed node for the kernel ") + node.kernel->name);
  }
  Hash hash;
  hash.add(std::string_view(node.kernel->name)).add(node.args).add(node.outputCount);
  hash.add(node.wrap.period).add(node.wrap.center.x).add(node.wrap.center.y);
  if (node.table) hash.add(*node.table);
  node.kernelHash = hash.value();
  node.passesHash = node.passes ? node.passes->hash() : 0;
  return {sealNode(std::move(node))};
}

Field constantField(double value) {
  return makeField({.kernel = &kernels::constant::kernel,
                    .args = packArgs(kernels::constant::Args{uniformReal(value)})});
}

bool isConstant(const Node& node) {
  return node.kernel == &kernels::constant::kernel;
}

Field tap(const Field& field, Position offset) {
  std::unordered_map<std::uint64_t, std::shared_ptr<const Node>> moved;
  for (const auto& original : nodesInOrder({&field, 1})) {
    Node node = *original;
    if (!isConstant(node)) node.shift = {node.shift.x + offset.x, node.shift.y + offset.y};
    for (Field& input : node.inputs) input.node = moved.at(input.node->hash);
    moved[original->hash] = sealNode(std::move(node));
  }
  return {moved.at(field.node->hash), field.output};
}

std::vector<std::shared_ptr<const Node>> nodesInOrder(std::span<const Field> fields) {
  std::vector<std::shared_ptr<const Node>> order;
  std::unordered_set<std::uint64_t> seen;
  // A node, and how many of its inputs have been visited.
  std::vector<std::pair<std::shared_ptr<const Node>, std::size_t>> path;
  const auto enter = [&](const Field& field) {
    if (seen.insert(field.node->hash).second) path.emplace_back(field.node, 0);
  };
  for (const Field& root : fields) {
    enter(root);
    while (!path.empty()) {
      auto& [node, visited] = path.back();
      if (visited < node->inputs.size()) {
        enter(node->inputs[visited++]);
      } else {
        order.push_back(node);
        path.pop_back();
      }
    }
  }
  return order;
}

}  // namespace skerry
