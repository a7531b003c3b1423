// Registers the class SkerryNative, which only the add-on's own scripts use. Its methods are those
// of nativeMethods(). One that fails returns its message as a String, and none returns one
// otherwise.

#include <stdexcept>

#include "native_world.h"

namespace skerry::godot {
namespace {

GDExtensionClassLibraryPtr library = nullptr;
constexpr const char* className = "SkerryNative";
constexpr const char* parentName = "RefCounted";

GDExtensionObjectPtr createInstance(void* /*classData*/) {
  GDExtensionObjectPtr object = callGodot<GDExtensionInterfaceClassdbConstructObject>(
      "classdb_construct_object", Name(parentName).get());
  callGodot<GDExtensionInterfaceObjectSetInstance>("object_set_instance", object,
                                                   Name(className).get(), new NativeWorld);
  return object;
}

void freeInstance(void* /*classData*/, GDExtensionClassInstancePtr instance) {
  delete static_cast<NativeWorld*>(instance);
}

void callMethod(void* methodData, GDExtensionClassInstancePtr instance,
                const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                GDExtensionVariantPtr result, GDExtensionCallError* error) {
  error->error = GDEXTENSION_CALL_OK;
  const NativeMethod& method = *static_cast<const NativeMethod*>(methodData);
  try {
    if (count < method.leastArguments) throw std::runtime_error("too few arguments");
    const std::vector<Variant> arguments(given, given + count);
    method.run(*static_cast<NativeWorld*>(instance), arguments).copyTo(result);
  } catch (const std::bad_alloc&) {
    Variant("out of memory").copyTo(result);
  } catch (const std::exception& failure) {
    Variant(failure.what()).copyTo(result);
  }
}

// As taking any arguments, so that Godot always passes Variants.
void registerMethod(const NativeMethod& method) {
  constexpr std::uint32_t nilMeansAnyType = 1U << 17;
  Name name(method.name);
  Storage blank{};
  GDExtensionPropertyInfo result{
      GDEXTENSION_VARIANT_TYPE_NIL, &blank, &blank, 0, &blank, nilMeansAnyType};
  GDExtensionClassMethodInfo info{};
  info.name = name.get();
  info.method_userdata = const_cast<NativeMethod*>(&method);
  info.call_func = callMethod;
  info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG;
  info.has_return_value = 1;
  info.return_value_info = &result;
  callGodot<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>(
      "classdb_register_extension_class_method", library, Name(className).get(), &info);
}

void initialize(void* /*userData*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GDExtensionClassCreationInfo2 info{};
  info.is_exposed = 1;
  info.create_instance_func = createInstance;
  info.free_instance_func = freeInstance;
  callGodot<GDExtensionInterfaceClassdbRegisterExtensionClass2>("classdb_register_extension_class2",
                                                                library, Name(className).get(),
                                                                Name(parentName).get(), &info);
  for (const NativeMethod& method : nativeMethods()) registerMethod(method);
}

void deinitialize(void* /*userData*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  callGodot<GDExtensionInterfaceClassdbUnregisterExtensionClass>(
      "classdb_unregister_extension_class", library, Name(className).get());
}

}  // namespace
}  // namespace skerry::godot

#ifdef _WIN32
#define SKERRY_ENTRY __declspec(dllexport)
#else
#define SKERRY_ENTRY __attribute__((visibility("default")))
#endif

extern "C" SKERRY_ENTRY GDExtensionBool
skerry_godot_start(GDExtensionInterfaceGetProcAddress lookUp, GDExtensionClassLibraryPtr library,
                   GDExtensionInitialization* initialization) {
  namespace godot = skerry::godot;
  godot::connectToGodot(lookUp);
  godot::library = library;
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, godot::initialize,
                     godot::deinitialize};
  return 1;
}
