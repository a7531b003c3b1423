#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <span>

namespace skerry {

/// A point or direction in up to `capacity` dimensions. Operands must be of one size.
class VecN {
 public:
  static constexpr int capacity = 9;

  VecN() = default;
  VecN(std::initializer_list<double> values) : size_(static_cast<int>(values.size())) {
    std::copy(values.begin(), values.end(), values_.begin());
  }
  static VecN filled(int size, double value) {
    VecN result;
    result.size_ = size;
    std::fill_n(result.values_.begin(), size, value);
    return result;
  }
  static VecN unit(int size, int axis) {
    VecN result = filled(size, 0);
    result[axis] = 1;
    return result;
  }

  int size() const { return size_; }
  double& operator[](int axis) { return values_[axis]; }
  double operator[](int axis) const { return values_[axis]; }
  const double* begin() const { return values_.data(); }
  const double* end() const { return values_.data() + size_; }

  /// Cut short, or padded with zeros.
  VecN resized(int size) const {
    VecN result = filled(size, 0);
    std::copy_n(values_.begin(), std::min(size, size_), result.values_.begin());
    return result;
  }
  double sum() const {
    double total = 0;
    for (const double value : *this) total += value;
    return total;
  }

  bool operator==(const VecN&) const = default;
  friend VecN operator+(VecN a, const VecN& b) {
    for (int i = 0; i < a.size_; ++i) a[i] += b[i];
    return a;
  }
  friend VecN operator-(VecN a, const VecN& b) {
    for (int i = 0; i < a.size_; ++i) a[i] -= b[i];
    return a;
  }
  friend VecN operator*(VecN a, double scale) {
    for (int i = 0; i < a.size_; ++i) a[i] *= scale;
    return a;
  }

 private:
  std::array<double, capacity> values_{};
  int size_ = 0;
};

inline double dot(const VecN& a, const VecN& b) {
  double total = 0;
  for (int i = 0; i < a.size(); ++i) total += a[i] * b[i];
  return total;
}

inline double length(const VecN& a) {
  return std::sqrt(dot(a, a));
}

inline VecN unitOf(const VecN& a) {
  return a * (1 / length(a));
}

/// A matrix, given by its rows, times a column.
inline VecN transformed(std::span<const VecN> rows, const VecN& column) {
  VecN result = VecN::filled(static_cast<int>(rows.size()), 0);
  for (int i = 0; i < result.size(); ++i) result[i] = dot(rows[i], column);
  return result;
}

/// Calls `visit(point)` for every point whose coordinates are whole and from `low` to `high`. The
/// first coordinate changes fastest.
template <typename Visit>
void forEachWholePoint(int dimensions, int low, int high, Visit visit) {
  VecN point = VecN::filled(dimensions, low);
  for (int axis = 0; axis < dimensions;) {
    visit(static_cast<const VecN&>(point));
    for (axis = 0; axis < dimensions && ++point[axis] > high; ++axis) point[axis] = low;
  }
}

}  // namespace skerry
