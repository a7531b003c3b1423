#include "native_world.h"

#include <cmath>
#include <list>

#include "chunk.h"

namespace skerry::godot {
namespace {

using Arguments = std::span<const Variant>;

// Lets a benchmark or a test see which thread does the work.
thread_local std::int64_t samplingCalls = 0;

const skerry_world* opened(const NativeWorld& self) {
  if (!self.world) throw std::runtime_error("this world did not open");
  return self.world.get();
}

const skerry_world* sampled(const NativeWorld& self) {
  ++samplingCalls;
  return opened(self);
}

Box boxOf(Arguments edges) {
  return {edges[0].number(), edges[1].number(), edges[2].number(), edges[3].number()};
}

// `nameOf` gives null past the last.
template <typename NameOf>
Variant listOf(const NameOf& nameOf) {
  std::vector<Variant> names;
  while (const char* name = nameOf(static_cast<std::int32_t>(names.size())))
    names.emplace_back(name);
  return Variant::array(names);
}

struct FileReader {
  const Variant& callable;
  std::list<std::vector<std::uint8_t>> files;

  static int read(void* data, const char* path, const void** bytes, std::size_t* size) try {
    FileReader& self = *static_cast<FileReader*>(data);
    const Variant argument(path);
    const auto& file = self.files.emplace_back(self.callable.call("call", &argument).bytes());
    *bytes = file.data();
    *size = file.size();
    return file.empty() ? 1 : 0;
  } catch (const std::exception&) {
    return 1;
  }
};

// (recipe, a Callable from a path to its bytes, overrides...)
Variant open(NativeWorld& self, Arguments arguments) {
  if (self.world) throw std::runtime_error("this world is already open");
  std::vector<std::string> overrides;
  for (const Variant& text : arguments.subspan(2)) overrides.push_back(text.text());
  std::vector<const char*> pointers;
  for (const std::string& text : overrides) pointers.push_back(text.c_str());
  FileReader reader{arguments[1], {}};
  skerry_options options{};
  options.size = sizeof options;
  options.user_data = &reader;
  options.read_file = FileReader::read;
  options.overrides = pointers.data();
  options.override_count = pointers.size();
  self.world.reset(
      skerry_world_create_with_options(arguments[0].text().c_str(), &options, nullptr, 0));
  if (!self.world) throw std::runtime_error(skerry_last_error());
  return {};
}

Variant names(NativeWorld& self, Arguments /*none*/) {
  const skerry_world* world = self.world.get();
  return Variant::dictionary(
      {{"presets", listOf(skerry_preset_name)},
       {"biomes", listOf(skerry_biome_name)},
       {"layers", listOf([&](std::int32_t i) { return skerry_scatter_layer_id(world, i); })},
       {"channels", listOf([&](std::int32_t i) { return skerry_channel_name(world, i); })}});
}

// (channel)
Variant channelRange(NativeWorld& self, Arguments arguments) {
  std::vector<double> ends(2);
  check(skerry_channel_range(opened(self), arguments[0].text().c_str(), &ends[0], &ends[1]));
  return ends;
}

// (channel, x0, y0, step, width, height)
Variant grid(NativeWorld& self, Arguments arguments) {
  const double width = arguments[4].number();
  const double height = arguments[5].number();
  constexpr double most = 1 << 28;
  if (!(width >= 0 && height >= 0 && width <= most && height <= most && width * height <= most))
    throw std::runtime_error("a grid must have from 0 to 16384 x 16384 samples");
  std::vector<float> values(static_cast<std::size_t>(width * height));
  check(skerry_sample_grid(sampled(self), arguments[0].text().c_str(), arguments[1].number(),
                           arguments[2].number(), arguments[3].number(),
                           static_cast<std::int32_t>(width), static_cast<std::int32_t>(height),
                           values.data()));
  return values;
}

// (channel, xy)
Variant points(NativeWorld& self, Arguments arguments) {
  const std::vector<double> xy = arguments[1].doubles();
  if (xy.size() % 2 != 0) throw std::runtime_error("each point needs an x and a y");
  std::vector<float> values(xy.size() / 2);
  check(skerry_sample_points(sampled(self), arguments[0].text().c_str(), xy.data(), values.size(),
                             values.data()));
  return values;
}

// (the origin and then the direction as six doubles, max_distance). Null if it meets nothing.
Variant ray(NativeWorld& self, Arguments arguments) {
  const std::vector<double> line = arguments[0].doubles();
  if (line.size() != 6) throw std::runtime_error("a ray starts at [x, y, height]");
  skerry_hit hit{};
  check(skerry_cast_ray(sampled(self), &line[0], &line[3], arguments[1].number(), &hit));
  if (hit.found == 0) return {};
  return Variant::dictionary({{"position", std::vector<double>(hit.position, hit.position + 3)},
                              {"normal", Vector3{hit.normal[0], hit.normal[1], hit.normal[2]}},
                              {"distance", hit.distance}});
}

// (west, south, east, north)
Variant items(NativeWorld& self, Arguments arguments) {
  const skerry_world* world = sampled(self);
  std::vector<Variant> found;
  for (const skerry_item& item : itemsIn(world, boxOf(arguments))) {
    found.push_back(Variant::dictionary({{"id", static_cast<std::int64_t>(item.id)},
                                         {"layer", skerry_scatter_layer_id(world, item.layer)},
                                         {"kind", item.kind == SKERRY_ITEM_ROCK ? "rock" : "tree"},
                                         {"biome", skerry_biome_name(item.biome)},
                                         {"x", item.x},
                                         {"y", item.y},
                                         {"height", double{item.height}},
                                         {"size", double{item.size}},
                                         {"heading", double{item.heading}},
                                         {"rank", double{item.rank}}}));
  }
  return Variant::array(found);
}

// (west, south, east, north, detail). Gives 0 if it was cancelled, and otherwise 1. Other failures
// are left for sampling to report, since that may still succeed.
Variant prepare(NativeWorld& self, Arguments arguments) {
  struct Watch {
    const std::atomic<int>& now;
    int atStart;
  } watch{self.cancellations, self.cancellations};
  const auto isCancelled = [](void* data) {
    const Watch& given = *static_cast<Watch*>(data);
    return given.now != given.atStart ? 1 : 0;
  };
  const Box box = boxOf(arguments);
  const int status = skerry_prepare_detail(sampled(self), box.west, box.south, box.east, box.north,
                                           arguments[4].number(), isCancelled, &watch);
  return std::int64_t{status == SKERRY_CANCELLED ? 0 : 1};
}

Variant cancel(NativeWorld& self, Arguments /*none*/) {
  ++self.cancellations;
  return {};
}

// (west, north, step, detail, tree rank limit, rock rank limit)
Variant chunk(NativeWorld& self, Arguments arguments) {
  const skerry_world* world = sampled(self);
  const ChunkSamples samples(world, arguments[0].number(), arguments[1].number(),
                             arguments[2].number(), arguments[3].number());
  const RankLimits limits{arguments[4].number(), arguments[5].number()};
  return Variant::dictionary({{"ground", groundOf(samples)},
                              {"water", waterOf(samples)},
                              {"items", instancesOf(world, samples, limits)}});
}

Variant callsOnThisThread(NativeWorld& /*self*/, Arguments /*none*/) {
  return samplingCalls;
}

constexpr NativeMethod methods[] = {
    {"open", 2, open},
    {"names", 0, names},
    {"channel_range", 1, channelRange},
    {"grid", 6, grid},
    {"points", 2, points},
    {"ray", 2, ray},
    {"items", 4, items},
    {"prepare", 5, prepare},
    {"cancel", 0, cancel},
    {"chunk", 6, chunk},
    {"calls_on_this_thread", 0, callsOnThisThread},
};

}  // namespace

std::span<const NativeMethod> nativeMethods() {
  return methods;
}

}  // namespace skerry::godot
