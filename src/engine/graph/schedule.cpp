#include "engine/graph/schedule.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_map>

#include "engine/core/hash.h"

namespace skerry {
namespace {

// Along one axis of a grid: the shift of the first sample, and how many samples to add at the end.
struct Stretch {
  Coordinate shift = 0;
  int extra = 0;
};

// One that covers both, if their samples line up and it is not too long.
std::optional<Stretch> covering(Stretch a, Stretch b, Coordinate spacing) {
  if (a.shift == b.shift) return Stretch{a.shift, std::max(a.extra, b.extra)};
  if (spacing == 0 || (b.shift - a.shift) % spacing != 0) return {};
  if ((b.shift - a.shift) / spacing < 0) std::swap(a, b);
  const Coordinate extra = std::max<Coordinate>(a.extra, (b.shift - a.shift) / spacing + b.extra);
  if (extra > Schedule::widestOverhang) return {};
  return Stretch{a.shift, static_cast<int>(extra)};
}

// A field that is wanted from this shift on, and the run that gives it.
struct Supply {
  std::size_t run = 0;
  int output = 0;
  Position shift;
};

// A step before it has registers.
struct SharedRun {
  // Of the earliest node that it stands for.
  std::size_t nodeIndex = 0;
  Stretch columns;
  Stretch rows;
  std::vector<Supply> inputs;
};

// Works back from the outputs, so that all who want a field have asked before its inputs are.
class RunFinder {
 public:
  RunFinder(std::span<const Field> fields, Position spacing)
      : nodes(nodesInOrder(fields)), spacing_(spacing) {
    sortIntoFamilies();
    for (const Field& field : fields) outputs.push_back(supply(field, {}, 0, 0));
    for (std::size_t family = runsOf_.size(); family-- > 0;) {
      for (const std::size_t index : runsOf_[family]) supplyInputs(index);
    }
  }

  std::vector<std::shared_ptr<const Node>> nodes;
  std::vector<SharedRun> runs;
  std::vector<Supply> outputs;

 private:
  // A family is a node and its taps. Families are numbered so that inputs come first.
  void sortIntoFamilies() {
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    for (const auto& node : nodes) {
      Hash kin;
      kin.add(node->kernelHash).add(node->passesHash);
      for (const Field& input : node->inputs) {
        kin.add(familyOf_[indexOf_.at(input.node->hash)]).add(input.output);
        if (isConstant(*input.node)) continue;
        kin.add(input.node->shift.x - node->shift.x).add(input.node->shift.y - node->shift.y);
      }
      indexOf_[node->hash] = familyOf_.size();
      familyOf_.push_back(numbers.try_emplace(kin.value(), numbers.size()).first->second);
    }
    runsOf_.resize(numbers.size());
  }

  void supplyInputs(std::size_t index) {
    const SharedRun run = runs[index];
    const Node& node = *nodes[run.nodeIndex];
    const Position moved{run.columns.shift - node.shift.x, run.rows.shift - node.shift.y};
    for (const Field& input : node.inputs) {
      const Supply found = supply(input, moved, run.columns.extra, run.rows.extra);
      runs[index].inputs.push_back(found);
    }
  }

  Supply supply(const Field& field, Position moved, int extraColumns, int extraRows) {
    const Node& node = *field.node;
    const Position shift =
        isConstant(node) ? Position{} : Position{node.shift.x + moved.x, node.shift.y + moved.y};
    const SharedRun wanted{indexOf_.at(node.hash), {shift.x, extraColumns}, {shift.y, extraRows}};
    std::vector<std::size_t>& family = runsOf_[familyOf_[wanted.nodeIndex]];
    for (const std::size_t index : family) {
      SharedRun& run = runs[index];
      const auto columns = covering(run.columns, wanted.columns, spacing_.x);
      const auto rows = covering(run.rows, wanted.rows, spacing_.y);
      if (!columns || !rows) continue;
      run = {std::min(run.nodeIndex, wanted.nodeIndex), *columns, *rows};
      return {index, field.output, shift};
    }
    family.push_back(runs.size());
    runs.push_back(wanted);
    return {family.back(), field.output, shift};
  }

