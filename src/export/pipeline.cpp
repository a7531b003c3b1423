#include "export/pipeline.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <mutex>

namespace skerry {
namespace {

// Strips are sampled in blocks whose floats stay in the cache until they are encoded.
constexpr std::size_t blockColumns = 1024;

// What the pixels of the strips in flight may take, however many cores there are. Packing takes up
// to twice as much again.
constexpr std::size_t stripBudgetBytes = std::size_t{24} << 20;

// The same rows of every stream.
using StripSet = std::vector<Strip>;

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
    const auto busy = 2 * static_cast<std::size_t>(threadCount());
    sets_.resize(std::clamp<std::size_t>(stripBudgetBytes / setBytes, 2, busy),
                 StripSet(streams.size()));
  }

  void run() {
    using tbb::filter_mode;
    const auto stage = [this](filter_mode mode, void (StripPipeline::*work)(StripSet&)) {
      return tbb::make_filter<StripSet*, StripSet*>(mode, [this, work](StripSet* set) {
        (this->*work)(*set);
        return set;
      });
    };
    const auto source = tbb::make_filter<void, StripSet*>(
        filter_mode::serial_in_order, [this](tbb::flow_control& flow) { return next(flow); });
    const auto sink = tbb::make_filter<StripSet*, void>(filter_mode::serial_in_order,
                                                        [this](StripSet* set) { write(*set); });
    tbb::parallel_pipeline(sets_.size(),
                           source & stage(filter_mode::parallel, &StripPipeline::sample) &
                               stage(filter_mode::serial_in_order, &StripPipeline::link) &
                               stage(filter_mode::parallel, &StripPipeline::pack) & sink);
  }

 private:
  // Sets leave the pipeline in order, so the oldest is free whenever another may enter.
  StripSet* next(tbb::flow_control& flow) {
    const int rowsLeft = static_cast<int>(grid_.height()) - nextRow_;
    if (rowsLeft <= 0) {
      flow.stop();
      return nullptr;
    }
    StripSet& set = sets_[nextRow_ / rowsPerStrip_ % sets_.size()];
    for (Strip& strip : set) {
      strip.firstRow = nextRow_;
      strip.rowCount = std::min(rowsPerStrip_, rowsLeft);
    }
    nextRow_ += rowsPerStrip_;
    return &set;
  }

  void sample(StripSet& set) {
    for (std::size_t k = 0; k < set.size(); ++k) {
      set[k].pixels.resize(streams_[k].layout.rowBytes() * set[k].rowCount);
    }
    // The last block takes the remainder, which at sizes such as 1025 is a single column.
    const std::size_t blocks = std::max<std::size_t>(grid_.width() / blockColumns, 1);
    tbb::this_task_arena::isolate([&] {
      tbb::parallel_for(std::size_t{0}, blocks, [&](std::size_t block) {
        const std::size_t first = block * blockColumns;
        sampleBlock(set, first, block + 1 == blocks ? grid_.width() - first : blockColumns);
      });
    });
  }

  void sampleBlock(StripSet& set, std::size_t firstColumn, std::size_t width) {
    const Samples block = Samples::grid(grid_.x.subspan(firstColumn, width),
                                        grid_.y.subspan(set[0].firstRow, set[0].rowCount));
    thread_local std::vector<float> storage;
    storage.resize(std::max(storage.size(), block.count() * channels_.size()));
    std::vector<float*> planes(channels_.size());
    for (std::size_t c = 0; c < planes.size(); ++c) planes[c] = &storage[c * block.count()];
    const BakeCheckpoint cancellable([&] { sampler_.progress.advance(); });
    sampler_.backend.run(program_, block, planes, 0);

    for (std::size_t k = 0; k < set.size(); ++k) {
      MapStream& stream = streams_[k];
      std::vector<const float*> rows;
      for (const std::string& name : stream.map.channels) {
        rows.push_back(
            planes[std::find(channels_.begin(), channels_.end(), name) - channels_.begin()]);
      }
      Clamping clamping;
      for (std::size_t j = 0; j < block.height(); ++j) {
        const std::size_t pixel = j * grid_.width() + firstColumn;
        clamping += encodePixels(stream.map, stream.layout.type, rows, width,
                                 &set[k].pixels[pixel * stream.layout.pixelBytes()]);
        for (const float*& row : rows) row += width;
      }
      const std::lock_guard lock(clampingMutex_);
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
  std::vector<StripSet> sets_;
  std::vector<std::vector<std::uint8_t>> lastRows_;
  int nextRow_ = 0;
  std::mutex clampingMutex_;
};

}  // namespace

void streamMaps(const Sampler& sampler, const Samples& grid, std::span<MapStream> streams) {
  if (streams.empty()) return;
  StripPipeline(sampler, grid, streams).run();
  for (MapStream& stream : streams) stream.writer->finish();
}

void withThreads(int threads, const std::function<void()>& work) {
  const int cores = tbb::info::default_concurrency();
  // Without this, oneTBB prints a warning and ignores a request for more threads than cores.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  std::max(threads, cores));
  tbb::task_arena(threads == 0 ? cores : threads).execute(work);
}

int threadCount() {
  return tbb::this_task_arena::max_concurrency();
}

}  // namespace skerry
