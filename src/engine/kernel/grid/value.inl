#include "engine/kernel/grid/square_lattice.inl"
