#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace skerry {

/// Which version of a changing terrain a view shows. Versions are never mixed, since cliffs would
/// stand where they met: one goes from latest() to next() to shown(), where it arrives once a
/// coarse picture of it is whole. next() is seen through even if it is overtaken, or a slider that
/// never rests would never show anything. `Source` is as in StreamQueue.
template <typename Source>
class Handover {
 public:
  using Pointer = std::shared_ptr<const Source>;

  // Each may be null.
  const Pointer& latest() const { return latest_; }
  const Pointer& next() const { return next_; }
  const Pointer& shown() const { return shown_; }

  bool caughtUp() const { return shown_ && shown_->key == latest_->key; }

  /// Returns whether it differs from the last one.
  bool offer(Pointer source) {
    const bool isNew = !latest_ || latest_->key != source->key;
    latest_ = std::move(source);
    if (isNew) failedKey_.reset();
    if (caughtUp()) showLatest();
    return isNew;
  }

  /// Notes that a source's pieces cannot be made.
  void fail(std::uint64_t key, std::string error) {
    failedKey_ = key;
    error_ = std::move(error);
    if (next_ && hasFailed(*next_)) next_ = nullptr;
  }
  bool hasFailed(const Source& source) const { return failedKey_ == source.key; }
  /// Why latest() cannot be shown, or nothing.
  std::string error() const { return latest_ && hasFailed(*latest_) ? error_ : std::string(); }

  void showNext() {
    shown_ = std::move(next_);
    next_ = nullptr;
  }
  void showLatest() {
    shown_ = latest_;
    next_ = nullptr;
  }

  /// Makes latest() the next, if there is none and it is due. Returns whether it did.
  bool beginNext() {
    if (!latest_ || next_ || caughtUp() || hasFailed(*latest_)) return false;
    next_ = latest_;
    return true;
  }

 private:
  Pointer latest_;
  Pointer next_;
  Pointer shown_;
  std::optional<std::uint64_t> failedKey_;
  std::string error_;
};

}  // namespace skerry
