#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include "engine/core/position.h"
#include "engine/core/vec2.h"
#include "engine/kernel/kernel.h"

namespace skerry {

class PassSource;
struct Node;

using Words = std::vector<std::uint32_t>;

/// A kernel's Args struct, which holds only 32-bit numbers and so has the same layout in GLSL.
template <typename Args>
Words packArgs(const Args& args) {
  static_assert(alignof(Args) == 4);
  Words words(sizeof args / 4);
  std::memcpy(words.data(), &args, sizeof args);
  return words;
}

/// A function of world position: one output of a node.
struct Field {
  std::shared_ptr<const Node> node;
  int output = 0;

  /// Equal for fields that are computed the same way.
  std::uint64_t hash() const;

  /// Another output of the same node.
  Field sibling(int other) const { return {node, other}; }
};

/// A kernel with its arguments and inputs. Nodes form a graph without cycles.
struct Node {
  const Kernel* kernel = nullptr;
  Words args;
  std::vector<Field> inputs;
  int outputCount = 1;
  /// What the kernel gathers from, if anything.
  std::shared_ptr<const Words> table;

  /// If set, it replaces `args` and `table`. Each output starts as a copy of the input with the
  /// same number, and the passes then write over it in turn.
  std::shared_ptr<const PassSource> passes;

  /// Added to the position. See tap().
  Position shift;
  /// Applies after the shift, so that the kernel sees one period only.
  Wrap wrap;

  // Set by makeField(). The first covers all but the passes, the shift and the inputs.
  std::uint64_t kernelHash = 0;
  std::uint64_t passesHash = 0;
  std::uint64_t hash = 0;
};

/// Node::hash, if its passes and its inputs had these hashes.
std::uint64_t hashWith(const Node& node, std::uint64_t passes,
                       std::span<const std::uint64_t> inputs);

/// Where a node's kernel looks when the samples lie in the box.
Box seenBy(const Node& node, const Box& metres);

/// Output 0 of a new node.
Field makeField(Node node);

/// The same value everywhere.
Field constantField(double value);
bool isConstant(const Node& node);

/// The field as seen from a fixed offset: tap(f, d) at p is f at p + d.
Field tap(const Field& field, Position offset);

/// Every distinct node that the fields need, each after its inputs.
std::vector<std::shared_ptr<const Node>> nodesInOrder(std::span<const Field> fields);

}  // namespace skerry
