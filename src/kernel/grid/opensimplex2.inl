#include "kernel/grid/skewed_lattice.inl"
