#include <algorithm>

#include "formats/image_writer.h"

namespace skerry {
namespace {

class RawWriter final : public ImageWriter {
 public:
  RawWriter(AtomicFile& file, const PixelLayout& layout, bool southFirst)
      : file_(file), layout_(layout), southFirst_(southFirst) {}

  void pack(Strip& strip) const override {
    if (!southFirst_) return;
    const std::size_t rowBytes = layout_.rowBytes();
    std::uint8_t* top = strip.pixels.data();
    std::uint8_t* bottom = top + (strip.rowCount - 1) * rowBytes;
    for (; top < bottom; top += rowBytes, bottom -= rowBytes) {
      std::swap_ranges(top, top + rowBytes, bottom);
    }
  }

  void write(const Strip& strip) override {
    if (southFirst_) {
      file_.seek((layout_.height - strip.firstRow - strip.rowCount) * layout_.rowBytes());
    }
    file_.write(strip.pixels);
  }

 private:
  AtomicFile& file_;
  PixelLayout layout_;
  bool southFirst_;
};

}  // namespace

std::unique_ptr<ImageWriter> makeRawWriter(AtomicFile& file, const PixelLayout& layout,
                                           bool southFirst) {
  return std::make_unique<RawWriter>(file, layout, southFirst);
}

}  // namespace skerry
