import json
import os
import subprocess
import time
import unittest

import wine
from driver import SKERRY, WindowTest, layer, run_skerry
from file_drop import copied_text


class Views(WindowTest):
    def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(self):
        window = self.open()
        x, y = window.place("view", 0.3, 0.6)
        window.move((x, y))
        before = window.settle()
        window.click((x, y), button=4, times=3)
        after = window.settle()
        self.assertLess(after["metres_per_pixel"], before["metres_per_pixel"] * 0.6)
        window.drag((x, y), (120, 40))
        for state in after, window.settle():
            for was, now in zip(before["probe"]["at"], state["probe"]["at"]):
                self.assertAlmostEqual(was, now, places=3)

    def test_the_readout_at_the_edge_of_the_world_is_exact(self):
        window = self.open()
        window.key("g")
        window.type("999999 km")
        window.key("Tab")
        window.type("-5e8")
        window.key("Return")
        state = window.settle(lambda state: state["dialog"] == "")
        self.assertEqual(state["center"], [999_999_000, -5e8])
        sample = json.loads(run_skerry("sample", self.recipe, "--at", "999999000,-5e8"))
        self.assertAlmostEqual(state["probe"]["height"], sample["height"], places=3)

    def test_the_height_map_has_north_up_and_the_greys_of_an_export(self):
        window = self.open()
        window.choose("Mode", "Height")
        window.box("legend:height")
        greys = set()
        for across, down in (0.3, 0.25), (0.7, 0.3), (0.4, 0.7), (0.65, 0.6):
            x, y = window.place("view", across, down)
            window.move((x, y))
            height = window.settle()["probe"]["height"]
            window.move((2, 100))
            window.settle()
            # The pointer is on the corner between four pixels.
            grey = sum(self.display.pixels((x - 1, y - 1, x + 1, y + 1))[::4]) / 4
            self.assertAlmostEqual(grey, (height + 500) / 2000 * 255, delta=2)
            greys.add(grey)
        self.assertGreater(max(greys) - min(greys), 20)

    def test_every_mode_and_overlay_draws_something_of_its_own(self):
        window = self.open("board_game")
        pictures = [window.picture()]
        for mode in "Hillshade", "Biomes", "slope":
            window.choose("Mode", mode)
            pictures.append(window.picture())
        for overlay in "Contours", "Steep ground", "Biome borders", "Cells", "High points":
            window.choose("Overlays", overlay)
            window.key("Escape")
            pictures.append(window.picture())
        window.key("k")
        window.box("current chunk")
        pictures.append(window.picture())
        self.assertEqual(len(set(pictures)), len(pictures))

    def test_a_cross_section_runs_along_the_drawn_line(self):
        window = self.open()
        window.key("x")
        window.drag(window.place("view"), (200, 0))
        window.move(window.place("section chart", 0.999))
        state = window.settle()
        self.assertEqual(state["center"], [0, 0])
        self.assertAlmostEqual(state["probe"]["at"][0] / state["metres_per_pixel"], 200, delta=2)

    def test_the_gpu_draws_the_same_map_and_compares_equal(self):
        window = self.open()
        on_cpu = window.picture()
        window.click("GPU")
        window.settle(lambda state: state["backend"] == "gpu")
        self.assertEqual(window.picture(), on_cpu)
        window.click("Compare")
        difference = window.settle(lambda state: "difference" in state)["difference"]
        self.assertGreater(difference["samples"], 100_000)
        self.assertEqual(difference["differing"], 0)

    def test_two_undo_states_are_wiped_and_the_edited_layer_is_picked(self):
        window = self.open()
        window.click("layer:lift")
        window.enter("value", 300)
        window.click("layer:hills")
        window.key("3")
        window.click("Two recipes")
        window.click("Wipe")
        halves = window.picture()
        window.drag("wipe", (150, 0))
        self.assertNotEqual(window.picture(), halves)
        window.click("first differing layer")
        state = window.settle()
        self.assertEqual((state["selected"], state["center"]), ("lift", [0, 0]))

    def test_the_3d_view_follows_edits_and_hands_its_place_to_the_map(self):
        window = self.open(self.recipe, "--view", "3d", size=(900, 560))
        before = window.picture()
        window.enter("amplitude", 900)
        window.settle(lambda state: layer(state, "hills")["amplitude"] == 900)
        self.assertNotEqual(window.picture(), before)
        window.send("keydown", "w")
        window.wait(lambda state: state["center"] != [0, 0])
        window.send("keyup", "w")
        center = window.settle()["center"]
        window.key("1")
        self.assertEqual(window.settle(lambda state: state["view"] == "map")["center"], center)

    def test_a_stored_view_is_one_undo_step_and_is_returned_to(self):
        window = self.open(self.recipe, "--view", "3d", "--set", "camera.center=700,-300",
                           "--set", "camera.distance=900", size=(900, 560))
        self.assertEqual(window.settle()["center"], [700, -300])

        def move_and_choose(row):
            start = window.settle()["center"]
            window.send("keydown", "w")
            window.wait(lambda state: state["center"] != start)
            window.send("keyup", "w")
            center = window.settle()["center"]
            window.choose("Stored view", row)
            return center

        steps = window.settle()["undo_steps"]
        center = move_and_choose("Store this view")
        state = window.settle(lambda state: state["undo_steps"] == steps + 1)
        stored = state["recipe"]["camera"]
        self.assertAlmostEqual(stored["center"][1], center[1], delta=0.01)
        self.assertEqual(stored["distance"], 900)
        move_and_choose("Go to the stored view")
        window.settle(lambda state: state["center"] == stored["center"])

    def test_an_idle_window_draws_nothing(self):
        window = self.open()
        frame = window.settle()["frame"]
        time.sleep(1.5)
        self.assertEqual(window.state()["frame"], frame)


