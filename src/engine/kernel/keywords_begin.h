// The words that let a kernel text compile as C++. keywords_end.h takes them back.
// shaders/compute/prelude.glsl gives them their GLSL meanings.
#define precise
#if defined(_MSC_VER)
#define KERNEL __forceinline
#define UNROLL
#else
#define KERNEL inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")
#endif
#define UNUSED(name)
#define BY_REFERENCE(Type) const Type&
#define BIND_ARGS
#define CONTEXT [[maybe_unused]] const Site &at, [[maybe_unused]] const Args &args
#define WITH_CONTEXT at, args
#define TABLE8(name, ...) alignas(64) inline constexpr float name[maxLanes] = {__VA_ARGS__}
