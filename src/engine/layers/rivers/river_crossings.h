#pragma once

#include "engine/layers/rivers/river_courses.h"

namespace skerry {

/// refineCourses(), with any stretches that would cross drawn back toward their cells, where no two
/// flows do.
std::vector<RiverNode> refineWithoutCrossings(Courses course, const Drainage& drainage,
                                              const Lakes& lakes, const RiverWidths& widths,
                                              double cellMetres);

}  // namespace skerry
