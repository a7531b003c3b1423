#pragma once

#include "engine/core/parameter.h"

namespace skerry {

/// The large forms of a channel, roughly. Erosion takes its scale from this, so that it never has
/// to measure the samples that it is asked for.
struct Landform {
  /// From one crest to the next. 0 if the channel has no forms of a known size.
  double featureMetres = 0;
  /// From a usual valley floor to a usual summit. Values may lie outside it.
  Range heights;
};

/// Whether the forms of `a` stand out more than those of `b`, by their relief times their slope.
bool dominates(const Landform& a, const Landform& b);

/// That of the sum of two unrelated fields.
Landform summedLandform(const Landform& a, const Landform& b);

}  // namespace skerry
