#include "engine/layers/drawn/ground_survey.h"

#include "engine/core/hash.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

std::vector<GroundReading> readGround(const Program& ground, std::span<const Vec2> places,
                                      double detailMetres, const CpuBackend& cpu) {
  std::vector<GroundReading> readings(places.size());
  spreadWork(places.size(), 2048, [&](std::size_t first, std::size_t end) {
    std::vector<Coordinate> x;
    std::vector<Coordinate> y;
    for (const Vec2 place : places.subspan(first, end - first)) {
      x.push_back(toCoordinate(place.x));
      y.push_back(toCoordinate(place.y));
    }
    std::array<std::vector<float>, 4> planes;
    planes.fill(std::vector<float>(x.size()));
    auto& [height, water, river, road] = planes;
    cpu.run(ground, Samples::points(x, y),
            std::array{height.data(), water.data(), river.data(), road.data()}, detailMetres);
    for (std::size_t i = 0; i < x.size(); ++i)
      readings[first + i] = {height[i], water[i], river[i], road[i]};
  });
  return readings;
}

}  // namespace

GroundSurvey::GroundSurvey(std::span<const Field> ground, std::vector<Box> sites,
                           std::uint64_t shapeHash, double exactUnderMetres, Maker make)
    : ground_(std::make_shared<const Program>(ground)),
      sites_(std::move(sites)),
      shapeHash_(shapeHash),
      exactUnderMetres_(exactUnderMetres),
      make_(std::move(make)) {}

std::uint64_t GroundSurvey::hash() const {
  return hashOf(shapeHash_, ground_->hash());
}

std::uint64_t GroundSurvey::localHash() const {
  std::call_once(isHashed_, [&] {
    Hash hash;
    for (const Box& site : sites_) hash.add(ground_->hashWithin(site));
    localHash_ = hash.add(shapeHash_).value();
  });
  return localHash_;
}

// The result outlives a call, so the call need not hold on to the bakes under the rest of it.
PassInput GroundSurvey::input() const {
  return {ground_, 0};
}

double GroundSurvey::detailFor(double detailMetres) const {
  if (detailMetres < exactUnderMetres_) return 0;
  double detail = exactUnderMetres_;
  while (4 * detail <= detailMetres) detail *= 4;
  return detail;
}

BakeCache::Pointer GroundSurvey::result(const CpuBackend& cpu, double detailMetres) const {
  const double detail = detailFor(detailMetres);
  if (const std::scoped_lock lock(mutex_); detail == 0 && exact_) return exact_;
  const BakeOrder order{hashOf(std::string_view("survey"), localHash(), detail)};
  BakeCache::Pointer made = cpu.real().bakes().obtain(order, [&] {
    return make_([&](std::span<const Vec2> places) {
      return readGround(*ground_, places, detail, cpu.real());
    });
  });
  const std::scoped_lock lock(mutex_);
  if (detail == 0) exact_ = made;
  return made;
}

std::vector<Box> gatheredBoxes(const std::vector<Box>& boxes) {
  constexpr std::size_t most = 12;
  std::vector<Box> gathered;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (i % (boxes.size() / most + 1) == 0) gathered.push_back(boxes[i]);
    gathered.back() = joined(gathered.back(), boxes[i]);
  }
  return gathered;
}

}  // namespace skerry
