// PNG (ISO/IEC 15948). libpng deflates an image as one serial stream. Here each strip is deflated
// on its own and ends on a byte boundary, so that the strips join into one valid stream.

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <string>

#include "formats/image_writer.h"

namespace skerry {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr std::uint8_t upFilter = 2;
constexpr std::uint8_t paethFilter = 4;

void appendBigEndian(Bytes& bytes, std::uint32_t value) {
  for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(value >> shift));
}

Bytes pngChunk(std::string_view type, std::span<const std::uint8_t> data) {
  Bytes chunk;
  chunk.reserve(data.size() + 12);
  appendBigEndian(chunk, static_cast<std::uint32_t>(data.size()));
  for (const char letter : type) chunk.push_back(letter);
  chunk.insert(chunk.end(), data.begin(), data.end());
  appendBigEndian(chunk, static_cast<std::uint32_t>(crc32_z(0, &chunk[4], chunk.size() - 4)));
  return chunk;
}

// Written in 16 bits and without branches, so that the compiler vectorises the loop around it.
std::uint8_t paethPrediction(std::int16_t left, std::int16_t above, std::int16_t corner) {
  const auto magnitude = [](int difference) {
    const auto narrow = static_cast<std::int16_t>(difference);
    return std::max(narrow, static_cast<std::int16_t>(-narrow));
  };
  const std::int16_t toLeft = magnitude(above - corner);
  const std::int16_t toAbove = magnitude(left - corner);
  const std::int16_t toCorner = magnitude(left + above - 2 * corner);
  const std::int16_t other = toAbove <= toCorner ? above : corner;
  return static_cast<std::uint8_t>(toLeft <= std::min(toAbove, toCorner) ? left : other);
}

// On terrain, Paeth's guesses for the two bytes of a word disagree so often that the plain
// difference from the row above deflates better.
void filterWords(std::span<const std::uint8_t> row, const std::uint8_t* above, std::uint8_t* out) {
  *out++ = upFilter;
  for (std::size_t i = 0; i < row.size(); i += 2) {
    // PNG is big-endian.
    out[i] = static_cast<std::uint8_t>(row[i + 1] - above[i + 1]);
    out[i + 1] = static_cast<std::uint8_t>(row[i] - above[i]);
  }
}

void filterBytes(std::span<const std::uint8_t> row, const std::uint8_t* above, std::size_t back,
                 std::uint8_t* out) {
  *out++ = paethFilter;
  for (std::size_t i = 0; i < back; ++i) out[i] = static_cast<std::uint8_t>(row[i] - above[i]);
  for (std::size_t i = back; i < row.size(); ++i) {
    const std::uint8_t guess = paethPrediction(row[i - back], above[i], above[i - back]);
    out[i] = static_cast<std::uint8_t>(row[i] - guess);
  }
}

Bytes filterRows(const Strip& strip, const PixelLayout& layout) {
  const std::size_t rowBytes = layout.rowBytes();
  Bytes filtered((rowBytes + 1) * strip.rowCount);
  const std::uint8_t* above = strip.rowAbove.data();
  for (int j = 0; j < strip.rowCount; ++j) {
    const auto row = std::span(strip.pixels).subspan(j * rowBytes, rowBytes);
    std::uint8_t* out = &filtered[j * (rowBytes + 1)];
    if (layout.type == SampleType::Word) {
      filterWords(row, above, out);
    } else {
      filterBytes(row, above, layout.pixelBytes(), out);
    }
    above = row.data();
  }
  return filtered;
}

struct DeflateEffort {
  int level;
  int strategy;
};

