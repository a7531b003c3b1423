#include "engine/kernel/grid/river_table.inl"
