#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <string>

#include "engine/core/error.h"
#include "jobs/workers.h"

namespace skerry {

/// A value that a worker computes while the window goes on drawing. Ask for it in every frame: one
/// job runs at a time, so questions that were overtaken meanwhile are never worked on, and one that
/// is overtaken for long is given up.
template <typename T>
class Query {
 public:
  explicit Query(Workers& workers) : workers_(&workers) {}

  /// Starts `make` unless `key`, which stands for all that it depends on, is already answered.
  /// Waits for at most `patience`. Returns latest().
  template <typename Make>
  const T* ask(std::uint64_t key, Make make, std::chrono::milliseconds patience = {}) {
    askedKey_ = key;
    collect({});
    if (!job_.valid() && answeredKey_ != key) {
      auto task = std::make_shared<std::packaged_task<T()>>(std::move(make));
      job_ = task->get_future();
      jobKey_ = key;
      ticket_ = workers_->submit(Priority::Immediate, [task] {
        (*task)();
        return true;
      });
      collect(patience);
    }
    ticket_.setWanted(jobKey_ == key);
    return latest();
  }

  /// The last answer, perhaps to an earlier question; null before the first. A failure keeps it.
  const T* latest() const { return answer_ ? &*answer_ : nullptr; }
  /// Whether latest() or error() answers the last question.
  bool current() const { return answeredKey_ == askedKey_; }
  bool running() const {
    return job_.valid() && job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
  }
  /// What the last job threw, if it did.
  const std::string& error() const { return error_; }

 private:
  void collect(std::chrono::milliseconds patience) {
    if (!job_.valid() || job_.wait_for(patience) != std::future_status::ready) return;
    try {
      answer_ = job_.get();
      error_.clear();
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& failure) {
      error_ = failure.what();
    }
    answeredKey_ = jobKey_;
  }

  Workers* workers_;
  std::future<T> job_;
  JobTicket ticket_;
  std::uint64_t askedKey_ = 0;
  std::uint64_t jobKey_ = 0;
  std::optional<std::uint64_t> answeredKey_;
  std::optional<T> answer_;
  std::string error_;
};

}  // namespace skerry
