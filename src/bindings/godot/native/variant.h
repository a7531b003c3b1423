// As much of Godot's extension interface as the add-on needs. Every value crosses as a Variant, and
// every method is called by name, so nothing here depends on one release's hashes of methods.

#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace skerry::godot {

/// Must come before any other use of this file.
void connectToGodot(GDExtensionInterfaceGetProcAddress lookUp);

GDExtensionInterfaceFunctionPtr interfaceFunction(const char* name);

/// Calls the function of Godot's interface that has this name and type.
template <typename Function, typename... Arguments>
auto callGodot(const char* name, Arguments... arguments) {
  return reinterpret_cast<Function>(interfaceFunction(name))(arguments...);
}

/// Room for a value of any of Godot's types. Zeros are a valid empty String or packed array.
using Storage = std::array<std::uint64_t, 5>;

/// A StringName.
class Name {
 public:
  explicit Name(const char* text);
  Name(const Name&) = delete;
  Name& operator=(const Name&) = delete;
  ~Name();

  GDExtensionStringNamePtr get() { return &storage_; }

 private:
  Storage storage_{};
};

// These match the types of a Godot that was built with single precision.
using Vector2 = std::array<float, 2>;
using Vector3 = std::array<float, 3>;
using Color = std::array<float, 4>;

class Variant {
 public:
  using Entry = std::pair<const char*, Variant>;

  Variant() = default;
  explicit Variant(GDExtensionConstVariantPtr other);
  Variant(const Variant& other) : Variant(static_cast<const void*>(&other.storage_)) {}
  Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
  Variant& operator=(Variant other) noexcept;
  ~Variant();

  Variant(double number);
  Variant(std::int64_t number);
  Variant(const char* text);
  Variant(const Vector3& vector);

  // Each of these makes the packed array of its type.
  Variant(const std::vector<std::uint8_t>& values);
  Variant(const std::vector<std::int32_t>& values);
  Variant(const std::vector<float>& values);
  Variant(const std::vector<double>& values);
  Variant(const std::vector<Vector2>& values);
  Variant(const std::vector<Vector3>& values);
  Variant(const std::vector<Color>& values);

  static Variant array(std::span<const Variant> items);
  static Variant dictionary(std::initializer_list<Entry> entries);

  GDExtensionVariantType type() const;

  // These throw if the value has another type.
  double number() const;
  std::string text() const;
  std::vector<std::uint8_t> bytes() const;
  std::vector<double> doubles() const;

  /// Throws if there is no such method, or it refuses the argument.
  Variant call(const char* method, const Variant* argument = nullptr) const;

  void copyTo(GDExtensionVariantPtr destination) const;

 private:
  explicit Variant(GDExtensionVariantType type, void* typed);
  static Variant empty(GDExtensionVariantType type);
  static Variant packed(GDExtensionVariantType type, const char* indexer,
                        std::span<const std::byte> bytes, std::size_t count);
  template <typename Element>
  std::vector<Element> unpacked(GDExtensionVariantType type, const char* indexer) const;
  Storage typed(GDExtensionVariantType type) const;

  /// Zeros are null.
  mutable Storage storage_{};
};

}  // namespace skerry::godot
