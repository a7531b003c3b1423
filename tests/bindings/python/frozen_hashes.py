"""frozen_hashes.py DATA PATTERN: checks the lines of DATA/hashes.txt through the package.

It takes the recipes whose names match the pattern, or all if that is empty. The places and the hash
are those of tests/frozen/checker/check_hashes.cpp.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Iterator

import numpy as np
from numpy.typing import ArrayLike

import skerry

HILLSIDE = (700.3, -900.7, 3.125, 33)
WINDOWS = [(-12000.5, 11000.25, 750, 31), (-4100, 4050.125, 131, 63), HILLSIDE,
           (999991000, -999991000, 500, 17), (-1e9, 1e9, 0.25, 5)]
ERODED_WINDOWS = [(-3100, 3050.125, 97, 63), HILLSIDE, (999999000, -999999000, 50, 17)]
SCATTERED = (np.arange(202, dtype=np.int64) ** 2 * 7919 % 60013 - 30000).reshape(-1, 2) / 8


def lumps(path: str) -> skerry.Image:
    values = (np.arange(1200) ** 2 % 97 / 128).reshape(30, 40)
    values[:8, :6] = np.nan
    return skerry.Image(values, in_metres=path.endswith(".tif"))


def outputs(world: skerry.World, channels: list[str]) -> Iterator[ArrayLike]:
    is_eroded = "sediment" in channels
    for channel in channels:
        yield world.channel_range(channel)
        yield world.points(channel, SCATTERED)
        for west, north, step, side in ERODED_WINDOWS if is_eroded else WINDOWS:
            yield world.grid(channel, west, north, step, side, side)
    for west in (-450.5, 999999000 if is_eroded else 999990000):
        items = world.scatter(west, -west - 700, west + 700, -west)
        yield np.column_stack([items["x"] - west, items["y"] + west, items["id"] % 1000003,
                               items["kind"] + 2 * items["layer"] + 1000 * items["biome"],
                               items["height"], items["size"], items["heading"], items["rank"]])


def hash_of(recipe: Path, channels: list[str]) -> str:
    state = 0xCBF29CE484222325
    for values in outputs(skerry.World(recipe, load_image=lumps, cache_bytes=1 << 30), channels):
        for byte in np.asarray(values, "<f4").tobytes():
            state = (state ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{state:016x}"


def main(data: Path, pattern: str) -> bool:
    lines = [line.split() for line in (data / "hashes.txt").read_text().splitlines()]
    chosen = [words for words in lines if re.fullmatch(pattern or ".*", words[0])]
    matches = 0
    for name, recorded, *channels in chosen:
        found = hash_of(data / "recipes" / f"{name}.json", channels)
        matches += found == recorded
        if found != recorded:
            print(f"{name}: its hash is {found}, not {recorded}")
    print(f"{matches} of {len(chosen)} frozen recipes match")
    return 0 < matches == len(chosen)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2]) else 1)
