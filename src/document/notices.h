#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace skerry {

struct Notice {
  std::string text;
  bool isError = false;
  double untilSeconds = 0;
};

/// Short messages for the user, each shown for a while.
class Notices {
 public:
  void inform(std::string text) { add({std::move(text), false, nowSeconds_ + 4}); }
  void complain(std::string text) { add({std::move(text), true, nowSeconds_ + 15}); }

  /// Runs a command of the user's, and returns whether it worked. If not, says why.
  template <typename Command>
  bool attempt(const Command& command) {
    try {
      command();
      return true;
    } catch (const std::runtime_error& failure) {
      complain(failure.what());
      return false;
    }
  }

  /// Oldest first.
  const std::vector<Notice>& shown() const { return shown_; }
  void dismiss(const std::string& text) {
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
  }

  /// Returns whether any notice ran out.
  bool advance(double nowSeconds) {
    nowSeconds_ = nowSeconds;
    return std::erase_if(
               shown_, [&](const Notice& notice) { return notice.untilSeconds <= nowSeconds; }) > 0;
  }

 private:
  void add(Notice notice) {
    constexpr std::size_t most = 4;
    dismiss(notice.text);
    if (shown_.size() == most) shown_.erase(shown_.begin());
    shown_.push_back(std::move(notice));
  }

  double nowSeconds_ = 0;
  std::vector<Notice> shown_;
};

}  // namespace skerry
