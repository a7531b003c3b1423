#pragma once

#include <string>
#include <vector>

namespace skerry {

/// The lines of a kernel text that could give other bits on some GPU, each with the rule it breaks.
/// `context` is the text of the libraries that it may use, from which names and types are learnt.
///
/// Software renderers give exact results even without `precise`, and divide exactly, so only
/// reading the text can find these.
std::vector<std::string> exactnessFaults(const std::string& text, const std::string& context);

}  // namespace skerry
