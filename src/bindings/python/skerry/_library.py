"""skerry.h in ctypes, which releases the GIL for the length of every call."""

from __future__ import annotations

import sys
from concurrent.futures import CancelledError
from ctypes import (CDLL, CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_float, c_int,
                    c_int32, c_size_t, c_void_p)
from itertools import count, takewhile
from pathlib import Path
from typing import Any, Callable


class CImage(Structure):
    _fields_ = [("width", c_int32), ("height", c_int32), ("values", c_void_p),
                ("in_metres", c_int32)]


class CHit(Structure):
    _fields_ = [("position", c_double * 3), ("distance", c_double), ("normal", c_float * 3),
                ("found", c_int32)]


LoadImage = CFUNCTYPE(c_int, c_void_p, c_char_p, POINTER(CImage))
ReadFile = CFUNCTYPE(c_int, c_void_p, c_char_p, POINTER(c_void_p), POINTER(c_size_t))
IsCancelled = CFUNCTYPE(c_int, c_void_p)


class COptions(Structure):
    _fields_ = [("size", c_size_t), ("cache_bytes", c_size_t), ("load_image", LoadImage),
                ("user_data", c_void_p), ("read_file", ReadFile),
                ("overrides", POINTER(c_char_p)), ("override_count", c_size_t)]


def _load() -> CDLL:
    file = {"win32": "skerry.dll", "darwin": "libskerry.dylib"}.get(sys.platform, "libskerry.so")
    try:
        library = CDLL(str(Path(__file__).with_name(file)))
    except OSError as error:
        raise ImportError(f"Skerry needs the wheel for this platform: {error}") from error

    world = pointer = c_void_p
    box = [c_double] * 4
    channels = [POINTER(c_char_p), c_int32]
    grid = [c_double, c_double, c_double, c_int32, c_int32]
    signatures: dict[str, list[Any]] = {
        # The result, then the arguments.
        "last_error": [c_char_p],
        "version": [c_char_p],
        "world_create_with_options": [world, c_char_p, POINTER(COptions), c_char_p, c_size_t],
        "world_destroy": [None, world],
        "world_recipe": [c_char_p, world],
        "preset_name": [c_char_p, c_int32],
        "sample_channels": [c_int, world, *channels, *grid, c_double, pointer],
        "sample_channels_at": [c_int, world, *channels, pointer, c_size_t, c_double, pointer],
        "sample_normals": [c_int, world, pointer, c_size_t, pointer],
        "prepare_detail": [c_int, world, *box, c_double, IsCancelled, pointer],
        "cast_ray": [c_int, world, pointer, pointer, c_double, POINTER(CHit)],
        "height_bounds": [c_int, world, *box, POINTER(c_double), POINTER(c_double)],
        "scatter": [c_int, world, *box, pointer, c_size_t, POINTER(c_size_t)],
        "scatter_layer_id": [c_char_p, world, c_int32],
        "channel_name": [c_char_p, world, c_int32],
        "channel_range": [c_int, world, c_char_p, POINTER(c_double), POINTER(c_double)],
        "biome_name": [c_char_p, c_int32],
    }
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, "skerry_" + name)
        function.restype, function.argtypes = result, arguments
    return library


c = _load()


def last_error() -> str:
    message: bytes = c.skerry_last_error()
    return message.decode(errors="replace")


def check(status: int) -> None:
    """Raises the exception that stands for a status other than SKERRY_OK."""
    if status != 0:
        raise {2: ValueError, 3: CancelledError}.get(status, RuntimeError)(last_error())


def c_text(text: str, what: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"{what} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise ValueError(f"{what} has a null character")
    return text.encode()


def doubles(**numbers: float) -> list[c_double]:
    """Converts arguments, so that a wrong one is reported by its name, not its place in C."""
    converted = []
    for name, number in numbers.items():
        try:
            converted.append(c_double(number))
        except TypeError:
            raise TypeError(f"{name} must be a number, not {type(number).__name__}") from None
    return converted


def names(name_at: Callable[[int], bytes]) -> tuple[str, ...]:
    """Reads one of the library's lists, which end with a null."""
    return tuple(name.decode() for name in takewhile(bool, map(name_at, count())))


PRESETS = names(c.skerry_preset_name)
"""The names that `World` takes in place of a recipe."""

BIOMES = names(c.skerry_biome_name)
"""The name of each id in the "biome" channel."""
