"""Turns each way of giving a recipe, and changes to it, into the text that the library takes."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import Any, Mapping, NamedTuple, Union

import numpy as np

from ._library import PRESETS, c_text

Recipe = Union[str, "os.PathLike[str]", Mapping[str, Any]]

# A recipe may open with comments.
_JSON_TEXT = re.compile(r"\ufeff?\s*(\{|/[/*].*\{)", re.DOTALL)


class Source(NamedTuple):
    text: str
    file: Path | None = None

    def folder(self) -> Path:
        """Where the paths of its images start."""
        return (self.file.parent if self.file else Path()).absolute()


def source_of(recipe: Recipe) -> Source:
    if isinstance(recipe, Mapping):
        return Source(_to_json(recipe))
    if not isinstance(recipe, (str, os.PathLike)):
        raise TypeError("the recipe must be a preset's name, a path, JSON text or a dict, "
                        f"not {type(recipe).__name__}")
    if isinstance(recipe, str):
        if _JSON_TEXT.match(recipe):
            return Source(recipe.lstrip("\ufeff"))
        # As in the program, a file comes before a preset of the same name, and a folder does not.
        if recipe.lower() in PRESETS and not os.path.isfile(recipe):
            return Source(recipe)
        if not os.path.exists(recipe):
            raise FileNotFoundError(f'there is no file or preset named "{recipe}"; '
                                    f"the presets are {', '.join(PRESETS)}")
    file = Path(recipe)
    try:
        return Source(file.read_text(encoding="utf-8-sig"), file)
    except UnicodeDecodeError:
        raise ValueError(f'"{file}": a recipe is JSON saved as UTF-8, and this is not') from None


def assignments(seed: int | None, overrides: Mapping[str, Any]) -> list[bytes]:
    if not isinstance(overrides, Mapping):
        raise TypeError('overrides must be a dict, such as {"world.sea_level": 20}')
    changes = dict(overrides) if seed is None else {**overrides, "seed": seed}
    return [c_text(f"{key}={_to_json(value)}", "an override") for key, value in changes.items()]


def read_from(folder: Path, path: str) -> bytes:
    return (folder / path).read_bytes()


def _to_json(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False)


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a recipe cannot hold a value of type {type(value).__name__}")
