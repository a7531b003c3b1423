import json

import wine
from driver import WindowTest, layer, layer_ids, run_skerry
from file_drop import drop_file


def save_as(window, name):
    if wine.LAUNCHERS:
        window.answer_system_dialog("Save as", window.work / name)
    else:
        window.type(name)
        window.key("Return")
    window.settle(lambda state: f"Saved {name}" in state["notices"])


class NoiseLab(WindowTest):
    def test_the_lab_measures_what_analyze_does_and_hands_a_noise_to_the_recipe(self):
        window = self.open()
        window.key("4")
        window.click("b.basis")
        window.click("b.row:Cellular")
        figures = window.settle()["figures"]
        report = json.loads(run_skerry("analyze", "perlin", "cellular", "--json"))["bases"]
        self.assertEqual(figures["a.direction_spread"], report[0]["direction_spread"])
        self.assertEqual(figures["b.fourfold_bias"], report[1]["fourfold_bias"])

        window.click("b.Add to my terrain")
        state = window.settle(lambda state: state["view"] == "map")
        self.assertEqual(layer(state, "cellular")["basis"], "cellular")

    def test_a_dropped_texture_is_mimicked_saved_and_opened(self):
        run_skerry("export", self.recipe, "-o", self.work / "stone.png", "--size", 129)
        window = self.open("perlin", "--view", "lab")
        window_id = self.display.find("Skerry$")
        drop_file(self.display.name, window_id, self.work / "stone.png")
        window.settle(lambda state: "error_db" in state.get("figures", {}))
        window.click("Save the recipe…")
        save_as(window, "fit.json")
        window.click("Open it as terrain")
        state = window.settle(lambda state: state["view"] == "map")
        self.assertEqual(state["recipe"], json.loads((self.work / "fit.json").read_text()))
        self.assertTrue(state["modified"])


class Sketches(WindowTest):
    def test_a_sketch_follows_its_controls_and_exports_as_the_command_does(self):
        window = self.open("perlin", "--sketch", "fades")
        window.click("sketch:superformula")
        window.enter("lobes", 5)
        window.enter("seed", 12)
        before = window.picture()
        window.click("Step on")
        self.assertNotEqual(window.picture(), before)

        window.key("ctrl+e")
        save_as(window, "shape.png")
        run_skerry("sketch", "superformula", "--seed", 12, "--set", "lobes=5", "--set", "time=0.25",
                   "-o", self.work / "wanted.png")
        self.assertEqual((self.work / "shape.png").read_bytes(),
                         (self.work / "wanted.png").read_bytes())

    def test_one_tab_holds_both_benches_and_returns_to_the_last(self):
        window = self.open()
        self.assertNotIn("Sketches", window.settle()["controls"])
        for control, view in [("Lab", "lab"), ("Sketches", "sketches"), ("Map", "map"),
                              ("Lab", "sketches"), ("Noise lab", "lab")]:
            window.click(control)
            state = window.settle(lambda state: state["view"] == view)
        self.assertEqual(state["undo_steps"], 0)

    def test_space_plays_and_pauses(self):
        window = self.open("perlin", "--sketch", "slices")
        window.key("space")
        window.wait(lambda state: state["figures"]["slice_z"] > 50)
        window.key("space")
        window.settle(lambda state: "Play" in state["controls"])

    def test_keys_at_a_bench_leave_the_hidden_recipe_alone(self):
        window = self.open()
        ids = layer_ids(window.settle())
        window.key("5")
        before = window.picture()
        for key in "Delete", "m", "ctrl+d", "ctrl+g", "r":
            window.key(key)
        state = window.settle()
        self.assertEqual((layer_ids(state), state["undo_steps"]), (ids, 0))
        self.assertNotEqual(window.picture(), before)

    def test_wasd_flies_from_cell_to_cell_of_the_hyperbolic_world(self):
        window = self.open("perlin", "--sketch", "hyperbolic", size=(800, 560))
        window.enter("blocks", 4)
        home = window.picture()
        window.send("keydown", "w")
        window.wait(lambda state: state["figures"]["word_length"] >= 3)
        window.send("keyup", "w")
        self.assertNotEqual(window.picture(), home)
        window.key("f")
        window.settle(lambda state: state["figures"]["cell"] == "a")
        self.assertEqual(window.picture(), home)

    def test_the_voxel_view_is_of_the_open_recipe_and_can_be_flown_through(self):
        window = self.open("landmass", "--sketch", "voxel", size=(800, 560))
        window.enter("size", 32)
        before = window.picture()
        wanted = json.loads(run_skerry("sketch", "voxel", "--recipe", "landmass", "--set",
                                       "size=32", "--json"))
        self.assertEqual(window.settle()["figures"]["triangles"], wanted["triangles"])
        window.send("keydown", "w")
        window.wait(lambda state: not state["settled"])
        window.send("keyup", "w")
        self.assertNotEqual(window.picture(), before)


class Scatter(WindowTest):
    def test_the_map_marks_items_and_the_menu_exports_what_the_command_does(self):
        window = self.open("woodland")
        window.box("scatter marks")
        window.choose("File", "Export scatter…")
        save_as(window, "items.csv")
        run_skerry("export", "woodland", "-o", self.work / "wanted.csv")
        self.assertEqual((self.work / "items.csv").read_bytes(),
                         (self.work / "wanted.csv").read_bytes())
