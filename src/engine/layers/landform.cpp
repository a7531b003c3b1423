#include "engine/layers/landform.h"

#include <cmath>

namespace skerry {
namespace {

double reliefOf(const Landform& form) {
  return form.heights.high - form.heights.low;
}

double prominenceOf(const Landform& form) {
  return form.featureMetres > 0 ? reliefOf(form) * reliefOf(form) / form.featureMetres : 0;
}

}  // namespace

bool dominates(const Landform& a, const Landform& b) {
  return prominenceOf(a) > prominenceOf(b);
}

Landform summedLandform(const Landform& a, const Landform& b) {
  const double middle = (a.heights.low + a.heights.high + b.heights.low + b.heights.high) / 2;
  // The summits of one seldom meet those of the other.
  const double relief = length(Vec2{reliefOf(a), reliefOf(b)});
  return {(dominates(b, a) ? b : a).featureMetres, {middle - relief / 2, middle + relief / 2}};
}

}  // namespace skerry
