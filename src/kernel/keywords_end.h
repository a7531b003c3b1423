#undef precise
#undef KERNEL
#undef UNROLL
#undef UNUSED
#undef BIND_ARGS
#undef CONTEXT
#undef WITH_CONTEXT
#undef TABLE8
