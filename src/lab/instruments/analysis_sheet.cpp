#include "lab/instruments/analysis_sheet.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"

namespace skerry {
namespace {

constexpr double sheetSquare = 228;
constexpr double spectrumDecibels = 40;
constexpr int highestCycles = 3;

using Specimens = std::span<const Specimen>;

// Calls `draw(analysis, paint)` for each that has been measured.
template <typename Draw>
void forEachMeasured(Specimens specimens, Draw draw) {
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    if (specimens[i].analysis) draw(*specimens[i].analysis, paints::series(i));
  }
}

std::string cutShort(const std::string& name, std::size_t letters) {
  return name.size() > letters ? name.substr(0, letters - 1) + "…" : name;
}

void drawSpecimen(Scene& scene, const Specimen& specimen, Vec2 corner, Paint paint) {
  const double frequency = specimen.analysis ? specimen.analysis->meanFrequency() : 1;
  const double across = std::clamp(10 / frequency, 1.0, 40.0);
  const Box picture = squareAt(corner, sheetSquare);
  constexpr int side = 456;
  scene.caption(picture, cutShort(specimen.name, 64), paint);
  scene.bitmap(picture, greyPicture(sampleTile(specimen.fractal, side, across), side));
  const auto footnote = [&](const Box& box, const std::string& text) {
    scene.label({.at = {box.low.x, box.high.y + 11}, .text = text, .size = 11});
  };
  footnote(picture, fmt::format("{:.1f} wavelengths across", across));

  const Box spectrum = squareAt(corner + Vec2{sheetSquare + 10, 0}, sheetSquare);
  scene.fill(cornersOf(spectrum), paints::plate);
  footnote(spectrum,
           fmt::format("Power over {} dB, to ±{} cycles", spectrumDecibels, highestCycles));
  if (!specimen.analysis) return;
  scene.bitmap(spectrum, specimen.analysis->spectrum.picture(
                             highestCycles * Analysis::ringsPerCycle, spectrumDecibels));
  if (!foldsInSpectrum(specimen.fractal)) return;
  scene.fill(cornersOf({{spectrum.low.x, spectrum.high.y - 22}, spectrum.high}),
             paints::backdrop.faded(0.8));
  scene.label({{spectrum.low.x + 6, spectrum.high.y - 11},
               "Detail past 4 cycles is aliased here",
               paints::red,
               {0, 0.5},
               12});
}

void drawRadialSpectra(Scene& scene, Specimens specimens, const Box& box) {
  scene.caption(box, "Radial spectrum, in dB from the peak");
  Plot plot(scene, box, {{0, 4}, {-60, 2}, "Cycles in a wavelength"});
  forEachMeasured(specimens, [&](const Analysis& analysis, Paint paint) {
    const std::vector<double> rings = analysis.spectrum.radial();
    const double peak = std::max(*std::max_element(rings.begin(), rings.end()), 1e-30);
    Polyline points;
    for (int ring = 1; ring < std::ssize(rings); ++ring) {
      points.push_back(
          {static_cast<double>(ring) / Analysis::ringsPerCycle, decibelsOf(rings[ring] / peak)});
    }
    plot.curve(points, paint);
  });
}

void drawRoses(Scene& scene, Specimens specimens, const Box& box) {
  scene.caption(box, "Slope directions");
  scene.fill(cornersOf(box), paints::plate);
  scene.label(
      {.at = {box.low.x, box.high.y + 11}, .text = "The grey circle favours none", .size = 11});
  double longest = 1.3;
  forEachMeasured(specimens, [&](const Analysis& analysis, Paint) {
    const std::vector<double>& shares = analysis.directions;
    longest = std::max(longest, *std::max_element(shares.begin(), shares.end()) *
                                    static_cast<double>(shares.size()));
  });
  const Range span{-1.06 * longest, 1.06 * longest};
  const Viewport view{box, span, span};
  scene.lines({view({{span.low, 0}, {span.high, 0}}), view({{0, span.low}, {0, span.high}})},
              paints::rule, 0.7);
  scene.outline(view(circleAbout({}, 1)), paints::faint);
  forEachMeasured(specimens, [&](const Analysis& analysis, Paint paint) {
    const auto bins = static_cast<int>(analysis.directions.size());
    Polyline petals;
    for (int bin = 0; bin < 2 * bins; ++bin) {
      petals.push_back(exact::direction((bin + 0.5) / (2 * bins)) *
                       (analysis.directions[bin % bins] * bins));
    }
    scene.outline(view(petals), paint, 1.6);
  });
}

void drawHistograms(Scene& scene, Specimens specimens, const Box& box) {
  scene.caption(box, "Values");
  double tallest = 0.01;
  forEachMeasured(specimens, [&](const Analysis& analysis, Paint) {
    tallest = std::max(tallest, *std::max_element(analysis.values.begin(), analysis.values.end()));
  });
  Plot plot(scene, box, {.x = {-1, 1}, .y = {0, tallest * 1.08}, .labelsY = false});
  forEachMeasured(specimens, [&](const Analysis& analysis, Paint paint) {
    const double width = 2 / static_cast<double>(analysis.values.size());
    Polyline steps{{-1, 0}};
    for (const double share : analysis.values) {
      const double left = steps.back().x;
      steps.insert(steps.end(), {{left, share}, {left + width, share}});
    }
    steps.push_back({1, 0});
    scene.fill(plot.view()(steps), paint.faded(0.18));
    plot.curve(steps, paint, 1.2);
  });
}

void drawFigureTable(Scene& scene, Specimens specimens, Vec2 corner) {
  struct Column {
    const char* title;
    const char* hint;
    int decimals;
    double right;
  };
  // In the order of Analysis::figures().
  const Column columns[] = {{"Ring at 0.5", "−18 dB is isotropic", 1, 250},
                            {"Ring at 1.25", "−18 dB is isotropic", 1, 360},
                            {"Fourfold bias", "0 is none", 3, 460},
                            {"Direction spread", "0.01 is even", 3, 580},
                            {"Frequency", "mean, in cycles", 2, 680},
                            {"Deviation", "standard", 3, 760},
                            {"Lowest", "seen", 2, 830},
                            {"Highest", "seen", 2, 900},
                            {"Time", "ns a sample", 2, 980}};
  const auto columnRight = [&](std::size_t k) { return corner.x + columns[k].right; };
  for (std::size_t k = 0; k < std::size(columns); ++k) {
    scene.label({{columnRight(k), corner.y}, columns[k].title, paints::text, {1, 0.5}, 12, true});
    scene.label({{columnRight(k), corner.y + 15}, columns[k].hint, paints::muted, {1, 0.5}, 10.5});
  }
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    const double y = corner.y + 38 + 21 * static_cast<double>(i);
    scene.label({{corner.x, y}, cutShort(specimens[i].name, 22), paints::series(i)});
    if (!specimens[i].analysis) continue;
    const std::vector<Figure> figures = specimens[i].analysis->figures();
    for (std::size_t k = 0; k < figures.size(); ++k) {
      const std::string text =
          fmt::format("{:.{}f}", std::get<double>(figures[k].value), columns[k].decimals);
      scene.label({{columnRight(k), y}, text, paints::series(i), {1, 0.5}});
    }
  }
}

}  // namespace

std::string specimenName(const Settings& settings) {
  std::vector<std::string> parts{displayName(settings.text("basis"))};
  for (const Parameter& key : settings.table()) {
    const Setting& value = settings[key.name];
    if (key.name == "basis" || value == key.defaultValue || !settings.applies(key)) continue;
    if (key.name.starts_with("slice_z")) continue;
    const auto* text = std::get_if<std::string>(&value);
    parts.push_back(lowerCase(displayName(key.name) + " " +
                              (text ? displayName(*text) : formatSetting(value))));
  }
  return commaList(parts);
}

Scene analysisSheet(std::span<const Specimen> specimens) {
  Scene scene{.size = {1020, 660}};
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    drawSpecimen(scene, specimens[i], {20, 32 + 276 * static_cast<double>(i)}, paints::series(i));
  }
  drawRadialSpectra(scene, specimens, {{512, 32}, {1000, 278}});
  drawRoses(scene, specimens, squareAt({512, 308}, sheetSquare));
  drawHistograms(scene, specimens, {{762, 308}, {1000, 570}});
  drawFigureTable(scene, specimens, {20, 582});
  return scene;
}

}  // namespace skerry
