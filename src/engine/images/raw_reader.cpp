#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/images/decoded_image.h"

namespace skerry {
namespace {

constexpr RawType rawTypes[] = {RawType::Uint8, RawType::Uint16, RawType::Int16, RawType::Float32};

struct RawSamples {
  RawType type = RawType::Uint16;
  bool isBigEndian = false;

  int bytes() const { return type == RawType::Uint8 ? 1 : type == RawType::Float32 ? 4 : 2; }
  const char* name() const {
    constexpr const char* names[] = {"auto", "uint8", "uint16", "int16", "float32"};
    return names[static_cast<int>(type)];
  }

  float at(const char* first) const {
    std::uint32_t bits = 0;
    for (int k = 0; k < bytes(); ++k) {
      bits = bits << 8 | static_cast<std::uint8_t>(first[isBigEndian ? k : bytes() - 1 - k]);
    }
    if (type == RawType::Float32) return std::bit_cast<float>(bits);
    if (type == RawType::Int16) return static_cast<std::int16_t>(bits);
    return static_cast<float>(bits);
  }

  /// The pixels in a row, or 0 if the file is not a square, or not whole rows of `width`.
  std::int64_t columnsIn(std::int64_t fileBytes, int width) const {
    const std::int64_t pixels = fileBytes / bytes();
    const std::int64_t columns = width > 0 ? width : std::llround(std::sqrt(pixels));
    const std::int64_t rows = width > 0 ? pixels / width : columns;
    return columns * rows * bytes() == fileBytes ? columns : 0;
  }

  /// How much neighbours differ, next to samples far apart: about 1 for noise, and less for land.
  double roughnessOf(std::string_view data) const {
    const std::size_t count = data.size() / bytes();
    double near = 0;
    double far = 0;
    for (std::size_t k = 0; k + 1 < count; ++k) {
      const float value = at(&data[k * bytes()]);
      const float next = at(&data[(k + 1) * bytes()]);
      const float other = at(&data[k * 7919 % count * bytes()]);
      if (!pixelHasData(value) || !pixelHasData(next) || !pixelHasData(other)) continue;
      near += std::abs(value - next);
      far += std::abs(value - other);
    }
    return far > 0 ? near / far : 1;
  }
};

[[noreturn]] void refuseRawSize(std::int64_t fileBytes, RawSamples samples, int width) {
  std::vector<std::string> fits;
  for (const RawType type : rawTypes) {
    const RawSamples other{type};
    if (const std::int64_t columns = other.columnsIn(fileBytes, width); columns > 1) {
      fits.push_back(fmt::format(R"("{}" for {}x{})", other.name(), columns,
                                 fileBytes / other.bytes() / columns));
    }
  }
  throw InputError(fmt::format(
      R"(its {} bytes are not {} {} pixels; set {}"raw_width" to the pixels in a row)", fileBytes,
      width > 0 ? fmt::format("whole rows of {}", width) : "a square of", samples.name(),
      fits.empty() ? "" : fmt::format(R"("raw_type" to {}, or )", fmt::join(fits, " or "))));
}

// Tries the other types and byte orders on a stretch from the middle of the file.
void doubtRawSamples(EncodedFile& file, std::int64_t fileBytes, RawSamples samples, int width,
                     ImageFacts& facts) {
  constexpr std::int64_t fewestBytes = 512;
  std::string data(static_cast<std::size_t>(std::min<std::int64_t>(fileBytes, 1 << 17)), '\0');
  const std::int64_t middle = (fileBytes - std::ssize(data)) / 8 * 4;
  if (fileBytes < fewestBytes || file.read(middle, data) != data.size()) return;
  const double roughness = samples.roughnessOf(data);
  double best = roughness / 3;
  std::optional<RawSamples> smoother;
  for (const RawType type : rawTypes) {
    for (const RawSamples other : {RawSamples{type, false}, RawSamples{type, true}}) {
      if (other.columnsIn(fileBytes, width) == 0) continue;
      // Signed and unsigned numbers often read alike, and then the first is offered.
      if (const double theirs = other.roughnessOf(data); theirs < 0.9 * best) {
        best = theirs;
        smoother = other;
      }
    }
  }
  if (!smoother) return;
  facts.warnings.push_back(fmt::format(
      R"(looks like noise, and is smoother with a "raw_type" of "{}" and a "raw_byte_order" of "{}")",
      smoother->name(), smoother->isBigEndian ? "big" : "little"));
}

}  // namespace

DecodedImage decodeRaw(EncodedFile& file, ImageKind kind, const ImageOptions& options) {
  RawSamples samples{options.rawType, options.isBigEndian};
  if (samples.type == RawType::Auto) {
    samples.type = kind == ImageKind::RawFloats ? RawType::Float32 : RawType::Uint16;
  }
  const auto fileBytes = static_cast<std::int64_t>(file.size());
  if (fileBytes == 0) throw InputError("it is empty");
  const std::int64_t columns = samples.columnsIn(fileBytes, options.rawWidth);
  if (columns == 0) refuseRawSize(fileBytes, samples, options.rawWidth);

  const bool isRange = options.values != ImageValues::Metres && !holdsMetresByKind(kind, options);
  const bool isLevels = isRange && samples.type != RawType::Float32;
  const double black = samples.type == RawType::Int16 ? -32768 : 0;
  const double levels = samples.type == RawType::Uint8 ? 255 : 65535;
  DecodedImage image(columns, fileBytes / samples.bytes() / columns,
                     isRange ? ImageUnit::Fraction : ImageUnit::Metres);
  image.isEightBit = samples.type == RawType::Uint8;
  std::string row(static_cast<std::size_t>(columns) * samples.bytes(), '\0');
  for (int j = 0; j < image.pixels.height(); ++j) {
    if (file.read(std::uint64_t{row.size()} * j, row) != row.size())
      throw InputError("it changed while it was being read");
    for (int i = 0; i < columns; ++i) {
      const float value = samples.at(&row[static_cast<std::size_t>(i) * samples.bytes()]);
      image.pixels.set(i, j, isLevels ? static_cast<float>((value - black) / levels) : value);
    }
  }
  doubtRawSamples(file, fileBytes, samples, options.rawWidth, image.facts);
  return image;
}

}  // namespace skerry
