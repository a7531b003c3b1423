#include "engine/layers/image_warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

std::string keysOfTurn(const ImageTurn& turn) {
  std::string mirror = fmt::format(R"("mirror" to "{}")", turn.mirror);
  const std::string rotation = fmt::format(R"("rotation" to {})", turn.degrees);
  if (turn.degrees == 0) return mirror;
  return turn.mirror == "none" ? rotation : mirror + " and " + rotation;
}

// Side by side at one scale, sharing their edge or up to a pixel apart.
bool areAdjoiningTiles(const PlacedLand& other, const Box& box, double step) {
  const Box& theirs = other.box;
  const double theirStep = (theirs.high.x - theirs.low.x) / (other.image->width() - 1);
  const double gapX = std::max(box.low.x - theirs.high.x, theirs.low.x - box.high.x) / step;
  const double gapY = std::max(box.low.y - theirs.high.y, theirs.low.y - box.high.y) / step;
  return std::abs(theirStep / step - 1) < 0.01 && std::abs(std::max(gapX, gapY) - 0.5) < 1 &&
         std::min(gapX, gapY) < -1;
}

std::vector<std::string> doubtsAboutHeights(const LayerContext& layer, const Image& image) {
  const Settings& settings = layer.settings();
  const ImageFacts& facts = image.facts();
  std::vector<std::string> doubts = facts.heightWarnings;
  const bool isMetres = image.unit() == ImageUnit::Metres;
  if (!isMetres && facts.heights &&
      *facts.heights != Range{settings.number("low"), settings.number("high")}) {
    doubts.push_back(fmt::format(R"(was exported with a "low" of {} and a "high" of {})",
                                 facts.heights->low, facts.heights->high));
  }
  const auto isSet = [&](const char* key) {
    return settings[key] != settings.parameter(key).defaultValue;
  };
  if (isMetres && imageOptionsOf(settings).trustsFile() && (isSet("low") || isSet("high"))) {
    doubts.emplace_back(idleImageRange);
  }
  // A picture with clear parts, over other ground, is a stamp.
  const bool liesOnNothing = layer.current().hash() == constantField(0).hash();
  if (image.voids() > 0 && (isMetres || liesOnNothing)) {
    doubts.push_back(fmt::format("has no data in {} of its pixels, where {} shows{}",
                                 formatCount(image.voids()),
                                 liesOnNothing ? "level ground at 0 m" : "the ground under it",
                                 isMetres ? "; skerry import fills them" : ""));
  }
  return doubts;
}

}  // namespace

void warnOfMisreading(LayerContext& layer, const Image& image, const Box& box) {
  const Settings& settings = layer.settings();
  const ImageFacts& facts = image.facts();
  std::vector<std::string> doubts = facts.warnings;
  if (layer.output() == "height") {
    for (const std::string& doubt : doubtsAboutHeights(layer, image)) doubts.push_back(doubt);
  }

  const double step = settings.number("extent") / (image.width() - 1);
  if (facts.pixelSize > 0 && std::abs(step / facts.pixelSize - 1) > 1e-4) {
    doubts.push_back(fmt::format(
        R"(gives a pixel size of {:.7g}, which is not applied; in metres that is an "extent" of {:.7g})",
        facts.pixelSize, facts.pixelSize * (image.width() - 1)));
  }
  if ((facts.turn.mirror != "none" && settings.text("mirror") == "none") ||
      (facts.turn.degrees != 0 && settings.number("rotation") == 0)) {
    doubts.push_back("has an orientation that is not applied; for north at the top, set " +
                     keysOfTurn(facts.turn));
  }
  const auto adjoins = [&](const PlacedLand& other) {
    return other.image && other.channel == layer.output() && areAdjoiningTiles(other, box, step);
  };
  if (std::ranges::any_of(layer.channels().lands, adjoins)) {
    doubts.emplace_back(
        "adjoins an earlier image, which can leave a trench or a ridge between them; skerry "
        "import joins tiles into one");
  }

  const std::string& path = settings.text("path");
  const std::string name = inQuotes(path.substr(path.find_last_of('/') + 1));
  for (const std::string& doubt : doubts) layer.warn(fmt::format("{} {}", name, doubt));
}

}  // namespace skerry
