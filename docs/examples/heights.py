#!/usr/bin/env python3
"""Prints a grid of a recipe's heights, north row first.

    skerry recipe landmass > world.json
    python3 heights.py world.json

For a library that is not installed, put its folder in LD_LIBRARY_PATH.
"""

import sys
from ctypes import (CDLL, POINTER, c_char_p, c_double, c_float, c_int32, c_size_t, c_void_p,
                    create_string_buffer)
from pathlib import Path

skerry = CDLL("libskerry.so.0")
skerry.skerry_world_create.argtypes = [c_char_p, c_char_p, c_size_t]
skerry.skerry_world_create.restype = c_void_p
skerry.skerry_world_destroy.argtypes = [c_void_p]
skerry.skerry_sample_grid.argtypes = [c_void_p, c_char_p, c_double, c_double, c_double,
                                      c_int32, c_int32, POINTER(c_float)]
skerry.skerry_last_error.restype = c_char_p


def heights(recipe: bytes, west: float, north: float, step: float, side: int) -> list[list[float]]:
    error = create_string_buffer(256)
    world = skerry.skerry_world_create(recipe, error, len(error))
    if not world:
        raise ValueError(error.value.decode())
    try:
        out = (c_float * (side * side))()
        if skerry.skerry_sample_grid(world, b"height", west, north, step, side, side, out) != 0:
            raise ValueError(skerry.skerry_last_error().decode())
        return [out[row * side:(row + 1) * side] for row in range(side)]
    finally:
        skerry.skerry_world_destroy(world)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: heights.py RECIPE.json")
    for line in heights(Path(sys.argv[1]).read_bytes(), west=-100, north=100, step=100, side=3):
        print(*line)
