"""Arrays, rays and items. frozen_hashes.py checks the bits of single channels."""

from __future__ import annotations

import os
import unittest
from pathlib import Path
from typing import Any, Callable

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import skerry

PLAIN = {"type": "constant", "value": 40}
ROCKS = {"id": "stones", "type": "scatter", "output": "stones", "kind": "rock", "spacing": 2,
         "density": 1, "patchiness": 0, "habitat": "anywhere"}


class Sampling(unittest.TestCase):
    world = skerry.World("mountains")
    # The places of grid(..., 100, 50, 10, 5, 3).
    places = np.stack(np.meshgrid([100, 110, 120, 130, 140], [50, 40, 30]), axis=-1)

    def test_a_grid_is_rows_from_the_north(self) -> None:
        rows = self.world.grid("height", 100, 50, 10, 5, 3)
        self.assertEqual((rows.shape, rows.dtype), ((3, 5), np.float32))
        self.assertEqual(len(np.unique(rows)), 15)
        assert_array_equal(rows, self.world.points("height", self.places))
        self.assertEqual(rows[2, 1], self.world.points("height", (110, 30)))

    def test_a_list_of_channels_adds_a_first_axis(self) -> None:
        wanted = ["slope", "height"]
        singly = [self.world.grid(channel, 100, 50, 10, 5, 3) for channel in wanted]
        assert_array_equal(self.world.grid(wanted, 100, 50, 10, 5, 3), singly)
        assert_array_equal(self.world.points(wanted, self.places), singly)

    def test_points_may_have_any_layout(self) -> None:
        rows = self.world.grid("height", 100, 50, 10, 5, 3)
        turned = self.places.astype(float).transpose(1, 0, 2)[::-1]
        assert_array_equal(self.world.points("height", turned), rows.T[::-1])
        assert_array_equal(self.world.points("height", self.places.astype(">f8")), rows)

    def test_normals_are_the_three_channels(self) -> None:
        parts = self.world.points(["normal_x", "normal_y", "normal_z"], self.places)
        assert_array_equal(self.world.normals(self.places), np.moveaxis(parts, 0, -1))

    def test_detail_reaches_grids_and_points_alike(self) -> None:
        coarse = self.world.grid("height", 100, 50, 10, 5, 3, detail=500)
        assert_array_equal(coarse, self.world.points("height", self.places, detail=500))
        with self.assertRaisesRegex(ValueError, "detail.*-7"):
            self.world.grid("height", 100, 50, 10, 5, 3, detail=-7)
        with self.assertRaisesRegex(ValueError, "detail.*-7"):
            self.world.points("height", self.places, detail=-7)

    def test_nothing_asked_gives_empty_arrays(self) -> None:
        self.assertEqual(self.world.grid("height", 0, 0, 1, 0, 4).shape, (4, 0))
        self.assertEqual(self.world.grid([], 0, 0, 1, 2, 4).shape, (0, 4, 2))
        self.assertEqual(self.world.points("height", []).shape, (0,))
        self.assertEqual(self.world.normals([]).shape, (0, 3))

    def test_names_are_listed(self) -> None:
        self.assertEqual(self.world.channels[0], "height")
        self.assertIn("normal_z", self.world.channels)
        recorded = Path(os.environ["SKERRY_FROZEN"], "biomes.txt").read_text().splitlines()
        self.assertEqual(skerry.BIOMES, tuple(recorded))

    def test_a_bad_argument_names_its_fault(self) -> None:
        world: Any = self.world
        faults: list[tuple[Callable[[], object], type[Exception], str]] = [
            (lambda: world.grid("hieght", 0, 0, 1, 2, 2), ValueError, "hieght"),
            (lambda: world.grid("height\0s", 0, 0, 1, 2, 2), ValueError, "null character"),
            (lambda: world.grid("height", 0, 0, -1, 2, 2), ValueError, "step"),
            (lambda: world.grid("height", 0, 0, 1, -2, 2), ValueError, "width.*-2"),
            (lambda: world.grid("height", 0, 0, 1, 0, 2**32), ValueError, "height.*4294967296"),
            (lambda: world.grid("height", 0, 0, 1, 2.5, 2), TypeError, "width.*float"),
            (lambda: world.grid("height", "0", 0, 1, 2, 2), TypeError, "x0.*str"),
            (lambda: world.points("height", [1, 2, 3]), ValueError, r"\(3,\)"),
            (lambda: world.points("height", [np.nan, 0]), ValueError, "nan"),
            (lambda: world.channel_range("hieght"), ValueError, "hieght"),
            (lambda: world.scatter(1, 0, 0, 1), ValueError, "inside out"),
            (lambda: world.prepare(0, 0, 1, 1, detail=-1), ValueError, "detail"),
            (lambda: world.cast_ray((0, 0), (0, 0, 1), 1), ValueError, "origin")]
        for call, kind, words in faults:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                call()


class Physics(unittest.TestCase):
    def test_a_ray_meets_a_plain_where_geometry_says(self) -> None:
        world = skerry.World({"skerry": 2, "layers": [PLAIN]})
        hit = world.cast_ray((10, 20, 100), (2, 3, -6), 1000)
        assert hit is not None
        assert_allclose(hit.position, (30, 50, 40), atol=0.05)
        assert_allclose(hit.distance, 70, atol=0.05)
        assert_allclose(hit.normal, (0, 0, 1), atol=1e-6)
        self.assertIsNone(world.cast_ray((10, 20, 100), (2, 3, -6), 69))

    def test_bounds_hold_the_ground(self) -> None:
        heights = Sampling.world.grid("height", -100, 900, 25, 21, 9)
        low, high = Sampling.world.height_bounds(-100, 700, 400, 900)
        self.assertTrue(low <= heights.min() < heights.max() <= high)


class Scatter(unittest.TestCase):
    world = skerry.World({"skerry": 2, "layers": [PLAIN, ROCKS]})

    def test_items_name_their_kind_and_layer(self) -> None:
        item = self.world.scatter(0, 0, 20, 20)[-1]
        self.assertEqual(item["kind"], skerry.ItemKind.ROCK)
        self.assertEqual(self.world.scatter_layers[item["layer"]], "stones")
        self.assertEqual(item["height"], 40)

    def test_more_than_the_first_guess_are_all_returned(self) -> None:
        whole = self.world.scatter(0, 0, 1500, 1500)
        self.assertGreater(len(whole), 1 << 18)
        halves = [self.world.scatter(west, 0, west + 750, 1500)["id"] for west in (0, 750)]
        assert_array_equal(np.sort(whole["id"]), np.sort(np.concatenate(halves)))
