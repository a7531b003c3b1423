import json
import statistics

import wine
from driver import WindowTest, layer, layer_ids, run_skerry


class Editing(WindowTest):
    def test_walk_drag_a_slider_and_export(self):
        window = self.open()
        before = window.picture()
        window.send("keydown", "w")
        window.wait(lambda state: state["center"][1] > 500)
        window.send("keyup", "w")
        self.assertEqual(window.settle()["center"][0], 0)
        walked = window.picture()
        self.assertNotEqual(walked, before)

        window.drag("amplitude", (30, 0))
        state = window.settle()
        amplitude = layer(state, "hills")["amplitude"]
        self.assertGreater(amplitude, 400)
        self.assertEqual(state["undo_steps"], 1)
        self.assertNotEqual(window.picture(), walked)

        window.click("Export")
        window.choose("Size", "257 × 257")
        window.click("Start export")
        window.box("export report")
        expected = self.folder / "expected.png"
        run_skerry("export", self.recipe, "--set", f"hills.amplitude={amplitude}", "--size", 257,
                   "-o", expected)
        self.assertEqual((self.work / "hills.png").read_bytes(), expected.read_bytes())

    def test_the_map_follows_a_slider_before_it_is_let_go(self):
        window = self.open()
        before = window.picture()
        x, y = window.place("wavelength")
        window.move((x, y))
        window.send("mousedown", 1)
        window.move((x - 20, y))
        window.settle(lambda state: layer(state, "hills")["wavelength"] < 3000)
        self.assertNotEqual(window.picture(), before)

    def test_after_a_storm_of_edits_the_map_is_that_of_the_last_recipe(self):
        window = self.open()
        x, y = window.place("wavelength")
        window.move((x, y))
        window.send("mousedown", 1)
        moves = [word for i in range(1000)
                 for word in ("mousemove", *self.display.on_screen((x - 30 + i * 7 % 41, y)))]
        # Windows merges the moves that a program has not yet read.
        window.send(*moves, "mouseup", 1, events=2 if wine.LAUNCHERS else 1001)
        window.key("ctrl+s")
        window.settle(lambda state: not state["modified"] and not state["notices"])
        after_storm = window.picture()
        window.kill()
        self.assertEqual(self.open().picture(), after_storm)

    def test_typed_values_are_checked_and_can_be_reset_and_undone(self):
        window = self.open()
        window.enter("wavelength", "1.5 km")
        window.settle(lambda state: layer(state, "hills")["wavelength"] == 1500)
        window.enter("octaves", "900")
        state = window.settle(lambda state: state["notices"])
        self.assertIn("octaves", state["notices"][0])
        self.assertEqual(layer(state, "hills")["octaves"], 3)

        window.click("reset:wavelength")
        window.settle(lambda state: "reset:wavelength" not in state["controls"])
        window.key("ctrl+z")
        window.settle(lambda state: layer(state, "hills")["wavelength"] == 1500)
        window.key("ctrl+z")
        window.settle(lambda state: not state["modified"])
        window.key("ctrl+shift+z")
        window.settle(lambda state: layer(state, "hills")["wavelength"] == 1500)

    def test_layers_are_added_reordered_muted_and_deleted(self):
        window = self.open()
        window.choose("Add", "Curve")
        window.settle(lambda state: layer_ids(state) == ["hills", "curve", "lift"])
        window.drag("layer:lift", (0, -80))
        window.settle(lambda state: layer_ids(state) == ["lift", "hills", "curve"])
        window.click("mute:lift")
        window.settle(lambda state: not layer(state, "lift")["enabled"])
        window.click("layer:curve", button=3)
        window.click("row:Delete layer")
        self.assertEqual(layer_ids(window.settle()), ["lift", "hills"])

    def test_a_broken_recipe_shows_its_error_over_the_last_good_map(self):
        window = self.open()
        before = window.picture()
        window.choose("Add", "Rivers")
        state = window.settle(lambda state: "problem" in state["controls"])
        self.assertIn("islands", state["problem"])
        self.assertEqual(window.picture()[-100_000:], before[-100_000:])
        window.key("ctrl+z")
        window.settle(lambda state: "problem" not in state["controls"])

    def test_rivers_on_bare_noise_offer_to_add_watersheds(self):
        window = self.open()
        window.enter("amplitude", "90")
        window.choose("Add", "Rivers")
        window.click("Add watersheds")
        state = window.settle(lambda state: "problem" not in state["controls"])
        self.assertEqual(layer_ids(state), ["hills", "watersheds", "rivers", "lift"])

        pictures = [window.picture()]
        for overlay in "River network", "Basins":
            window.choose("Overlays", overlay)
            window.key("Escape")
            pictures.append(window.picture())
        self.assertEqual(len(set(pictures)), len(pictures))

    def test_awkward_labels_are_drawn_whole_and_keep_their_rows_apart(self):
        def row_after_labelling(label):
            layers = [{**entry, "label": label} for entry in self.RECIPE["layers"]]
            recipe = self.work / ("%s ##%n 'a'.json" if wine.LAUNCHERS else "%s ##%n \"a\".json")
            recipe.write_text(json.dumps({**self.RECIPE, "layers": layers}))
            window = self.open(recipe)
            window.click("layer:lift")
            window.click("mute:hills")
            state = window.settle(lambda state: not layer(state, "hills")["enabled"])
            self.assertTrue(layer(state, "lift")["enabled"])
            window.click("layer:lift")
            window.move((2, 2))
            window.key("ctrl+s")
            window.settle(lambda state: not state["modified"])
            self.assertEqual(json.loads(recipe.read_text())["layers"][1]["label"], label)
            pixels = self.display.pixels(window.box("layer:lift"))
            window.kill()
            return pixels

        # Dear ImGui hides what follows ## in a label.
        self.assertNotEqual(row_after_labelling("%s%n/\"##a"), row_after_labelling("%s%n/\"##b"))

    def test_the_list_scrolls_to_a_new_layer(self):
        layers = [{"id": f"lift{n}", "type": "constant"} for n in range(30)]
        self.recipe.write_text(json.dumps({**self.RECIPE, "layers": layers}))
        window = self.open()
        window.click("World")
        window.choose("Add", "Curve")
        state = window.settle(lambda state: state["selected"] == "curve")
        self.assertEqual(layer_ids(state)[-1], "curve")
        self.assertLess(window.box("layer:curve")[3], self.screen_size[1])
        window.click("mute:curve")
        window.settle(lambda state: not layer(state, "curve")["enabled"])

    def test_a_curve_and_a_palette_are_edited_by_hand(self):
        window = self.open("landmass")
        window.click("layer:range")
        points = layer(window.settle(), "range")["points"]
        window.drag("point:2", (0, -20))
        dragged = layer(window.settle(), "range")["points"]
        self.assertGreater(dragged[2][1], points[2][1])
        window.click("point:1", button=3)
        window.settle(lambda state: len(layer(state, "range")["points"]) == len(points) - 1)

        window.click("layer:biomes")
        window.enter("band 0.top", 150)
        window.click("band 0.color")
        window.enter("hex", "#102030")
        bands = layer(window.settle(), "biomes")["bands"]
        self.assertEqual([band["top"] for band in bands[:3]], [150, 150, 300])
        self.assertEqual(bands[0]["color"], "#102030")

    def test_a_site_is_dragged_into_place_and_levelled(self):
        window = self.open()
        window.choose("Add", "Shape")
        window.choose("kind", "Flatten")
        window.drag("handle:shape.center", (60, -40))
        state = window.settle()
        x, y = layer(state, "shape")["center"]
        pixel = state["metres_per_pixel"]
        self.assertAlmostEqual(x, 60 * pixel, delta=pixel)
        self.assertAlmostEqual(y, 40 * pixel, delta=pixel)
        self.assertEqual(state["center"], [0, 0])

        window.click("Level with the ground")
        step = layer(state, "shape")["radius"] / 3
        site = [f"{x + i * step},{y + j * step}"
                for i in range(-3, 4) for j in range(-3, 4) if i * i + j * j <= 9]
        lines = run_skerry("sample", self.recipe, "--at", *site).splitlines()
        ground = statistics.median(json.loads(line)["height"] for line in lines)
        window.settle(lambda state: layer(state, "shape")["elevation"] == round(ground))
        window.move(window.place("handle:shape.center"))
        window.settle(lambda state: state["probe"]["height"] == round(ground))

    def test_the_export_region_is_moved_and_resized_on_the_map(self):
        window = self.open()
        window.drag("handle:region.se", (-100, -100))
        state = window.settle()
        region, pixel = state["recipe"]["region"], state["metres_per_pixel"]
        self.assertAlmostEqual(region["extent"], 8000 - 100 * pixel, delta=2 * pixel)
        self.assertEqual(region["center"][0] - region["extent"] / 2, -4000)
        window.drag("handle:region", (50, 0))
        moved = window.settle()["recipe"]["region"]
        self.assertAlmostEqual(moved["center"][0], region["center"][0] + 50 * pixel, delta=pixel)
        self.assertEqual(moved["extent"], region["extent"])
        window.drag("handle:region.rotation", (-60, 0))
        turned = window.settle()["recipe"]["region"]
        self.assertLess(turned["rotation"], -3)
        self.assertEqual(turned["center"], moved["center"])

    def test_the_rotation_knob_takes_its_stalk_away_with_it(self):
        window = self.open()
        x, y = window.place("handle:region.rotation")
        stalk = (x - 3, y + 14, x + 3, y + 24)
        with_knob = self.display.pixels(stalk)
        window.click("tool:Land")
        window.settle(lambda state: "handle:region.rotation" not in state["controls"])
        self.assertNotEqual(self.display.pixels(stalk), with_knob)

    def test_a_seed_and_a_preset_are_picked_from_their_pictures(self):
        window = self.open()
        window.click("Browse seeds…")
        pictures = {self.display.pixels(window.box(f"picture:{i}"))[:50_000] for i in range(12)}
        self.assertEqual(len(pictures), 12)
        window.click("pick:9")
        window.settle(lambda state: state["recipe"]["seed"] == 9)

        window.click("Presets")
        window.click("pick:Perlin")
        window.click("Don't save")
        self.assertEqual(window.settle()["recipe"], json.loads(run_skerry("recipe", "perlin")))
