import json

from driver import WindowTest, layer, layer_ids, run_skerry
from file_drop import paste_text


def filing(state):
    return [(entry["id"], entry["folder"]) for entry in state["recipe"]["layers"]]


def menu_rows(window):
    return {name[4:] for name in window.settle()["controls"] if name.startswith("row:")}


class StartingPoints(WindowTest):
    def test_new_shows_four_starting_points_and_asks_before_dropping_work(self):
        window = self.open()
        window.enter("seed", 8)
        window.key("ctrl+n")
        pictures = {self.display.pixels(window.box(f"picture:{i}"))[:50_000] for i in range(4)}
        self.assertEqual(len(pictures), 4)
        window.click("pick:Empty")
        window.click("Don't save")
        state = window.settle(lambda state: state["name"] == "untitled")
        self.assertEqual(layer_ids(state)[:2], ["sea_floor", "watersheds"])
        self.assertEqual((state["problem"], state["probe"]["height"]), ("", -40))

    def test_an_exported_map_is_imported_at_its_own_size_and_heights(self):
        run_skerry("export", self.recipe, "-o", self.work / "land.png", "--size", 129)
        window = self.open("perlin")
        window.click("New")
        window.click("pick:Imported map")
        window.pick("Choose", self.work, "land.png")
        window.enter("sea_level", -300)
        window.click("Import")
        window.click("mute:rivers")
        state = window.settle(lambda state: state["modified"])
        self.assertEqual((state["selected"], state["problem"]), ("map", ""))
        self.assertEqual(state["recipe"]["region"]["extent"], 8000)
        self.assertEqual(state["recipe"]["world"]["sea_level"], -300)
        source = json.loads(run_skerry("sample", self.recipe, "--at", "0,0"))
        self.assertAlmostEqual(state["probe"]["height"], source["height"], delta=0.05)


class Inspector(WindowTest):
    def open_with(self, *layers):
        recipe = {"skerry": 2, "layers": [*self.RECIPE["layers"], *layers]}
        self.recipe.write_text(json.dumps(recipe))
        return self.open()

    def test_advanced_keys_are_folded_away_and_counted(self):
        window = self.open_with()
        self.assertIn("amplitude", window.settle()["controls"])
        self.assertNotIn("gain", window.settle()["controls"])
        window.click("group:Advanced")
        window.enter("gain", 0.4)
        window.click("group:Advanced")
        window.settle(lambda state: "advanced:1 changed" in state["controls"]
                      and "gain" not in state["controls"])

    def test_advanced_opens_when_one_of_its_keys_breaks(self):
        window = self.open_with({"type": "mask"}, {"type": "terrace", "mask": "selection"})
        # Away from where the drag starts, or the two would make a double click.
        window.click(window.place("layer:terrace", across=0.1))
        self.assertNotIn("mask", window.settle()["controls"])
        window.drag("layer:terrace", (0, -40))
        state = window.settle(lambda state: "advanced:has an error" in state["controls"])
        self.assertIn("mask", state["controls"])

    def test_the_snow_line_is_set_in_metres(self):
        window = self.open_with({"type": "climate", "temperature": 10},
                                {"type": "biomes", "snow_temperature": -5})
        window.click("layer:climate")
        window.enter("snow_line", "0.5 km")
        state = window.settle(lambda state: state["modified"])
        self.assertEqual((layer(state, "climate")["lapse_rate"], state["undo_steps"]), (30, 1))

    def test_a_mask_menu_lists_only_the_masks_above_its_layer(self):
        window = self.open_with({"type": "mask", "output": "early"}, {"type": "terrace"},
                                {"type": "mask", "output": "late"})
        window.click("layer:terrace")
        window.click("group:Advanced")
        window.click("mask")
        self.assertEqual(menu_rows(window), {"None", "early"})
        window.click("row:early")
        window.settle(lambda state: layer(state, "terrace")["mask"] == "early")


class Folders(WindowTest):
    def test_a_folder_is_made_filled_folded_muted_and_dissolved_a_step_at_a_time(self):
        window = self.open()
        steps = []

        def expect(hills, lift):
            state = window.settle(lambda state: filing(state) == [("hills", hills), ("lift", lift)])
            steps.append(state["undo_steps"])

        window.click("Put in a new folder")
        window.wait(lambda state: state["typing"])
        expect("Folder", "")
        window.type("Land ##%s")
        window.key("Return")
        expect("Land ##%s", "")
        window.click("folder:Land ##%s", button=3)
        window.click("row:Rename folder")
        window.type("Land")
        window.key("Return")
        expect("Land", "")
        window.drag("layer:lift", (0, -26))
        expect("Land", "Land")
        window.drag("layer:lift", (0, 40))
        expect("Land", "")

        window.click("folder:Land")
        window.settle(lambda state: "layer:hills" not in state["controls"])
        window.drag("layer:lift", (0, -40))
        expect("Land", "Land")
        window.click("mute folder:Land")
        window.settle(lambda state: not any(each["enabled"] for each in state["recipe"]["layers"]))
        window.click("folder:Land", button=3)
        window.click("row:Dissolve folder")
        expect("", "")
        self.assertEqual(steps, [1, 2, 3, 4, 5, 6, 8])

    def test_a_folder_is_dragged_with_its_layers_and_stays_open(self):
        window = self.open()
        window.key("ctrl+g")
        window.type("Land")
        window.key("Return")
        window.drag("folder:Land", (0, 100))
        state = window.settle(lambda state: filing(state) == [("lift", ""), ("hills", "Land")])
        self.assertIn("layer:hills", state["controls"])
        window.key("ctrl+shift+g")
        window.settle(lambda state: filing(state) == [("lift", ""), ("hills", "")])


class Places(WindowTest):
    def test_go_to_takes_two_cells_pasted_from_a_spreadsheet(self):
        window = self.open()
        window.key("g")
        window.wait(lambda state: state["typing"])
        paste_text(self.display, "1.2 km\t340\n")
        window.settle()
        window.key("Return")
        self.assertEqual(window.settle(lambda state: state["dialog"] == "")["center"], [1200, 340])

    def test_export_previews_its_region_and_can_take_the_view(self):
        window = self.open()
        window.drag(window.place("view"), (100, 0))
        window.click("view", button=4, times=5)
        window.click("Export")
        before = self.display.pixels(window.box("export preview"))
        window.click("Use this view")
        state = window.settle(lambda state: state["modified"])
        region = state["recipe"]["region"]
        self.assertLess(region["extent"], 6000)
        self.assertAlmostEqual(region["center"][0], state["center"][0], delta=region["extent"] / 50)
        self.assertNotEqual(self.display.pixels(window.box("export preview")), before)

        window.enter("custom_size.y", 513)
        left, top, right, bottom = window.box("export preview")
        self.assertEqual(right - left, 2 * (bottom - top))
        window.click("Cancel")
        window.settle(lambda state: not state["modified"])

    def test_use_this_view_follows_the_zoom_in_3d(self):
        window = self.open(self.recipe, "--view", "3d", size=(800, 560))
        window.click("view", button=4, times=6)
        window.click("Export")
        window.click("Use this view")
        state = window.settle(lambda state: state["modified"])
        self.assertLess(state["recipe"]["region"]["extent"], 5000)
