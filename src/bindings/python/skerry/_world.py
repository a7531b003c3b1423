"""A compiled recipe, and the questions that it answers."""

from __future__ import annotations

import json
import operator
import weakref
from ctypes import c_char_p, c_double, c_size_t, c_void_p, sizeof
from functools import partial
from typing import Any, Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._cancellation import run_cancellable
from ._images import Callbacks, Image
from ._library import CHit, COptions, c, c_text, check, doubles, last_error, names
from ._recipes import Recipe, assignments, read_from, source_of
from ._results import ITEM, Hit


class World:
    """The terrain of one recipe. It never changes, so any number of threads may share it.

    `recipe` is a preset's name, a path, JSON text or a dict. `seed` replaces its seed, and
    `overrides` its keys, as in {"world.sea_level": 20}. Images are read from beside the recipe's
    file, or else the working directory, unless `read_file` gives the bytes for each path or
    `load_image` the pixels. `cache_bytes` is the most that bakes keep between calls; 0 is 256 MiB.

    A bad recipe or argument raises ValueError, and a file that cannot be read OSError.
    """

    def __init__(self, recipe: Recipe, *, seed: int | None = None,
                 overrides: Mapping[str, Any] | None = None, cache_bytes: int = 0,
                 read_file: Callable[[str], bytes] | None = None,
                 load_image: Callable[[str], Image] | None = None) -> None:
        if read_file is not None and load_image is not None:
            raise ValueError("give read_file or load_image, not both")
        source = source_of(recipe)
        changes = assignments(seed, overrides or {})
        options = COptions(size=sizeof(COptions),
                           cache_bytes=_count("cache_bytes", cache_bytes, 2**63 - 1),
                           overrides=(c_char_p * len(changes))(*changes),
                           override_count=len(changes))
        callbacks = Callbacks()
        if load_image is None:
            read_file = read_file or partial(read_from, source.folder())
            options.read_file = callbacks.reading(read_file)
        else:
            options.load_image = callbacks.loading(load_image)

        prefix = f'"{source.file}": ' if source.file else ""
        text = c_text(source.text, prefix + "the recipe")
        handle = c.skerry_world_create_with_options(text, options, None, 0)
        if not handle:
            raise callbacks.error or ValueError(prefix + last_error())
        self._handle: int = handle
        self._reopen = partial(World, cache_bytes=cache_bytes, read_file=read_file,
                               load_image=load_image)
        # A running method holds `self`, so this cannot overlap one. At exit it could, in a daemon.
        setattr(weakref.finalize(self, c.skerry_world_destroy, handle), "atexit", False)

    def __reduce__(self) -> tuple[Callable[..., World], tuple[dict[str, Any]]]:
        """A copy or a pickle compiles the recipe again, and reads its images again."""
        return self._reopen, (self.recipe,)

    @property
    def recipe(self) -> dict[str, Any]:
        """A copy of the recipe, with overrides applied and every value spelled out."""
        text = c.skerry_world_recipe(self._handle)
        if text is None:
            raise RuntimeError(last_error())
        return dict(json.loads(text))

    @property
    def channels(self) -> tuple[str, ...]:
        """The names of the channels, "height" first."""
        return names(partial(c.skerry_channel_name, self._handle))

    @property
    def scatter_layers(self) -> tuple[str, ...]:
        """The ids of the enabled scatter layers. An item's `layer` is an index into them."""
        return names(partial(c.skerry_scatter_layer_id, self._handle))

    def channel_range(self, channel: str) -> tuple[float, float]:
        """The values that 16-bit exports of the channel map to 0 and 65535."""
        low, high = c_double(), c_double()
        check(c.skerry_channel_range(self._handle, c_text(channel, "a channel"), low, high))
        return low.value, high.value

    def grid(self, channel: str | Sequence[str], x0: float, y0: float, step: float, width: int,
             height: int, *, detail: float = 0) -> NDArray[np.float32]:
        """Rows from north to south: result[j, i] is the value at (x0 + i * step, y0 - j * step).

        A list of channels shares their work, and adds a first axis. Features smaller than `detail`
        metres may be left out; for distant land, pass the step.
        """
        width, height = _count("width", width, 2**31 - 1), _count("height", height, 2**31 - 1)
        return self._sample(c.skerry_sample_channels, channel, (height, width),
                            *doubles(x0=x0, y0=y0, step=step), width, height,
                            *doubles(detail=detail))

    def points(self, channel: str | Sequence[str], xy: ArrayLike, *,
               detail: float = 0) -> NDArray[np.float32]:
        """The values at (x, y) pairs: shape (..., 2) gives (...). Otherwise like `grid`."""
        places = _places(xy)
        return self._sample(c.skerry_sample_channels_at, channel, places.shape[:-1],
                            places.ctypes.data, places.size // 2, *doubles(detail=detail))

    def normals(self, xy: ArrayLike) -> NDArray[np.float32]:
        """Unit normals at (x, y) pairs, as (east, north, up): shape (..., 2) gives (..., 3)."""
        places = _places(xy)
        normals = np.empty((*places.shape[:-1], 3), np.float32)
        check(c.skerry_sample_normals(self._handle, places.ctypes.data, places.size // 2,
                                      normals.ctypes.data))
        return normals

    def scatter(self, west: float, south: float, east: float, north: float) -> NDArray[np.void]:
        """The trees and rocks with west <= x < east and south <= y < north.

        The array's fields are x, y, id, height, size, heading, kind, biome, layer and rank.
        """
        box = doubles(west=west, south=south, east=east, north=north)
        # Too little room means doing the work twice, and pages that are never written cost nothing.
        count = c_size_t(1 << 18)
        while True:
            room = np.empty((count.value, ITEM.itemsize), np.uint8)
            check(c.skerry_scatter(self._handle, *box, room.ctypes.data, len(room), count))
            if count.value <= len(room):
                return room[:count.value].flatten().view(ITEM)

    def cast_ray(self, origin: ArrayLike, direction: ArrayLike, max_distance: float) -> Hit | None:
        """The first ground along a ray, if any. Triples are (east, north, up).

        A ray that starts under the ground meets it at once. Water does not stop a ray.
        """
        start, heading, hit = _triple("origin", origin), _triple("direction", direction), CHit()
        check(c.skerry_cast_ray(self._handle, start.ctypes.data, heading.ctypes.data,
                                *doubles(max_distance=max_distance), hit))
        if not hit.found:
            return None
        (x, y, z), (east, north, up) = hit.position, hit.normal
        return Hit((x, y, z), hit.distance, (east, north, up))

    def height_bounds(self, west: float, south: float, east: float,
                      north: float) -> tuple[float, float]:
        """Heights that the ground inside the box stays between."""
        box = doubles(west=west, south=south, east=east, north=north)
        low, high = c_double(), c_double()
        check(c.skerry_height_bounds(self._handle, *box, low, high))
        return low.value, high.value

    def prepare(self, west: float, south: float, east: float, north: float, *, detail: float = 0,
                is_cancelled: Callable[[], bool] | None = None) -> None:
        """Bakes what sampling inside the box will need. It changes no value.

        Ctrl+C stops it, and so does `is_cancelled` by returning true, which raises
        concurrent.futures.CancelledError. Finished bakes are kept.
        """
        numbers = doubles(west=west, south=south, east=east, north=north, detail=detail)
        run_cancellable(partial(c.skerry_prepare_detail, self._handle, *numbers), is_cancelled)

    def _sample(self, function: Callable[..., int], channel: str | Sequence[str],
                shape: tuple[int, ...], *where: object) -> NDArray[np.float32]:
        wanted = [channel] if isinstance(channel, (str, bytes)) else list(channel)
        count = len(wanted)
        channels = (c_char_p * count)(*(c_text(name, "a channel") for name in wanted))
        values = np.empty(shape if isinstance(channel, str) else (count, *shape), np.float32)
        first = values.ctypes.data
        planes = (c_void_p * count)(*(first + k * values.nbytes // count for k in range(count)))
        check(function(self._handle, channels, count, *where, planes))
        return values


def _count(name: str, number: int, most: int) -> int:
    """ctypes would silently wrap a number that does not fit."""
    try:
        whole = operator.index(number)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {type(number).__name__}") from None
    if not 0 <= whole <= most:
        raise ValueError(f"{name} must be from 0 to {most}, not {whole}")
    return whole


def _places(xy: ArrayLike) -> NDArray[np.float64]:
    places: NDArray[np.float64] = np.require(np.asarray(xy), np.float64, ["C", "A"])
    if places.shape == (0,):
        return places.reshape(0, 2)
    if places.shape[-1:] != (2,):
        raise ValueError(f"xy must be (x, y) pairs, of shape (..., 2), not {places.shape}")
    return places


def _triple(name: str, given: ArrayLike) -> NDArray[np.float64]:
    triple = np.array(given, np.float64)
    if triple.shape != (3,):
        raise ValueError(f"{name} must be (east, north, up), not of shape {triple.shape}")
    return triple
