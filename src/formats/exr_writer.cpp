#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfThreading.h>

#include <exception>
#include <mutex>
#include <optional>
#include <string>

#include "formats/image_writer.h"
#include "platform/process.h"

namespace skerry {
namespace {

// OpenEXR rewords exceptions, and drops those of its last writes, so this keeps them to itself.
class ExrStream final : public Imf::OStream {
 public:
  explicit ExrStream(AtomicFile& file) : Imf::OStream(file.path().string().c_str()), file_(file) {}

  void write(const char bytes[], int count) override {
    try {
      if (!failure_) file_.write(std::string_view(bytes, count));
    } catch (...) {
      failure_ = std::current_exception();
    }
  }
  std::uint64_t tellp() override { return file_.position(); }
  void seekp(std::uint64_t position) override { file_.seek(position); }

  void check() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  AtomicFile& file_;
  std::exception_ptr failure_;
};

class ExrWriter final : public ImageWriter {
 public:
  ExrWriter(AtomicFile& file, const PixelLayout& layout, bool greyAsRgb, int threads)
      : stream_(file),
        layout_(layout),
        channels_(layout.components > 1 || greyAsRgb ? "RGB" : "Y") {
    static std::once_flag started;
    std::call_once(started, [] { Imf::setGlobalThreadCount(usableCores()); });
    Imf::Header header(layout.width, layout.height);
    header.compression() = Imf::ZIP_COMPRESSION;
    for (const char name : channels_) {
      header.channels().insert(std::string(1, name), Imf::Channel(Imf::FLOAT));
    }
    // OpenEXR compresses two blocks at a time for each thread that it is told of, and one for none.
    output_.emplace(stream_, header, threads / 2);
  }

  void write(const Strip& strip) override {
    Imf::FrameBuffer frame;
    for (std::size_t k = 0; k < channels_.size(); ++k) {
      const std::uint8_t* first = &strip.pixels[k % layout_.components * sizeof(float)];
      frame.insert(std::string(1, channels_[k]),
                   Imf::Slice::Make(Imf::FLOAT, first, {0, strip.firstRow}, layout_.width,
                                    strip.rowCount, layout_.pixelBytes(), layout_.rowBytes()));
    }
    output_->setFrameBuffer(frame);
    output_->writePixels(strip.rowCount);
    stream_.check();
  }

  void finish() override {
    output_.reset();
    stream_.check();
  }

 private:
  ExrStream stream_;
  PixelLayout layout_;
  std::string_view channels_;
  std::optional<Imf::OutputFile> output_;
};

}  // namespace

std::unique_ptr<ImageWriter> makeExrWriter(AtomicFile& file, const PixelLayout& layout,
                                           bool greyAsRgb, int threads) {
  return std::make_unique<ExrWriter>(file, layout, greyAsRgb, threads);
}

}  // namespace skerry
