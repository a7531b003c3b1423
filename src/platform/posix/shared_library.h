#pragma once

#include <dlfcn.h>

namespace skerry {

/// A library that is looked for at run time, so that the program starts without it. It is never
/// unloaded.
class SharedLibrary {
 public:
  explicit SharedLibrary(const char* name) : handle_(dlopen(name, RTLD_NOW | RTLD_LOCAL)) {}

  bool isLoaded() const { return handle_ != nullptr; }

  /// Null if it or the library is missing.
  template <typename Function>
  Function* find(const char* name) const {
    return isLoaded() ? reinterpret_cast<Function*>(dlsym(handle_, name)) : nullptr;
  }

 private:
  void* handle_;
};

/// In a struct with a SharedLibrary called `library`, declares a member for one of its functions.
// NOLINTBEGIN(bugprone-macro-parentheses): it is a declaration
#define SKERRY_LOAD(member, function) \
  decltype(function)* member = library.find<decltype(function)>(#function)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace skerry
