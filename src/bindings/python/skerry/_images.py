"""Hands the library the images that a recipe names."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import CImage, LoadImage, ReadFile


class Image(NamedTuple):
    """The pixels of an image layer, north row first. NaN or a mask marks those with no data.

    Unless they are `in_metres`, the layer maps them to its `low` and `high`: floats from 0 to 1,
    and uint8 or uint16 over the whole of the type's range.
    """

    values: ArrayLike
    in_metres: bool


def _pixels(image: Image, path: str) -> NDArray[np.float32]:
    if not isinstance(image, Image):
        raise TypeError(f'load_image gave {type(image).__name__} for "{path}", not a skerry.Image')
    values = np.asanyarray(image.values)
    if values.ndim != 2 or values.dtype.kind not in "biuf":
        raise ValueError(f'the image "{path}" must be rows of numbers, one for each pixel, '
                         f"not {values.dtype} of shape {values.shape}")
    if not image.in_metres and values.dtype.kind in "iu":
        if values.dtype.kind == "i" or values.itemsize > 2:
            raise ValueError(f'the image "{path}" is {values.dtype}, which has no black and white: '
                             "give floats from 0 to 1, uint8 or uint16, or set in_metres")
        values = values / np.iinfo(values.dtype).max
    pixels = np.array(values, np.float32, order="C")
    if isinstance(values, np.ma.MaskedArray):
        pixels[values.mask] = np.nan
    return pixels


class Callbacks:
    """The callbacks of one creation. An exception cannot cross C, so it waits in `error`."""

    def __init__(self) -> None:
        self.error: BaseException | None = None
        # The library reads this after the callback has returned.
        self._lent: object = None

    def loading(self, load_image: Callable[[str], Image]) -> Any:
        def lend(path: str, image: Any) -> None:
            given = load_image(path)
            self._lent = pixels = _pixels(given, path)
            height, width = pixels.shape
            image[0] = CImage(width, height, pixels.ctypes.data, bool(given.in_metres))

        return LoadImage(self._guarded(lend))

    def reading(self, read_file: Callable[[str], bytes]) -> Any:
        def lend(path: str, address: Any, size: Any) -> None:
            self._lent = contents = np.frombuffer(read_file(path), np.uint8)
            address[0], size[0] = contents.ctypes.data, contents.size

        return ReadFile(self._guarded(lend))

    def _guarded(self, lend: Callable[..., None]) -> Callable[..., int]:
        def callback(_: None, path: bytes, *outputs: Any) -> int:
            try:
                lend(path.decode(), *outputs)
            except BaseException as error:
                self.error = error
                return 1
            return 0

        return callback
