// check_hashes DATA           checks every line of DATA/hashes.txt.
// check_hashes DATA NAME...   prints the lines for these recipes, to be appended to it.
//
// A line is a recipe's name, the hash of its output, and the channels that the hash covers. This
// uses only the C API, as a game would. Where it samples and how it hashes are frozen too.

#include <skerry/skerry.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <vector>

namespace {

using World = std::unique_ptr<skerry_world, void (*)(skerry_world*)>;

struct Window {
  double west;
  double north;
  double step;
  int side;
};

// A continent, an island, a hillside, and two far corners of the world.
constexpr Window windows[] = {{-12000.5, 11000.25, 750, 31},
                              {-4100, 4050.125, 131, 63},
                              {700.3, -900.7, 3.125, 33},
                              {999991000, -999991000, 500, 17},
                              {-1e9, 1e9, 0.25, 5}};

// Simulated erosion costs by the area, so recipes that have it get less of that.
constexpr Window erodedWindows[] = {
    {-3100, 3050.125, 97, 63}, {700.3, -900.7, 3.125, 33}, {999999000, -999999000, 50, 17}};

// 64-bit FNV-1a, over a word's bytes from the lowest.
void hashInto(std::uint64_t& hash, float value) {
  for (int shift = 0; shift < 32; shift += 8) {
    hash = (hash ^ ((std::bit_cast<std::uint32_t>(value) >> shift) & 0xFF)) * 0x100000001B3U;
  }
}

void expectSuccess(bool succeeded) {
  if (!succeeded) throw std::runtime_error(skerry_last_error());
}

std::ifstream opened(const std::string& file) {
  std::ifstream stream(file);
  if (!stream) throw std::runtime_error("cannot read " + file);
  return stream;
}

// Lumps with a patch of no data, in metres if the path says TIFF.
int loadLumps(void* storage, const char* path, skerry_image* image) {
  auto& values = *static_cast<std::vector<float>*>(storage);
  values.clear();
  for (int i = 0; i < 40 * 30; ++i) {
    values.push_back(i % 40 < 6 && i < 300 ? NAN : static_cast<float>(i * i % 97) / 128);
  }
  *image = {40, 30, values.data(), std::string(path).ends_with(".tif") ? 1 : 0};
  return 0;
}

World worldNamed(const std::string& folder, const std::string& name) {
  std::ostringstream recipe;
  recipe << opened(folder + "/recipes/" + name + ".json").rdbuf();
  std::vector<float> pixels;
  // Room for the bakes of every window, which each channel visits in turn.
  skerry_options options = {};
  options.size = sizeof options;
  options.cache_bytes = std::size_t{1} << 30;
  options.load_image = loadLumps;
  options.user_data = &pixels;
  World world(skerry_world_create_with_options(recipe.str().c_str(), &options, nullptr, 0),
              skerry_world_destroy);
  expectSuccess(world != nullptr);
  return world;
}

// What scatter layers place, if there are any, on a hillside and in a far corner.
void hashItemsInto(std::uint64_t& hash, const World& world, double farWest) {
  for (const double west : {-450.5, farWest}) {
    std::vector<skerry_item> items(20000);
    std::size_t count = 0;
    expectSuccess(skerry_scatter(world.get(), west, -west - 700, west + 700, -west, items.data(),
                                 items.size(), &count) == SKERRY_OK);
    items.resize(count);
    for (const skerry_item& item : items) {
      for (const double whole :
           {item.x - west, item.y + west, static_cast<double>(item.id % 1000003),
            item.kind + 2.0 * item.layer + 1000.0 * item.biome}) {
        hashInto(hash, static_cast<float>(whole));
      }
      for (const float value : {item.height, item.size, item.heading, item.rank})
        hashInto(hash, value);
    }
  }
}

std::string hashOfChannels(const World& world, const std::vector<std::string>& channels) {
  std::vector<double> scattered(202);
  for (int i = 0; i < 202; ++i) scattered[i] = (i * i * 7919 % 60013 - 30000) * 0.125;

  const bool isEroded = std::ranges::count(channels, "sediment") > 0;
  const auto sampled = isEroded ? std::span<const Window>(erodedWindows) : windows;
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const std::string& name : channels) {
    const char* channel = name.c_str();
    double low = 0;
    double high = 0;
    expectSuccess(skerry_channel_range(world.get(), channel, &low, &high) == SKERRY_OK);
    hashInto(hash, static_cast<float>(low));
    hashInto(hash, static_cast<float>(high));

    std::vector<float> values(scattered.size() / 2);
    expectSuccess(skerry_sample_points(world.get(), channel, scattered.data(), values.size(),
                                       values.data()) == SKERRY_OK);
    for (const float value : values) hashInto(hash, value);
    for (const auto& [west, north, step, side] : sampled) {
      values.resize(static_cast<std::size_t>(side) * side);
      expectSuccess(skerry_sample_grid(world.get(), channel, west, north, step, side, side,
                                       values.data()) == SKERRY_OK);
      for (const float value : values) hashInto(hash, value);
    }
  }
  hashItemsInto(hash, world, isEroded ? 999999000 : 999990000);
  std::ostringstream text;
  text << std::hex << std::setfill('0') << std::setw(16) << hash;
  return text.str();
}

void printLine(const std::string& folder, const std::string& name) {
  const World world = worldNamed(folder, name);
  std::vector<std::string> channels(skerry_channel_count(world.get()));
  for (std::size_t i = 0; i < channels.size(); ++i) {
    channels[i] = skerry_channel_name(world.get(), static_cast<std::int32_t>(i));
  }
  std::cout << name << ' ' << hashOfChannels(world, channels);
  for (const std::string& channel : channels) std::cout << ' ' << channel;
  std::cout << '\n';
}

bool checkLines(const std::string& folder) {
  std::ifstream lines = opened(folder + "/hashes.txt");
  int count = 0;
  int matches = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    std::istringstream words(line);
    std::string name;
    std::string recorded;
    words >> name >> recorded;
    std::vector<std::string> channels;
    for (std::string channel; words >> channel;) channels.push_back(channel);
    try {
      const std::string found = hashOfChannels(worldNamed(folder, name), channels);
      if (found != recorded) throw std::runtime_error("its hash is now " + found);
      ++matches;
    } catch (const std::runtime_error& error) {
      std::cout << name << ": " << error.what() << '\n';
    }
  }
  std::cout << matches << " of " << count << " frozen recipes match\n";
  return count > 0 && matches == count;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: check_hashes DATA [NAME...]");
  if (argc == 2) return checkLines(argv[1]) ? 0 : 1;
  for (int i = 2; i < argc; ++i) printLine(argv[1], argv[i]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
