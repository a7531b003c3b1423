"""What queries return, besides arrays of values."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

import numpy as np


class Hit(NamedTuple):
    """Where a ray met the ground. Triples are (east, north, up)."""

    position: tuple[float, float, float]
    distance: float
    normal: tuple[float, float, float]


class ItemKind(IntEnum):
    """The `kind` of an item from `World.scatter`."""

    TREE = 0
    ROCK = 1


# skerry_item. Alignment pads it over the reserved field at its end.
ITEM = np.dtype([("x", "f8"), ("y", "f8"), ("id", "u8"), ("height", "f4"), ("size", "f4"),
                 ("heading", "f4"), ("kind", "i4"), ("biome", "i4"), ("layer", "i4"),
                 ("rank", "f4")], align=True)
