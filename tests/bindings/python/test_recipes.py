"""Each way of giving a recipe, its changes and its images."""

from __future__ import annotations

import json
import os
import pickle
import shutil
import tempfile
import unittest
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from numpy.testing import assert_array_equal
from numpy.typing import NDArray

import skerry

FROZEN = Path(os.environ["SKERRY_FROZEN"])
FLAT = {"skerry": 2, "layers": [{"id": "flat", "label": "höhe", "type": "constant", "value": 12.5}]}
LEVELS = np.array([[0, 65535, 13107], [26214, 39321, 52428]], "<u2")
METRES = [[0, 1000, 200], [400, 600, 800]]


def heights(world: skerry.World) -> NDArray[np.float32]:
    """At the pixels of `picture`."""
    return world.grid("height", -10, 5, 10, 3, 2)


def picture(path: str) -> dict[str, Any]:
    return {"skerry": 2, "layers": [{"type": "image", "path": path, "extent": 20, "raw_width": 3}]}


class InEmptyFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder)

    def save(self, name: str, recipe: object, encoding: str = "utf-8") -> Path:
        file = Path(name)
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(recipe, ensure_ascii=False), encoding)
        return file


class Recipes(InEmptyFolder):
    def test_every_form_gives_the_same_world(self) -> None:
        text = json.dumps(FLAT, ensure_ascii=False)
        forms: list[Any] = [FLAT, text, "\ufeff\r\n" + text, "// Flat.\n" + text,
                            self.save("flät.json", FLAT), "flät.json",
                            self.save("marked.json", FLAT, "utf-8-sig")]
        for form in forms:
            with self.subTest(form):
                world = skerry.World(form)
                assert_array_equal(heights(world), 12.5)
                self.assertEqual(world.recipe["layers"][0]["label"], "höhe")

    def test_a_preset_is_its_frozen_recipe(self) -> None:
        self.assertIn("alps", skerry.PRESETS)
        os.mkdir("Dunes")
        assert_array_equal(heights(skerry.World("Dunes")),
                           heights(skerry.World(FROZEN / "recipes/preset-dunes.json")))

    def test_a_file_comes_before_a_preset(self) -> None:
        self.save("dunes", FLAT)
        assert_array_equal(heights(skerry.World("dunes")), 12.5)

    def test_overrides_take_python_and_numpy_values(self) -> None:
        label = 'a "=" \\ 12'
        changes = {"flat.value": np.float32(3.25), "flat.label": label, "region.center": (1, 2)}
        world = skerry.World(FLAT, seed=2**32 - 1, overrides=changes)
        assert_array_equal(heights(world), 3.25)
        self.assertEqual(world.recipe["seed"], 2**32 - 1)
        self.assertEqual(world.recipe["layers"][0]["label"], label)
        self.assertEqual(world.recipe["region"]["center"], [1, 2])
        assert_array_equal(heights(skerry.World(FLAT, overrides={"flat.enabled": False})), 0)
        self.assertEqual(skerry.World("woodland", seed=0).recipe["seed"], 0)

    def test_a_bad_recipe_names_its_fault(self) -> None:
        typo = {"skerry": 2, "layers": [{"type": "noise", "wavelenght": 5}]}
        faults: list[tuple[Any, type[Exception], str]] = [
            (typo, ValueError, "wavelenght"),
            (self.save("typo.json", typo), ValueError, "typo.json.*wavelenght"),
            ('{"skerry": 2,\n"layers": [}', ValueError, "line 2"),
            (json.dumps(FLAT) + "\0}", ValueError, "null character"),
            (self.save("wide.json", FLAT, "utf-16"), ValueError, "wide.json.*UTF-8"),
            ("alpz", FileNotFoundError, '"alpz".* alps, '),
            (Path("alps"), FileNotFoundError, "alps"),
            ({"layers": {1}}, TypeError, "type set"),
            (7, TypeError, "not int")]
        for recipe, kind, words in faults:
            with self.subTest(recipe), self.assertRaisesRegex(kind, words):
                skerry.World(recipe)

    def test_a_bad_option_names_its_fault(self) -> None:
        faults: list[tuple[dict[str, Any], str]] = [
            ({"seed": -1}, "seed"), ({"seed": 2**32}, "seed"), ({"cache_bytes": -1}, "cache_bytes"),
            ({"overrides": {"world.see_level": 1}}, "see_level"),
            ({"read_file": bytes, "load_image": bytes}, "not both")]
        for options, words in faults:
            with self.subTest(options), self.assertRaisesRegex(ValueError, words):
                skerry.World(FLAT, **options)

    def test_the_package_and_its_library_have_one_version(self) -> None:
        self.assertEqual(skerry.__version__, metadata.version("skerry"))


class Images(InEmptyFolder):
    def assert_is_the_picture(self, world: skerry.World) -> None:
        np.testing.assert_allclose(heights(world), METRES, atol=1e-3)

    def test_are_read_from_beside_the_recipe(self) -> None:
        recipe = self.save("land/world.json", picture("hügel.r16"))
        LEVELS.tofile("land/hügel.r16")
        self.assert_is_the_picture(skerry.World(recipe))

    def test_are_read_from_the_working_directory_for_a_dict(self) -> None:
        shutil.copy(FROZEN / "export.png", "map.png")
        self.assertGreater(np.ptp(heights(skerry.World(picture("map.png")))), 0)

    def test_are_found_again_by_a_pickle_in_another_folder(self) -> None:
        LEVELS.tofile("hill.r16")
        saved = pickle.dumps(skerry.World(picture("hill.r16"), seed=9))
        os.chdir("..")
        world = pickle.loads(saved)
        self.assert_is_the_picture(world)
        self.assertEqual(world.recipe["seed"], 9)

    def test_may_be_given_as_bytes(self) -> None:
        files = {"hill.r16": LEVELS.tobytes()}
        self.assert_is_the_picture(skerry.World(picture("hill.r16"), read_file=files.__getitem__))

    def test_may_be_given_as_arrays_of_any_layout(self) -> None:
        for image in [skerry.Image(LEVELS, False), skerry.Image(LEVELS.astype(">u2"), False),
                      skerry.Image((LEVELS // 257).astype(np.uint8), False),
                      skerry.Image(np.asfortranarray(LEVELS / 65535), False),
                      skerry.Image(METRES, in_metres=True)]:
            with self.subTest(image):
                self.assert_is_the_picture(skerry.World(picture("a"), load_image=lambda _: image))

    def test_have_no_data_under_a_mask(self) -> None:
        values = np.array(METRES).view(np.ma.MaskedArray)
        values[0, 1] = np.ma.masked
        world = skerry.World(picture("a"), load_image=lambda _: skerry.Image(values, True))
        assert_array_equal(heights(world), [[0, 0, 200], METRES[1]])

    def test_that_cannot_be_used_say_why(self) -> None:
        with self.assertRaisesRegex(FileNotFoundError, "lost.png"):
            skerry.World(picture("lost.png"))
        for contents in [b"", b"no picture"]:
            with self.assertRaisesRegex(ValueError, "bad.png"):
                skerry.World(picture("bad.png"), read_file=lambda _: contents)
        with self.assertRaisesRegex(ValueError, r"shape \(2, 2, 3\)"):
            skerry.World(picture("a"), load_image=lambda _: skerry.Image(np.ones((2, 2, 3)), True))
        with self.assertRaisesRegex(ValueError, "set in_metres"):
            skerry.World(picture("a"), load_image=lambda _: skerry.Image(METRES, False))
