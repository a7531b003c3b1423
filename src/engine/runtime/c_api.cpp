// The boundary of the library: null checks, and exceptions turned into codes.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <new>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "engine/layers/biome.h"
#include "engine/recipe/presets.h"
#include "engine/runtime/physics.h"
#include "engine/runtime/world.h"
#include "skerry/skerry.h"

namespace skerry {
namespace {

// A plain array, so that keeping a message cannot fail, and no destructor pins the library.
thread_local char lastError[1024];

// Cuts between characters, so that the text stays valid UTF-8.
void copyMessage(std::string_view message, char* destination, std::size_t room) {
  if (destination == nullptr || room == 0) return;
  std::size_t length = std::min(message.size(), room - 1);
  while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
  destination[message.copy(destination, length)] = '\0';
}

template <typename Work>
int guarded(const Work& work) noexcept {
  const auto fail = [](int code, const char* message) {
    copyMessage(message, lastError, sizeof lastError);
    return code;
  };
  try {
    work();
    return SKERRY_OK;
  } catch (const InputError& error) {
    return fail(SKERRY_ERROR_ARGUMENT, error.what());
  } catch (const Cancelled&) {
    return fail(SKERRY_CANCELLED, "the call was cancelled");
  } catch (const std::bad_alloc&) {
    return fail(SKERRY_ERROR_FAILED, "out of memory");
  } catch (const std::exception& error) {
    return fail(SKERRY_ERROR_FAILED, error.what());
  } catch (...) {
    return fail(SKERRY_ERROR_FAILED, "a callback threw an exception");
  }
}

template <typename T>
T* required(T* pointer, const char* name) {
  if (pointer == nullptr) throw InputError(fmt::format("{} is null", name));
  return pointer;
}

// A newer caller's struct is longer. That is harmless while the fields unknown here are zero.
skerry_options knownOptions(const skerry_options* given) {
  if (given == nullptr) return {};
  constexpr std::size_t longestPlausible = 4096;
  if (given->size < sizeof given->size || given->size % sizeof given->size != 0 ||
      given->size > longestPlausible) {
    throw InputError(
        fmt::format("options.size is {}: set it to sizeof(skerry_options)", given->size));
  }
  skerry_options options = {};
  const std::size_t known = std::min(given->size, sizeof options);
  std::memcpy(&options, given, known);
  const auto* bytes = reinterpret_cast<const unsigned char*>(given);
  if (std::any_of(bytes + known, bytes + given->size, [](auto byte) { return byte != 0; })) {
    throw InputError("the options use a field that Skerry " SKERRY_VERSION " does not have");
  }
  return options;
}

Box checkedRegion(double west, double south, double east, double north) {
  for (const double edge : {west, south, east, north}) checkedCoordinate(edge);
  if (west > east || south > north) {
    throw InputError("the region is inside out: west must not pass east, nor south north");
  }
  return {{west, south}, {east, north}};
}

GroundProbe groundOf(const skerry_world& world) {
  return {world.plan, world.programs.of("height").program, world.cpu};
}

Triple tripleOf(const double* parts) {
  return {parts[0], parts[1], parts[2]};
}

// A list with `count` entries, none of them null.
template <typename T>
std::span<T* const> requiredList(T* const* list, std::int32_t count, const char* name) {
  if (count < 0) throw InputError(fmt::format("channel_count cannot be {}", count));
  if (count == 0) return {};
  const std::span entries(required(list, name), count);
  if (const auto gap = std::ranges::find(entries, nullptr); gap != entries.end())
    throw InputError(fmt::format("{}[{}] is null", name, gap - entries.begin()));
  return entries;
}

const std::vector<std::string>& lastingPresetNames() {
  static const std::vector<std::string> names = presetNames();
  return names;
}

}  // namespace
}  // namespace skerry

using namespace skerry;

const char* skerry_last_error() {
  return lastError;
}

const char* skerry_version() {
  return SKERRY_VERSION;
}

skerry_world* skerry_world_create(const char* recipe_json, char* error, size_t error_size) {
  return skerry_world_create_with_options(recipe_json, nullptr, error, error_size);
}

skerry_world* skerry_world_create_with_options(const char* recipe_json,
                                               const skerry_options* options, char* error,
                                               size_t error_size) {
  skerry_world* world = nullptr;
  guarded([&] {
    world = new skerry_world(required(recipe_json, "recipe_json"), knownOptions(options));
  });
  copyMessage(world == nullptr ? lastError : "", error, error_size);
  return world;
}

void skerry_world_destroy(skerry_world* world) {
  delete world;
}

const char* skerry_world_recipe(const skerry_world* world) {
  const char* json = nullptr;
  guarded([&] { json = required(world, "world")->recipe.json().c_str(); });
  return json;
}

int32_t skerry_preset_count() {
  int32_t count = 0;
  guarded([&] { count = static_cast<int32_t>(lastingPresetNames().size()); });
  return count;
}

const char* skerry_preset_name(int32_t index) {
  const char* name = nullptr;
  guarded([&] {
    const std::vector<std::string>& names = lastingPresetNames();
    if (index >= 0 && index < std::ssize(names)) name = names[index].c_str();
  });
  return name;
}

int skerry_sample_grid(const skerry_world* world, const char* channel, double x0, double y0,
                       double step, int32_t width, int32_t height, float* out) {
  return guarded([&] {
    if (width > 0 && height > 0) required(out, "out");
    const ChannelProgram& program =
        required(world, "world")->programs.of(required(channel, "channel"));
    world->sampleGrid(program, {x0, y0}, step, width, height, {}, {&out, 1});
  });
}

