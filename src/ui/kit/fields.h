#pragma once

#include "engine/core/parameter.h"
#include "ui/kit/widgets.h"

// Controls that hold a value. Each returns a new one in the frame in which the user gives it.
namespace skerry {

struct TextFieldOptions {
  /// Shown while the field is empty.
  std::string hint;
  bool takeFocus = false;
  /// Whether each keystroke counts, and not only Enter or leaving the field.
  bool live = false;
  /// Whether a tab, typed or pasted, becomes a space. Otherwise a pasted one is dropped.
  bool takesTabs = false;
};
std::optional<std::string> textField(const std::string& name, const std::string& value,
                                     double width, const TextFieldOptions& options = {});

/// A bar to drag, or to click and type into. Shift drags finely. A typed value that the parameter
/// does not allow is refused with a notice. With `slides` off, it is only for typing. A `caption`
/// shows in place of the value.
std::optional<double> numberField(const Parameter& parameter, double value, double width,
                                  bool slides = true, std::string_view caption = {});
/// The same, which reads "Auto" until it is given a value. A drag then starts from `found`.
std::optional<AutoNumber> autoNumberField(const Parameter& parameter, AutoNumber value,
                                          double width, double found = 0);
/// A labelled numberField() that changes `value`.
void numberRow(const Parameter& parameter, double& value, bool slides = true);
void toggleRow(const std::string& label, std::string_view help, bool& value);

/// Two typed fields, named NAME.x and NAME.y.
std::optional<Vec2> pairField(const Parameter& parameter, Vec2 value, double width);

/// A swatch that opens a picker.
std::optional<Color> colorField(const std::string& name, Color value, double width);

}  // namespace skerry