Bytes deflatePiece(std::span<const std::uint8_t> input, DeflateEffort effort) {
  constexpr int rawWindowBits = -15;
  constexpr int memoryLevel = 8;
  constexpr int flushMarkerBytes = 16;
  z_stream stream = {};
  if (deflateInit2(&stream, effort.level, Z_DEFLATED, rawWindowBits, memoryLevel,
                   effort.strategy) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
  Bytes output(deflateBound(&stream, static_cast<uInt>(input.size())) + flushMarkerBytes);
  stream.next_in = input.data();
  stream.avail_in = static_cast<uInt>(input.size());
  stream.next_out = output.data();
  stream.avail_out = static_cast<uInt>(output.size());
  deflate(&stream, Z_SYNC_FLUSH);
  output.resize(stream.total_out);
  return output;
}

// The least effort that keeps the size near libpng's default. The better a piece compresses, the
// more a search for repeats gains and the less it costs, so a trial on its start decides.
DeflateEffort effortFor(std::span<const std::uint8_t> filtered, SampleType type) {
  constexpr DeflateEffort runsOnly = {1, Z_RLE};
  constexpr DeflateEffort quickSearch = {2, Z_DEFAULT_STRATEGY};
  constexpr DeflateEffort lazySearch = {4, Z_FILTERED};
  constexpr DeflateEffort fullSearch = {6, Z_FILTERED};
  const auto trial = filtered.first(std::min<std::size_t>(filtered.size(), 16384));
  const std::size_t percent = 100 * deflatePiece(trial, quickSearch).size() / trial.size();
  if (percent < (type == SampleType::Word ? 10 : 36)) return fullSearch;
  if (percent < 36) return lazySearch;
  return type == SampleType::Word && percent < 75 ? quickSearch : runsOnly;
}

class PngWriter final : public ImageWriter {
 public:
  PngWriter(ByteSink sink, const PixelLayout& layout, std::string_view recipeJson)
      : sink_(std::move(sink)), layout_(layout) {
    constexpr std::array<std::uint8_t, 8> signature = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    sink_(signature);

    constexpr std::uint8_t colorTypeOfComponents[] = {0, 0, 4, 2, 6};
    Bytes header;
    appendBigEndian(header, layout.width);
    appendBigEndian(header, layout.height);
    header.push_back(layout.type == SampleType::Word ? 16 : 8);
    header.push_back(colorTypeOfComponents[layout.components]);
    header.resize(header.size() + 3);  // deflate, adaptive filters, no interlacing
    sink_(pngChunk("IHDR", header));

    if (!recipeJson.empty()) {
      // The zeros end the keyword, and say that there is no compression, language or translation.
      const std::string text = std::string(pngRecipeKeyword).append(5, '\0').append(recipeJson);
      sink_(pngChunk("iTXt", Bytes(text.begin(), text.end())));
    }
    constexpr std::array<std::uint8_t, 2> zlibHeader = {0x78, 0x9C};
    sink_(pngChunk("IDAT", zlibHeader));
  }

  void pack(Strip& strip) const override {
    const Bytes filtered = filterRows(strip, layout_);
    strip.checksum = static_cast<std::uint32_t>(adler32_z(1, filtered.data(), filtered.size()));
    strip.packed = pngChunk("IDAT", deflatePiece(filtered, effortFor(filtered, layout_.type)));
  }

  void write(const Strip& strip) override {
    const auto filteredBytes = static_cast<z_off_t>((layout_.rowBytes() + 1) * strip.rowCount);
    adler_ = adler32_combine(adler_, strip.checksum, filteredBytes);
    sink_(strip.packed);
  }

  void finish() override {
    Bytes tail = {0x03, 0x00};  // an empty final block
    appendBigEndian(tail, static_cast<std::uint32_t>(adler_));
    sink_(pngChunk("IDAT", tail));
    sink_(pngChunk("IEND", {}));
  }

 private:
  ByteSink sink_;
  PixelLayout layout_;
  uLong adler_ = 1;
};

}  // namespace

std::unique_ptr<ImageWriter> makePngWriter(ByteSink sink, const PixelLayout& layout,
                                           std::string_view recipeJson) {
  return std::make_unique<PngWriter>(std::move(sink), layout, recipeJson);
}

}  // namespace skerry
