#include "kernel/grid/square_lattice.inl"
