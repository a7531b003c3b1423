"""The terrain of a Skerry recipe, with the same bits as the program exports.

    world = skerry.World("alps")
    heights = world.grid("height", x0=0, y0=1024, step=4, width=257, height=257)

Lengths are metres; x is east and y is north, within 1e9 m of the origin.
"""

from . import _library
from ._images import Image
from ._library import BIOMES, PRESETS
from ._results import Hit, ItemKind
from ._world import World

__all__ = ["BIOMES", "PRESETS", "Hit", "Image", "ItemKind", "World"]
__version__: str = _library.c.skerry_version().decode()