  Position spacing_;
  std::unordered_map<std::uint64_t, std::size_t> indexOf_;
  std::vector<std::size_t> familyOf_;
  std::vector<std::vector<std::size_t>> runsOf_;
};

std::shared_ptr<const Node> shiftedTo(const std::shared_ptr<const Node>& node, Position shift) {
  if (node->shift == shift) return node;
  const auto copy = std::make_shared<Node>(*node);
  copy->shift = shift;
  return copy;
}

Coordinate evenSpacing(std::span<const Coordinate> axis) {
  const Coordinate spacing = axis.size() > 1 ? axis[1] - axis[0] : 0;
  const auto isUneven = [&](Coordinate a, Coordinate b) { return b - a != spacing; };
  return std::ranges::adjacent_find(axis, isUneven) == axis.end() ? spacing : 0;
}

}  // namespace

Schedule::Schedule(std::span<const Field> fields, Position spacing) {
  const RunFinder found(fields, spacing);
  const std::vector<SharedRun>& runs = found.runs;
  struct Use {
    std::array<int, maxKernelOutputs> readsLeft{};
    std::size_t step = 0;
  };
  std::vector<Use> uses(runs.size());
  for (const Supply& output : found.outputs) ++uses[output.run].readsLeft[output.output];
  for (const SharedRun& run : runs) {
    for (const Supply& input : run.inputs) ++uses[input.run].readsLeft[input.output];
  }
  const auto operandFor = [&](const Supply& supply) {
    const SharedRun& run = runs[supply.run];
    Step& step = steps[uses[supply.run].step];
    const auto samplesIn = [](Coordinate distance, Coordinate apart) {
      return distance == 0 ? 0 : static_cast<int>(distance / apart);
    };
    const Operand operand{
        step.outputs[supply.output], samplesIn(supply.shift.x - run.columns.shift, spacing.x),
        samplesIn(supply.shift.y - run.rows.shift, spacing.y), isConstant(*step.node)};
    step.isReadAside = step.isReadAside || operand.column > 0;
    return operand;
  };

  std::vector<std::size_t> order(runs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return runs[index].nodeIndex; });
  // A register is used again once its last reader has run, which keeps a block in cache.
  std::vector<int> spare;
  for (const std::size_t index : order) {
    const SharedRun& run = runs[index];
    Step step{.node = shiftedTo(found.nodes[run.nodeIndex], {run.columns.shift, run.rows.shift}),
              .overhang = {run.columns.extra, run.rows.extra}};
    for (int slot = 0; slot < step.node->outputCount; ++slot) {
      if (spare.empty()) spare.push_back(registerCount++);
      step.outputs.push_back(spare.back());
      spare.pop_back();
    }
    for (const Supply& input : run.inputs) {
      step.inputs.push_back(operandFor(input));
      if (--uses[input.run].readsLeft[input.output] == 0) spare.push_back(step.inputs.back().plane);
    }
    for (int slot = 0; slot < step.node->outputCount; ++slot) {
      if (uses[index].readsLeft[slot] == 0) spare.push_back(step.outputs[slot]);
    }
    overhang = {std::max(overhang.columns, step.overhang.columns),
                std::max(overhang.rows, step.overhang.rows)};
    uses[index].step = steps.size();
    steps.push_back(std::move(step));
  }
  for (const Supply& output : found.outputs) outputs.push_back(operandFor(output));
}

std::size_t Schedule::workFor(std::size_t columns, std::size_t rows) const {
  std::size_t values = 0;
  for (const Step& step : steps)
    values += paddedToLanes(columns + step.overhang.columns) * (rows + step.overhang.rows);
  return values;
}

OverhungSamples::OverhungSamples(const Samples& block, Position spacing, Overhang most)
    : block_(block), whole_(block) {
  if (most == Overhang{}) return;
  const std::size_t columns = block.x.size() + most.columns;
  storage_.resize(columns + block.y.size() + most.rows);
  const std::span x = std::span(storage_).first(columns);
  const std::span y = std::span(storage_).subspan(columns);
  for (Coordinate i = 0; i < std::ssize(x); ++i) x[i] = block.x[0] + i * spacing.x;
  for (Coordinate j = 0; j < std::ssize(y); ++j) y[j] = block.y[0] + j * spacing.y;
  whole_ = Samples::grid(x, y);
}

Position spacingOf(const Samples& samples) {
  if (!samples.isGrid) return {};
  const Position spacing{evenSpacing(samples.x), evenSpacing(samples.y)};
  return spacing.x != 0 && spacing.y != 0 ? spacing : Position{};
}

}  // namespace skerry