int skerry_sample_points(const skerry_world* world, const char* channel, const double* xy,
                         size_t count, float* out) {
  return guarded([&] {
    const ChannelProgram& program =
        required(world, "world")->programs.of(required(channel, "channel"));
    if (count == 0) return;
    required(xy, "xy");
    required(out, "out");
    world->samplePoints(program, xy, count, {}, {&out, 1});
  });
}

int skerry_sample_channels(const skerry_world* world, const char* const* channels,
                           int32_t channel_count, double x0, double y0, double step, int32_t width,
                           int32_t height, double detail, float* const* out) {
  return guarded([&] {
    const auto program =
        required(world, "world")->programs.of(requiredList(channels, channel_count, "channels"));
    const auto outputs = requiredList(out, width > 0 && height > 0 ? channel_count : 0, "out");
    world->sampleGrid(*program, {x0, y0}, step, width, height, DetailLevels(detail), outputs);
  });
}

int skerry_sample_channels_at(const skerry_world* world, const char* const* channels,
                              int32_t channel_count, const double* xy, size_t count, double detail,
                              float* const* out) {
  return guarded([&] {
    const auto program =
        required(world, "world")->programs.of(requiredList(channels, channel_count, "channels"));
    const DetailLevels levels(detail);
    if (count == 0) return;
    world->samplePoints(*program, required(xy, "xy"), count, levels,
                        requiredList(out, channel_count, "out"));
  });
}

int skerry_sample_normals(const skerry_world* world, const double* xy, size_t count, float* out) {
  return guarded([&] {
    const ChannelProgram& program = required(world, "world")->programs.normals();
    if (count == 0) return;
    required(xy, "xy");
    const std::array parts{required(out, "out"), out + 1, out + 2};
    world->samplePoints(program, xy, count, {}, parts, parts.size());
  });
}

int skerry_prepare_region(const skerry_world* world, double west, double south, double east,
                          double north) {
  return skerry_prepare_detail(world, west, south, east, north, 0, nullptr, nullptr);
}

int skerry_prepare_detail(const skerry_world* world, double west, double south, double east,
                          double north, double detail, skerry_is_cancelled is_cancelled,
                          void* user_data) {
  return guarded([&] {
    required(world, "world");
    Work work;
    if (is_cancelled != nullptr) work.isCancelled = [&] { return is_cancelled(user_data) != 0; };
    const WorkScope scope(std::move(work));
    const Box box = checkedRegion(west, south, east, north);
    const DetailLevels levels(detail);
    world->plan.prepare(box, world->cpu, levels.fine);
    if (levels.coarseShare > 0) world->plan.prepare(box, world->cpu, 2 * levels.fine);
  });
}

int skerry_cast_ray(const skerry_world* world, const double origin[3], const double direction[3],
                    double max_distance, skerry_hit* hit) {
  return guarded([&] {
    const GroundProbe ground = groundOf(*required(world, "world"));
    const GroundRay ray(tripleOf(required(origin, "origin")),
                        tripleOf(required(direction, "direction")));
    *required(hit, "hit") = {};
    const std::optional<double> distance = ground.distanceAlong(ray, max_distance);
    if (!distance) return;
    std::ranges::copy(ray.at(*distance), hit->position);
    hit->distance = *distance;
    hit->found = 1;
    world->samplePoints(world->programs.normals(), hit->position, 1, {},
                        std::array{hit->normal, hit->normal + 1, hit->normal + 2});
  });
}

int skerry_height_bounds(const skerry_world* world, double west, double south, double east,
                         double north, double* low, double* high) {
  return guarded([&] {
    required(low, "low");
    required(high, "high");
    const Range heights =
        groundOf(*required(world, "world")).heightsWithin(checkedRegion(west, south, east, north));
    *low = heights.low;
    *high = heights.high;
  });
}

int skerry_scatter(const skerry_world* world, double west, double south, double east, double north,
                   skerry_item* items, size_t capacity, size_t* count) {
  return guarded([&] {
    required(world, "world");
    if (capacity > 0) required(items, "items");
    *required(count, "count") = 0;
    const auto keep = [&](std::span<const ScatterItem> found, double) {
      for (const ScatterItem& item : found) {
        if (++*count > capacity) continue;
        items[*count - 1] = {item.place.x,
                             item.place.y,
                             item.id,
                             item.height,
                             item.size,
                             item.headingDegrees,
                             static_cast<int32_t>(item.kind),
                             static_cast<int32_t>(item.biome),
                             item.layer,
                             item.rank,
                             0};
      }
    };
    world->scatter.forEach(checkedRegion(west, south, east, north), world->cpu, keep);
  });
}

const char* skerry_scatter_layer_id(const skerry_world* world, int32_t layer) {
  if (world == nullptr || layer < 0 || layer >= std::ssize(world->scatter.layers())) return nullptr;
  return world->scatter.layers()[layer].id.c_str();
}

int32_t skerry_channel_count(const skerry_world* world) {
  return world == nullptr ? 0 : static_cast<int32_t>(world->plan.channels().size());
}

const char* skerry_channel_name(const skerry_world* world, int32_t index) {
  if (index < 0 || index >= skerry_channel_count(world)) return nullptr;
  return world->plan.channels()[index].name.c_str();
}

int skerry_channel_range(const skerry_world* world, const char* channel, double* low,
                         double* high) {
  return guarded([&] {
    const Range range = required(world, "world")->plan.channel(required(channel, "channel")).range;
    *required(low, "low") = range.low;
    *required(high, "high") = range.high;
  });
}

int32_t skerry_biome_count() {
  int32_t count = 0;
  guarded([&] { count = static_cast<int32_t>(biomes().size()); });
  return count;
}

const char* skerry_biome_name(int32_t id) {
  return id >= 0 && id < skerry_biome_count() ? biomes()[id].name.c_str() : nullptr;
}
