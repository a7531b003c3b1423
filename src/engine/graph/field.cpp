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
  Hash hash;
  hash.add(node.ownHash).add(node.shift.x).add(node.shift.y);
  for (const Field& input : node.inputs) hash.add(input.hash());
  node.hash = hash.value();
  return std::make_shared<const Node>(std::move(node));
}

}  // namespace

std::uint64_t Field::hash() const {
  return hashOf(node->hash, output);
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
  if (node.passes) hash.add(node.passes->hash());
  node.ownHash = hash.value();
  return {sealNode(std::move(node))};
}

Field constantField(double value) {
  return makeField({.kernel = &kernels::constant::kernel,
                    .args = packArgs(kernels::constant::Args{uniformReal(value)})});
}

Field tap(const Field& field, Position offset) {
  std::unordered_map<std::uint64_t, std::shared_ptr<const Node>> moved;
  for (const auto& original : nodesInOrder({&field, 1})) {
    Node node = *original;
    node.shift = {node.shift.x + offset.x, node.shift.y + offset.y};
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
