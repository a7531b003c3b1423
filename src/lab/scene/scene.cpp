#include "lab/scene/scene.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/core/exact_math.h"
#include "engine/core/units.h"

namespace skerry {

Paint paints::series(std::size_t index) {
  constexpr std::array all{
      teal, amber, blue, red, green, violet, paintOf(0xf59a5b), paintOf(0xee8fd0), text};
  return all[index % all.size()];
}

void Scene::add(Mark mark) {
  marks.push_back(std::move(mark));
}

void Scene::line(Polyline points, Paint paint, double width) {
  lines({std::move(points)}, paint, width);
}

void Scene::lines(std::vector<Polyline> runs, Paint paint, double width) {
  add(Shape{.runs = std::move(runs), .stroke = paint, .width = width});
}

void Scene::outline(Polyline points, Paint paint, double width) {
  add(Shape{.runs = {std::move(points)}, .stroke = paint, .width = width, .closed = true});
}

void Scene::fill(Polyline points, Paint paint) {
  add(Shape{.runs = {std::move(points)}, .fill = paint, .closed = true});
}

void Scene::dots(std::vector<Vec2> centers, double radius, Paint paint) {
  add(Dots{std::move(centers), radius, paint});
}

void Scene::label(Label text) {
  add(std::move(text));
}

void Scene::caption(const Box& box, std::string text, Paint paint) {
  label({.at = box.low - Vec2{0, 12}, .text = std::move(text), .paint = paint, .bold = true});
}

void Scene::bitmap(const Box& box, Picture picture, bool smooth) {
  add(Bitmap{box, std::move(picture), smooth});
}

void Scene::clipTo(std::optional<Box> box) {
  add(Clip{box});
}

void Scene::report(std::string name, double value, std::string unit) {
  figures.push_back({std::move(name), value, std::move(unit)});
}

void Scene::report(std::string name, std::size_t count) {
  report(std::move(name), static_cast<double>(count));
}

void Scene::report(std::string name, int count) {
  report(std::move(name), static_cast<double>(count));
}

void Scene::report(std::string name, std::string text) {
  figures.push_back({std::move(name), std::move(text)});
}

const Figure& Scene::figure(std::string_view name) const {
  const auto found = std::find_if(figures.begin(), figures.end(),
                                  [&](const Figure& entry) { return entry.name == name; });
  if (found == figures.end()) throw std::out_of_range("no figure is called " + std::string(name));
  return *found;
}

Polyline cornersOf(const Box& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Polyline circleAbout(Vec2 center, double radius) {
  constexpr int corners = 96;
  Polyline points(corners);
  for (int k = 0; k < corners; ++k) {
    points[k] = center + exact::direction(static_cast<double>(k) / corners) * radius;
  }
  return points;
}

}  // namespace skerry
