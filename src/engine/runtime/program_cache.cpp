#include "engine/runtime/program_cache.h"

#include <array>

namespace skerry {
namespace {

// A game asks for a few sets of channels, over and over.
constexpr std::size_t mostChannelSets = 64;

}  // namespace

ChannelProgram::ChannelProgram(const Plan& plan, std::span<const std::string> channels)
    : program(plan.program(channels)) {
  for (const std::string& name : channels) kinds.push_back(plan.channel(name).kind);
}

ProgramCache::ProgramCache(const Plan& plan)
    : plan_(plan), normals_(plan, std::array<std::string, 3>{"normal_x", "normal_y", "normal_z"}) {
  for (const Channel& channel : plan.channels())
    singles_.emplace_back(channel.name, ChannelProgram(plan, {&channel.name, 1}));
}

const ChannelProgram& ProgramCache::of(std::string_view channel) const {
  for (const auto& [name, program] : singles_) {
    if (name == channel) return program;
  }
  const std::scoped_lock lock(mutex_);
  auto found = extras_.find(channel);
  if (found == extras_.end())
    found = extras_.emplace(channel, ChannelProgram(plan_, std::array{std::string(channel)})).first;
  return found->second;
}

std::shared_ptr<const ChannelProgram> ProgramCache::of(
    std::span<const char* const> channels) const {
  std::vector<std::string> names(channels.begin(), channels.end());
  const std::scoped_lock lock(mutex_);
  if (const auto found = sets_.find(names); found != sets_.end()) return found->second;
  auto program = std::make_shared<const ChannelProgram>(plan_, names);
  if (sets_.size() == mostChannelSets) sets_.clear();
  return sets_[std::move(names)] = std::move(program);
}

}  // namespace skerry
