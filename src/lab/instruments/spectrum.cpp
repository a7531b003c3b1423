#include "lab/instruments/spectrum.h"

#include <algorithm>
#include <kissfft/kissfft.hh>
#include <numbers>
#include <numeric>

#include "lab/scene/pixels.h"

namespace skerry {

double relativeVariance(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  return mean == 0 ? 0 : std::max(squares / count / (mean * mean) - 1, 0.0);
}

double decibelsOf(double ratio) {
  return 10 * std::log10(std::max(ratio, 1e-20));
}

PowerSpectrum::PowerSpectrum(int side, bool windowed)
    : side_(side), window_(side, 1), sums_(static_cast<std::size_t>(side) * side) {
  if (!windowed) return;
  // The mean square of Hann's window is 3/8.
  for (int i = 0; i < side; ++i) {
    window_[i] = std::pow(std::sin(std::numbers::pi * i / side), 2) / std::sqrt(0.375);
  }
}

void PowerSpectrum::add(std::span<const float> tile) {
  const auto count = static_cast<double>(tile.size());
  const double mean = std::accumulate(tile.begin(), tile.end(), 0.0) / count;
  std::vector<std::complex<double>> field(tile.size());
  for (std::size_t i = 0; i < tile.size(); ++i) {
    field[i] = (tile[i] - mean) * window_[i % side_] * window_[i / side_] / count;
  }

  // Each pass turns columns into rows.
  const kissfft<double> fft(side_, false);
  std::vector<std::complex<double>> turned(tile.size());
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t i = 0; i < window_.size(); ++i) {
      fft.transform(&field[i], &turned[i * side_], 0, 1, side_);
    }
    field.swap(turned);
  }
  for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i] += std::norm(field[i]);
  ++tileCount_;
}

double PowerSpectrum::at(int east, int north) const {
  return sums_[(side_ - north) % side_ * side_ + (east + side_) % side_] / std::max(tileCount_, 1);
}

template <typename Visit>
void PowerSpectrum::forEachBin(Visit visit) const {
  for (int north = -side_ / 2; north < side_ / 2; ++north) {
    for (int east = -side_ / 2; east < side_ / 2; ++east) {
      const auto ring = static_cast<int>(std::lround(std::sqrt(east * east + north * north)));
      visit(east, north, ring, at(east, north));
    }
  }
}

std::vector<double> PowerSpectrum::radial() const {
  std::vector<double> means(side_ / 2 + 1);
  std::vector<double> counts(means.size());
  forEachBin([&](int, int, int ring, double power) {
    if (ring < std::ssize(means)) means[ring] += (power - means[ring]) / ++counts[ring];
  });
  return means;
}

double PowerSpectrum::ringDecibels(int ring) const {
  std::vector<double> powers;
  forEachBin([&](int, int, int own, double power) {
    if (own == ring) powers.push_back(power);
  });
  return decibelsOf(relativeVariance(powers));
}

double PowerSpectrum::fourfoldBias(int firstRing, int lastRing) const {
  std::complex<double> fourfold;
  double total = 0;
  forEachBin([&](int east, int north, int ring, double power) {
    if (ring < firstRing || ring > lastRing) return;
    fourfold += std::polar(power, 4 * std::atan2(north, east));
    total += power;
  });
  return total > 0 ? std::abs(fourfold) / total : 0;
}

double PowerSpectrum::meanFrequency() const {
  double moment = 0;
  double total = 0;
  forEachBin([&](int east, int north, int, double power) {
    moment += power * std::sqrt(east * east + north * north);
    total += power;
  });
  return total > 0 ? moment / total : 0;
}

Picture PowerSpectrum::picture(int reach, double decibels, double peak) const {
  if (peak <= 0) peak = *std::max_element(sums_.begin(), sums_.end()) / std::max(tileCount_, 1);
  return pictureOf(2 * reach + 1, 2 * reach + 1, [&](int column, int row) {
    const double share = peak > 0 ? at(column - reach, reach - row) / peak : 0;
    return heatColor(1 + decibelsOf(share) / decibels);
  });
}

}  // namespace skerry
