// Esri's ASCII grid.

#include <fmt/format.h>

#include <cstring>

#include "formats/image_writer.h"

namespace skerry {
namespace {

class AscWriter final : public ImageWriter {
 public:
  AscWriter(AtomicFile& file, const PixelLayout& layout, const Placement& placement)
      : file_(file), layout_(layout) {
    const Vec2 northWest = placement.projectedNorthWest();
    // Each sample lies in the middle of its cell. No height can be the value for no data.
    file.write(fmt::format(
        "ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\ncellsize {}\nNODATA_value -99999999\n",
        layout.width, layout.height, northWest.x - placement.step / 2,
        northWest.y - (layout.height - 0.5) * placement.step, placement.step));
  }

  void pack(Strip& strip) const override {
    strip.packed.clear();
    const std::size_t count = strip.pixels.size() / layout_.pixelBytes();
    for (std::size_t i = 0; i < count; ++i) {
      float value = strip.pixels[i];
      if (layout_.type == SampleType::Float) std::memcpy(&value, &strip.pixels[4 * i], 4);
      fmt::format_to(std::back_inserter(strip.packed), "{}{}", value,
                     (i + 1) % layout_.width == 0 ? '\n' : ' ');
    }
  }

  void write(const Strip& strip) override { file_.write(strip.packed); }

 private:
  AtomicFile& file_;
  PixelLayout layout_;
};

}  // namespace

std::unique_ptr<ImageWriter> makeAscWriter(AtomicFile& file, const PixelLayout& layout,
                                           const Placement& placement) {
  return std::make_unique<AscWriter>(file, layout, placement);
}

}  // namespace skerry
