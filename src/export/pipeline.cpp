#include "export/pipeline.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "engine/graph/blocks.h"
#include "engine/graph/sweep.h"
#include "jobs/workers.h"

namespace skerry {
namespace {

// Strips are sampled in blocks whose floats stay in the cache until they are encoded.
constexpr std::size_t stripBlockColumns = 1024;

// What the pixels of the strips in flight may take, however many cores there are. Packing takes up
// to twice as much again.
constexpr std::size_t stripBudgetBytes = std::size_t{24} << 20;

// The same rows of every stream.
using StripSet = std::vector<Strip>;
// The strips that are sampled together: one, unless the back end wants large calls.
using Slab = std::span<StripSet>;

std::vector<std::string> channelsOf(std::span<const MapStream> streams) {
  std::vector<std::string> names;
  for (const MapStream& stream : streams) {
    names.insert(names.end(), stream.map.channels.begin(), stream.map.channels.end());
  }
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

class StripPipeline {
 public:
  StripPipeline(const Sampler& sampler, const Samples& grid, std::span<MapStream> streams)
      : sampler_(sampler),
        grid_(grid),
        streams_(streams),
        rowsPerStrip_(stripRows(static_cast<int>(grid.width()))),
        channels_(channelsOf(streams)),
        program_(sampler.plan.program(channels_)) {
    std::size_t setBytes = 0;
    for (const MapStream& stream : streams) {
      lastRows_.emplace_back(stream.layout.rowBytes());
      setBytes += stream.layout.rowBytes() * rowsPerStrip_;
    }
    const std::size_t stripCount = (grid.height() + rowsPerStrip_ - 1) / rowsPerStrip_;
    const std::size_t wanted = sampler.backend.samplesInCall();
    stripsInSlab_ =
        evenPart(stripCount, std::max<std::size_t>(wanted / (grid.width() * rowsPerStrip_), 1));
    blockColumns_ = std::max(stripBlockColumns, wanted / (stripsInSlab_ * rowsPerStrip_));
    const auto busy = 2 * static_cast<std::size_t>(threadCount());
    laneCount_ = std::clamp<std::size_t>(stripBudgetBytes / (setBytes * stripsInSlab_), 2, busy);
  }

  // Each lane takes the next slab, samples and packs it alongside the others, and waits its turn
  // for the two steps that go in order.
  void run(const std::function<void()>& onClaimed) {
    BakeClaim untaken({claimUnder(grid_)});
    if (onClaimed) onClaimed();
    spreadWork(laneCount_, 1, [&](std::size_t, std::size_t) {
      try {
        std::vector<StripSet> sets(stripsInSlab_, StripSet(streams_.size()));
        while (passSlab(sets, untaken)) {
        }
      } catch (...) {
        const std::lock_guard lock(mutex_);
        hasFailed_ = true;
        turnEnded_.notify_all();
        throw;
      }
    });
  }

 private:
  Box claimUnder(const Samples& rows) const {
    return claimFor(program_, sampler_.turn.boxInWorld(rows.bounds()));
  }

  // Returns false if there is none left.
  bool passSlab(Slab slab, BakeClaim& untaken) {
    std::unique_lock lock(mutex_);
    const int firstRow = nextRow_;
    const int rowCount = std::min(rowsPerStrip_ * static_cast<int>(slab.size()),
                                  static_cast<int>(grid_.height()) - firstRow);
    if (rowCount <= 0 || hasFailed_) return false;
    nextRow_ += rowCount;
    const Samples strip = Samples::grid(grid_.x, grid_.y.subspan(firstRow, rowCount));
    // Rows that do not run from west to east hold their bakes until the strip is done.
    std::optional<BakeClaim> turned;
    if (!sampler_.turn.isNone()) turned.emplace(std::vector{claimUnder(strip)});
    RowSweep sweep(program_, strip);
    const Samples rest = Samples::grid(grid_.x, grid_.y.subspan(nextRow_));
    untaken.narrowTo(rest.count() > 0 ? std::vector{claimUnder(rest)} : std::vector<Box>());
    lock.unlock();

    slab = slab.first((rowCount + rowsPerStrip_ - 1) / rowsPerStrip_);
    // These come first, while the slab still has all its bakes.
    std::vector<std::vector<std::size_t>> flooded;
    for (int row = 0; row < rowCount; row += rowsPerStrip_) {
      for (std::size_t k = 0; k < streams_.size(); ++k) {
        Strip& own = slab[row / rowsPerStrip_][k];
        own.firstRow = firstRow + row;
        own.rowCount = std::min(rowsPerStrip_, rowCount - row);
        own.pixels.resize(streams_[k].layout.rowBytes() * own.rowCount);
        const auto& find = streams_[k].floodedPixels;
        flooded.push_back(find ? find(own.firstRow, own.rowCount) : std::vector<std::size_t>());
      }
    }
    sweep.run([&](std::size_t first, std::size_t count) { sampleRows(slab, first, count); });
    auto pixels = flooded.begin();
    for (StripSet& set : slab) {
      for (std::size_t k = 0; k < set.size(); ++k) flood(streams_[k], *pixels++, set[k]);
      if (!inTurn(set, rowsLinked_, [&] { link(set); })) return false;
    }
    for (StripSet& set : slab) pack(set);
    return std::ranges::all_of(
        slab, [&](const StripSet& set) { return inTurn(set, rowsWritten_, [&] { write(set); }); });
  }

  static void flood(const MapStream& stream, const std::vector<std::size_t>& pixels, Strip& strip) {
    const float ground = 0;
    const float water = 1;
    for (const std::size_t pixel : pixels) {
      encodePixels(stream.map, stream.layout.type, std::array{&ground, &water}, 1,
                   &strip.pixels[pixel * stream.layout.pixelBytes()]);
    }
  }

  // Does `step` once the rows above have had it. Returns false if another lane has failed.
  bool inTurn(const StripSet& set, int& rowsDone, const std::function<void()>& step) {
    const auto isDue = [&] { return hasFailed_ || rowsDone == set[0].firstRow; };
    std::unique_lock lock(mutex_);
    if (!isDue()) {
      lock.unlock();
      standAside([&] {
        std::unique_lock waiting(mutex_);
        turnEnded_.wait(waiting, isDue);
      });
      lock.lock();
    }
    if (hasFailed_) return false;
    lock.unlock();
    step();
    lock.lock();
    rowsDone += set[0].rowCount;
    turnEnded_.notify_all();
    return true;
  }

  // Rows count from the slab's first.
  void sampleRows(Slab slab, std::size_t firstRow, std::size_t rowCount) {
    // The last block takes the remainder, which at sizes such as 1025 is a single column.
    const std::size_t blocks = std::max<std::size_t>(grid_.width() / blockColumns_, 1);
    spreadWork(blocks, 1, [&](std::size_t block, std::size_t) {
      const std::size_t first = block * blockColumns_;
      const std::size_t width = block + 1 == blocks ? grid_.width() - first : blockColumns_;
      sampleBlock(slab, first, width, firstRow, rowCount);
    });
  }

  void sampleBlock(Slab slab, std::size_t firstColumn, std::size_t width, std::size_t firstRow,
                   std::size_t rowCount) {
    const Samples block = Samples::grid(grid_.x.subspan(firstColumn, width),
                                        grid_.y.subspan(slab[0][0].firstRow + firstRow, rowCount));
    // Not thread_local: MinGW frees such a variable before it runs its destructor.
    const std::unique_ptr<float[]> storage(new float[block.count() * channels_.size()]);
    std::vector<float*> planes(channels_.size());
    for (std::size_t c = 0; c < planes.size(); ++c) planes[c] = &storage[c * block.count()];
    sampler_.run(program_, block, planes);

    for (std::size_t k = 0; k < streams_.size(); ++k) {
      MapStream& stream = streams_[k];
      std::vector<const float*> rows;
      for (const std::string& name : stream.map.channels) {
        rows.push_back(
            planes[std::find(channels_.begin(), channels_.end(), name) - channels_.begin()]);
      }
      Clamping clamping;
      for (std::size_t j = firstRow; j < firstRow + rowCount; ++j) {
        const std::size_t pixel = j % rowsPerStrip_ * grid_.width() + firstColumn;
        clamping +=
            encodePixels(stream.map, stream.layout.type, rows, width,
                         &slab[j / rowsPerStrip_][k].pixels[pixel * stream.layout.pixelBytes()]);
        for (const float*& row : rows) row += width;
      }
      const std::lock_guard lock(mutex_);
      stream.clamping += clamping;
    }
    sampler_.progress.advance(static_cast<double>(block.count()));
  }

  void link(StripSet& set) {
    for (std::size_t k = 0; k < set.size(); ++k) {
      set[k].rowAbove = lastRows_[k];
      const auto lastRow = std::span(set[k].pixels).last(lastRows_[k].size());
      std::copy(lastRow.begin(), lastRow.end(), lastRows_[k].begin());
    }
  }

  void pack(StripSet& set) {
    for (std::size_t k = 0; k < set.size(); ++k) streams_[k].writer->pack(set[k]);
  }

  void write(const StripSet& set) {
    for (std::size_t k = 0; k < set.size(); ++k) streams_[k].writer->write(set[k]);
  }

  const Sampler& sampler_;
  Samples grid_;
  std::span<MapStream> streams_;
  int rowsPerStrip_;
  std::vector<std::string> channels_;
  Program program_;
  std::size_t stripsInSlab_ = 1;
  std::size_t blockColumns_ = 0;
  std::size_t laneCount_ = 0;
  std::vector<std::vector<std::uint8_t>> lastRows_;

  std::mutex mutex_;
  std::condition_variable turnEnded_;
  int nextRow_ = 0;
  int rowsLinked_ = 0;
  int rowsWritten_ = 0;
  bool hasFailed_ = false;
};

}  // namespace

std::vector<Coordinate> spreadEvenly(double from, double to, int count) {
  std::vector<Coordinate> places(count);
  for (int i = 0; i < count; ++i) {
    places[i] = toCoordinate(std::lerp(from, to, static_cast<double>(i) / (count - 1)));
  }
  return places;
}

void streamMaps(const Sampler& sampler, const Samples& grid, std::span<MapStream> streams,
                const std::function<void()>& onClaimed) {
  if (streams.empty()) return;
  StripPipeline(sampler, grid, streams).run(onClaimed);
  for (MapStream& stream : streams) stream.writer->finish();
}

void withThreads(int threads, const std::function<void()>& work) {
  if (threads == 0 && currentWork().crew != nullptr) return work();
  standAside([&] { Workers({}, threads).run(work); });
}

int threadCount() {
  const Crew* crew = currentWork().crew;
  return crew != nullptr ? crew->cores() : 1;
}

}  // namespace skerry
