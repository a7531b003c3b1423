#include "ui/kit/input.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace skerry {
namespace {

using EventKind = InputEvent::Kind;

bool isModifier(int key) {
  return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
}

bool isWalkingKey(int key) {
  return key == GLFW_KEY_W || key == GLFW_KEY_A || key == GLFW_KEY_S || key == GLFW_KEY_D ||
         key == GLFW_KEY_Q || key == GLFW_KEY_E || (key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP);
}

int letterOnKey(int key, int scancode) {
  const char* name = glfwGetKeyName(key, scancode);
  const bool isLatin = name && name[0] >= 'a' && name[0] <= 'z';
  return isLatin ? GLFW_KEY_A + (name[0] - 'a') : key;
}

}  // namespace

std::string Shortcut::label() const {
  if (key == 0) return {};
  const std::string modifiers =
      (control ? commandKeyName + std::string("+") : "") + (shift ? "Shift+" : "");
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
    return modifiers + "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  }
  if (key == GLFW_KEY_DELETE) return modifiers + "Del";
  if (key == GLFW_KEY_PAGE_UP) return modifiers + "PgUp";
  if (key == GLFW_KEY_PAGE_DOWN) return modifiers + "PgDn";
  return modifiers + static_cast<char>(key);
}

Input::Input(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
    enqueue(source, {.kind = EventKind::Move, .amount = {x, y}});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* source, int entered) {
    if (!entered) enqueue(source, {.kind = EventKind::Leave});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int) {
    enqueue(source, {.kind = EventKind::Button, .code = button, .down = action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* source, double x, double y) {
    enqueue(source, {.kind = EventKind::Wheel, .amount = {x, y}});
  });
  glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int scancode, int action, int) {
    if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
    if (key == GLFW_KEY_KP_ENTER) key = GLFW_KEY_ENTER;
    enqueue(source, {.kind = EventKind::Key,
                     .code = key,
                     .down = action == GLFW_PRESS,
                     .letter = letterOnKey(key, scancode)});
  });
  glfwSetCharCallback(window, [](GLFWwindow* source, unsigned codePoint) {
    enqueue(source, {.kind = EventKind::Character, .code = static_cast<int>(codePoint)});
  });
  glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
    auto* input = static_cast<Input*>(glfwGetWindowUserPointer(source));
    if (input) input->droppedFiles_.assign(paths, paths + count);
  });
}

Input::~Input() {
  glfwSetWindowUserPointer(window_, nullptr);
}

void Input::enqueue(GLFWwindow* window, const InputEvent& event) {
  auto* input = static_cast<Input*>(glfwGetWindowUserPointer(window));
  if (input) input->queue_.push_back(event);
}

void Input::advance(double nowSeconds, bool typing) {
  constexpr double longestStepSeconds = 0.5;
  const auto held = [&](int key, int other) {
    return walkingKeys_.contains(key) || walkingKeys_.contains(other) ? 1.0 : 0.0;
  };
  walk_ = {.forward = held(GLFW_KEY_W, GLFW_KEY_UP) - held(GLFW_KEY_S, GLFW_KEY_DOWN),
           .right = held(GLFW_KEY_D, GLFW_KEY_RIGHT) - held(GLFW_KEY_A, GLFW_KEY_LEFT),
           .up = held(GLFW_KEY_E, GLFW_KEY_E) - held(GLFW_KEY_Q, GLFW_KEY_Q),
           .seconds = std::min(nowSeconds - lastSeconds_, longestStepSeconds)};
  lastSeconds_ = nowSeconds;

  events_.clear();
  pressed_.reset();
  while (!queue_.empty()) {
    const bool alone = needsOwnFrame(queue_.front(), typing);
    if (alone && !events_.empty()) break;
    apply(queue_.front(), typing);
    events_.push_back(queue_.front());
    queue_.pop_front();
    if (alone) break;
  }
  eventCount_ += events_.size();
}

bool Input::hadPresses() const {
  return std::any_of(events_.begin(), events_.end(),
                     [](const InputEvent& event) { return event.kind != EventKind::Move; });
}

bool Input::needsOwnFrame(const InputEvent& event, bool typing) const {
  if (event.kind == EventKind::Button) return true;
  if (event.kind != EventKind::Key || !event.down || isModifier(event.code)) return false;
  const bool makesCharacter = event.code < GLFW_KEY_ESCAPE && !control();
  return !(typing && makesCharacter);
}

void Input::apply(const InputEvent& event, bool typing) {
  if (event.kind == EventKind::Move) pointer_ = event.amount;
  if (event.kind == EventKind::Move || event.kind == EventKind::Leave) {
    pointerInside_ = event.kind == EventKind::Move;
  }
  if (event.kind != EventKind::Button && event.kind != EventKind::Key) return;

  std::set<int>& held = event.kind == EventKind::Key ? heldKeys_ : heldButtons_;
  if (!event.down) {
    held.erase(event.code);
    walkingKeys_.erase(event.code);
    return;
  }
  held.insert(event.code);
  const bool saves = control() && event.letter == GLFW_KEY_S;
  if (event.kind == EventKind::Button || (typing && !saves)) return;
  if (isWalkingKey(event.code) && !control()) {
    walkingKeys_.insert(event.code);
  } else {
    pressed_ = Shortcut{event.letter, control(), shift()};
  }
}

std::optional<Vec2> Input::pointer() const {
  return pointerInside_ || !heldButtons_.empty() ? std::optional(pointer_) : std::nullopt;
}

bool Input::control() const {
  if (commandKeyIsCmd)
    return heldKeys_.contains(GLFW_KEY_LEFT_SUPER) || heldKeys_.contains(GLFW_KEY_RIGHT_SUPER);
  return heldKeys_.contains(GLFW_KEY_LEFT_CONTROL) || heldKeys_.contains(GLFW_KEY_RIGHT_CONTROL);
}

bool Input::shift() const {
  return heldKeys_.contains(GLFW_KEY_LEFT_SHIFT) || heldKeys_.contains(GLFW_KEY_RIGHT_SHIFT);
}

bool Input::confirmed() const {
  return std::any_of(events_.begin(), events_.end(), [](const InputEvent& event) {
    return event.kind == EventKind::Key && event.down && event.code == GLFW_KEY_ENTER;
  });
}

std::vector<std::string> Input::takeDroppedFiles() {
  return std::exchange(droppedFiles_, {});
}

}  // namespace skerry
