#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/core/vec2.h"

struct GLFWwindow;

namespace skerry {

/// On a Mac, "control" below means Cmd.
#ifdef __APPLE__
inline constexpr bool commandKeyIsCmd = true;
#else
inline constexpr bool commandKeyIsCmd = false;
#endif
inline constexpr const char* commandKeyName = commandKeyIsCmd ? "Cmd" : "Ctrl";

struct InputEvent {
  enum class Kind { Move, Leave, Button, Wheel, Key, Character };
  Kind kind = Kind::Move;
  /// GLFW's button or physical key, or a Unicode code point.
  int code = 0;
  bool down = false;
  /// The pointer's place, or the wheel's notches.
  Vec2 amount;
  /// For a key: GLFW's code for the letter that the layout puts on it, or else `code`.
  int letter = 0;
};

/// A key as it is labelled, which is what shortcuts go by.
struct Shortcut {
  int key = 0;
  bool control = false;
  bool shift = false;

  bool operator==(const Shortcut&) const = default;
  /// "Ctrl+Shift+S", or nothing for no key.
  std::string label() const;
};

/// A window's keys and mouse, dealt out so that each click and keystroke has a frame to itself.
/// None is lost or reordered, however slow the frames are. It owns the window's user pointer.
class Input {
 public:
  explicit Input(GLFWwindow* window);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  /// Whether events are waiting, or a key is held.
  bool needsFrame() const {
    return !queue_.empty() || !heldKeys_.empty() || !droppedFiles_.empty();
  }
  /// Takes the next frame's events. While `typing`, no key walks, and only Ctrl+S is a shortcut.
  void advance(double nowSeconds, bool typing);

  const std::vector<InputEvent>& events() const { return events_; }
  /// Whether those are more than the pointer moving.
  bool hadPresses() const;
  /// How many events the frames have taken in all.
  std::size_t eventCount() const { return eventCount_; }
  /// Empty when it is outside the window and nothing is being dragged.
  std::optional<Vec2> pointer() const;
  bool buttonDown(int button) const { return heldButtons_.contains(button); }
  bool control() const;
  bool shift() const;
  bool pressed(Shortcut shortcut) const { return pressed_ == shortcut; }
  bool pressedAny() const { return pressed_.has_value(); }
  /// Like pressed(), but also while typing.
  bool confirmed() const;
  std::vector<std::string> takeDroppedFiles();

  /// Which way the keys in the places of W, A, S, D, Q and E, and the arrows, pointed since the
  /// last frame, and for how long.
  struct Walk {
    double forward = 0;
    double right = 0;
    double up = 0;
    double seconds = 0;
  };
  Walk walk() const { return walk_; }

 private:
  static void enqueue(GLFWwindow* window, const InputEvent& event);
  bool needsOwnFrame(const InputEvent& event, bool typing) const;
  void apply(const InputEvent& event, bool typing);

  GLFWwindow* window_;
  std::deque<InputEvent> queue_;
  std::vector<InputEvent> events_;
  std::size_t eventCount_ = 0;
  std::vector<std::string> droppedFiles_;
  Vec2 pointer_;
  bool pointerInside_ = false;
  std::set<int> heldButtons_;
  std::set<int> heldKeys_;
  std::set<int> walkingKeys_;
  std::optional<Shortcut> pressed_;
  Walk walk_;
  double lastSeconds_ = 0;
};

}  // namespace skerry
