#include "variant.h"

#include <cstring>
#include <stdexcept>

namespace skerry::godot {
namespace {

GDExtensionInterfaceGetProcAddress lookUpFunction = nullptr;

// The element of a packed array, whatever its type.
using Indexer = void* (*)(GDExtensionTypePtr, GDExtensionInt);

void destroy(GDExtensionVariantType type, Storage& typed) {
  callGodot<GDExtensionInterfaceVariantGetPtrDestructor>("variant_get_ptr_destructor",
                                                         type)(&typed);
}

}  // namespace

void connectToGodot(GDExtensionInterfaceGetProcAddress lookUp) {
  lookUpFunction = lookUp;
}

GDExtensionInterfaceFunctionPtr interfaceFunction(const char* name) {
  return lookUpFunction(name);
}

Name::Name(const char* text) {
  callGodot<GDExtensionInterfaceStringNameNewWithUtf8Chars>("string_name_new_with_utf8_chars",
                                                            &storage_, text);
}

Name::~Name() {
  destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, storage_);
}

Variant::Variant(GDExtensionConstVariantPtr other) {
  callGodot<GDExtensionInterfaceVariantNewCopy>("variant_new_copy", &storage_, other);
}

Variant& Variant::operator=(Variant other) noexcept {
  std::swap(storage_, other.storage_);
  return *this;
}

Variant::~Variant() {
  callGodot<GDExtensionInterfaceVariantDestroy>("variant_destroy", &storage_);
}

Variant::Variant(GDExtensionVariantType type, void* typed) {
  callGodot<GDExtensionInterfaceGetVariantFromTypeConstructor>("get_variant_from_type_constructor",
                                                               type)(&storage_, typed);
}

Variant::Variant(double number) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &number) {}

Variant::Variant(std::int64_t number) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &number) {}

Variant::Variant(const Vector3& vector)
    : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR3, Vector3(vector).data()) {}

Variant::Variant(const char* text) {
  Storage string{};
  callGodot<GDExtensionInterfaceStringNewWithUtf8Chars>("string_new_with_utf8_chars", &string,
                                                        text);
  *this = Variant(GDEXTENSION_VARIANT_TYPE_STRING, &string);
  destroy(GDEXTENSION_VARIANT_TYPE_STRING, string);
}

#define SKERRY_PACKED(Element, TYPE, name)                                                       \
  Variant::Variant(const std::vector<Element>& values)                                           \
      : Variant(packed(GDEXTENSION_VARIANT_TYPE_PACKED_##TYPE##_ARRAY,                           \
                       "packed_" name "_array_operator_index", std::as_bytes(std::span(values)), \
                       values.size())) {}
SKERRY_PACKED(std::uint8_t, BYTE, "byte")
SKERRY_PACKED(std::int32_t, INT32, "int32")
SKERRY_PACKED(float, FLOAT32, "float32")
SKERRY_PACKED(double, FLOAT64, "float64")
SKERRY_PACKED(Vector2, VECTOR2, "vector2")
SKERRY_PACKED(Vector3, VECTOR3, "vector3")
SKERRY_PACKED(Color, COLOR, "color")
#undef SKERRY_PACKED

Variant Variant::empty(GDExtensionVariantType type) {
  Variant made;
  GDExtensionCallError error{};
  callGodot<GDExtensionInterfaceVariantConstruct>("variant_construct", type, &made.storage_,
                                                  nullptr, 0, &error);
  return made;
}

Variant Variant::packed(GDExtensionVariantType type, const char* indexer,
                        std::span<const std::byte> bytes, std::size_t count) {
  Variant made = empty(type);
  if (count == 0) return made;
  const Variant size(static_cast<std::int64_t>(count));
  if (made.call("resize", &size).number() != 0) throw std::runtime_error("out of memory");
  // Godot would copy an array that had two owners before it let us write to it.
  Storage array = made.typed(type);
  made = {};
  std::memcpy(callGodot<Indexer>(indexer, &array, 0), bytes.data(), bytes.size());
  made = Variant(type, &array);
  destroy(type, array);
  return made;
}

Variant Variant::array(std::span<const Variant> items) {
  Variant made = empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
  for (const Variant& item : items) made.call("append", &item);
  return made;
}

Variant Variant::dictionary(std::initializer_list<Entry> entries) {
  Variant made = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
  for (const auto& [name, value] : entries) {
    const Variant key(name);
    GDExtensionBool isValid = 0;
    callGodot<GDExtensionInterfaceVariantSet>("variant_set", &made.storage_, &key.storage_,
                                              &value.storage_, &isValid);
  }
  return made;
}

GDExtensionVariantType Variant::type() const {
  return callGodot<GDExtensionInterfaceVariantGetType>("variant_get_type", &storage_);
}

Storage Variant::typed(GDExtensionVariantType wanted) const {
  if (type() != wanted) throw std::runtime_error("an argument has the wrong type");
  Storage value{};
  callGodot<GDExtensionInterfaceGetVariantToTypeConstructor>("get_variant_to_type_constructor",
                                                             wanted)(&value, &storage_);
  return value;
}

double Variant::number() const {
  if (type() == GDEXTENSION_VARIANT_TYPE_INT)
    return static_cast<double>(static_cast<std::int64_t>(typed(GDEXTENSION_VARIANT_TYPE_INT)[0]));
  double value = 0;
  std::memcpy(&value, typed(GDEXTENSION_VARIANT_TYPE_FLOAT).data(), sizeof value);
  return value;
}

std::string Variant::text() const {
  const std::vector<std::uint8_t> utf8 = call("to_utf8_buffer").bytes();
  return {utf8.begin(), utf8.end()};
}

template <typename Element>
std::vector<Element> Variant::unpacked(GDExtensionVariantType type, const char* indexer) const {
  std::vector<Element> values(static_cast<std::size_t>(call("size").number()));
  Storage array = typed(type);
  if (!values.empty())
    std::memcpy(values.data(), callGodot<Indexer>(indexer, &array, 0),
                std::span(values).size_bytes());
  destroy(type, array);
  return values;
}

std::vector<std::uint8_t> Variant::bytes() const {
  return unpacked<std::uint8_t>(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
                                "packed_byte_array_operator_index_const");
}

std::vector<double> Variant::doubles() const {
  return unpacked<double>(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY,
                          "packed_float64_array_operator_index_const");
}

Variant Variant::call(const char* method, const Variant* argument) const {
  const GDExtensionConstVariantPtr given = argument == nullptr ? nullptr : &argument->storage_;
  Variant result;
  GDExtensionCallError error{};
  callGodot<GDExtensionInterfaceVariantCall>("variant_call", &storage_, Name(method).get(), &given,
                                             given == nullptr ? 0 : 1, &result.storage_, &error);
  if (error.error != GDEXTENSION_CALL_OK)
    throw std::runtime_error("an argument has the wrong type");
  return result;
}

void Variant::copyTo(GDExtensionVariantPtr destination) const {
  callGodot<GDExtensionInterfaceVariantDestroy>("variant_destroy", destination);
  callGodot<GDExtensionInterfaceVariantNewCopy>("variant_new_copy", destination, &storage_);
}

}  // namespace skerry::godot