class Machines(WindowTest):
    def test_with_only_opengl_3_3_it_runs_on_the_cpu_and_says_why(self):
        window = self.open(self.recipe, "--backend", "gpu", size=(900, 560),
                           MESA_GL_VERSION_OVERRIDE="3.3", MESA_GLSL_VERSION_OVERRIDE="330")
        window.click("GPU")
        state = window.settle(lambda state: state["notices"])
        self.assertEqual(state["backend"], "cpu")
        self.assertIn("4.3", state["notices"][0])
        self.assertGreater(len(set(window.picture())), 50)
        window.key("2")
        window.settle(lambda state: state["view"] == "3d")
        self.assertGreater(len(set(window.picture())), 50)

    def test_a_screenshot_from_a_read_only_folder_touches_no_settings(self):
        self.work.chmod(0o555)
        self.addCleanup(self.work.chmod, 0o755)
        picture = self.folder / "window.png"
        kept = {key: value for key, value in os.environ.items()
                if key.startswith(("LD_PRELOAD", "LSAN_OPTIONS", "WINE"))}
        subprocess.run([os.path.abspath(SKERRY), "perlin", "--window", "800x500", "--screenshot",
                        picture], check=True, cwd=self.work,
                       env={**kept, "DISPLAY": self.display.name, "HOME": str(self.work)})
        self.assertEqual(picture.read_bytes()[16:24], (800 << 32 | 500).to_bytes(8, "big"))
        self.assertGreater(picture.stat().st_size, 100_000)
        self.assertEqual(list(self.work.iterdir()), [self.recipe])

    def test_about_gives_a_bug_report_its_facts(self):
        window = self.open()
        window.choose("Help", "About Skerry")
        window.click("Copy for a bug report")
        window.settle(lambda state: state["notices"] == ["Copied the report"])
        report = copied_text(self.display)
        self.assertIn("Dear ImGui", report)
        for line in run_skerry("--version", "--verbose").splitlines():
            self.assertIn(line, report)

    @unittest.skipIf(wine.LAUNCHERS, "Windows always has a display")
    def test_without_a_display_it_says_so(self):
        result = subprocess.run([SKERRY, "perlin"], env={}, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("needs a display", result.stderr)

    def test_on_azerty_walking_goes_by_place_and_shortcuts_by_letter(self):
        self.display.run("setxkbmap", "fr")
        window = self.open()
        place_of_w, place_of_z, left_control = 25, 52, 37
        window.send("keydown", place_of_w)
        window.wait(lambda state: state["center"][1] > 0)
        window.send("keyup", place_of_w)

        window.click("Random seed")
        window.settle(lambda state: state["modified"])
        window.key(f"{left_control}+{place_of_z}")
        self.assertTrue(window.settle()["modified"])
        window.key(f"{left_control}+{place_of_w}")
        window.settle(lambda state: not state["modified"])

    def test_letters_beyond_latin_1_are_drawn_and_the_scale_can_change(self):
        window = self.open()
        rows = set()
        for seed, letter in enumerate("?ŁЖ"):
            layers = [{**self.RECIPE["layers"][0], "label": letter * 5}]
            self.recipe.write_text(json.dumps({**self.RECIPE, "seed": 10**seed, "layers": layers}))
            window.settle(lambda state: layer(state, "hills")["label"] == letter * 5)
            rows.add(self.display.pixels(window.box("layer:hills")))
        self.assertEqual(len(rows), 3)
        window.choose("View", "150%")
        window.settle(lambda state: state["scale"] == 1.5)
        self.assertGreater(len(set(window.picture())), 50)

    def test_typing_neither_walks_nor_runs_shortcuts(self):
        window = self.open()
        window.key("F2")
        window.type("wasd rm 23 %s##")
        window.key("Return")
        state = window.settle(lambda state: state["modified"])
        self.assertEqual(layer(state, "hills")["label"], "wasd rm 23 %s##")
        self.assertEqual((state["center"], state["view"], state["undo_steps"]), ([0, 0], "map", 1))


class DenseScreen(WindowTest):
    screen_size = (2000, 1280)

    def test_at_200_percent_controls_double_and_picking_still_agrees(self):
        found = []
        for scale in 1, 2:
            window = self.open(self.recipe, "--ui-scale", scale, size=(1000 * scale, 640 * scale))
            left, top, right, bottom = window.box("Export")
            window.move(window.place("handle:region.se"))
            state = window.settle()
            for metres, expected in zip(state["probe"]["at"], (4000, -4000)):
                self.assertAlmostEqual(metres, expected, delta=1.5 * state["metres_per_pixel"])
            window.click("layer:lift")
            self.assertEqual(window.settle()["selected"], "lift")
            found.append((right - left, bottom - top))
            window.kill()
        self.assertEqual(found[1], (2 * found[0][0], 2 * found[0][1]))
