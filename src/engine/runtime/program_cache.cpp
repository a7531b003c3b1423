#include "engine/runtime/program_cache.h"

#include <array>

namespace skerry {
namespace {

// A game asks for a few sets of channels, over and over.
constexpr std::size_t mostChannelSets = 64;

}  // namespace

ProgramCache::ProgramCache(const Plan& plan)
    : plan_(plan),
      normals_(plan.program(std::array<std::string, 3>{"normal_x", "normal_y", "normal_z"})) {
  for (const Channel& channel : plan.channels())
    singles_.emplace_back(channel.name, plan.program(channel.name));
}

const Program& ProgramCache::of(std::string_view channel) const {
  for (const auto& [name, program] : singles_) {
    if (name == channel) return program;
  }
  const std::scoped_lock lock(mutex_);
  auto found = extras_.find(channel);
  if (found == extras_.end()) found = extras_.emplace(channel, plan_.program(channel)).first;
  return found->second;
}

std::shared_ptr<const Program> ProgramCache::of(std::span<const char* const> channels) const {
  std::vector<std::string> names(channels.begin(), channels.end());
  const std::scoped_lock lock(mutex_);
  if (const auto found = sets_.find(names); found != sets_.end()) return found->second;
  auto program = std::make_shared<const Program>(plan_.program(names));
  if (sets_.size() == mostChannelSets) sets_.clear();
  return sets_[std::move(names)] = std::move(program);
}

}  // namespace skerry
