import json

import wine
from driver import WindowTest, layer, run_skerry, wait_until
from file_drop import drop_file


class Documents(WindowTest):
    def test_unsaved_work_is_recovered_after_kill_9(self):
        window = self.open()
        window.enter("seed", 4242)
        recovery = self.folder / "config" / "skerry" / "recovery"
        wait_until(lambda: list(recovery.glob("*.json")))
        window.kill()

        window = self.open("perlin")
        window.click("Restore")
        state = window.settle(lambda state: state["name"] == "hills.json")
        self.assertEqual(state["recipe"]["seed"], 4242)
        self.assertTrue(state["modified"])
        window.key("ctrl+s")
        window.settle(lambda state: not state["modified"])
        self.assertEqual(json.loads(self.recipe.read_text())["seed"], 4242)
        self.assertEqual(list(recovery.iterdir()), [])

    def test_saving_takes_in_the_field_that_is_being_typed(self):
        window = self.open()
        window.click("amplitude")
        window.type("77")
        window.key("ctrl+s")
        wait_until(lambda: '"amplitude": 77,' in self.recipe.read_text())

    def test_cancelling_an_export_takes_back_its_change_to_the_region(self):
        window = self.open()
        for leave in lambda: window.click("Cancel"), lambda: window.key("Escape"):
            window.click("Export")
            window.enter("extent", 3000)
            window.settle(lambda state: state["modified"])
            leave()
            window.settle(lambda state: state["dialog"] == "" and not state["modified"])

    def test_flags_that_change_a_file_count_as_unsaved_work(self):
        state = self.open(self.recipe, "--seed", "9").settle()
        self.assertEqual(state["recipe"]["seed"], 9)
        self.assertTrue(state["modified"])

    def test_quitting_asks_about_unsaved_work(self):
        window = self.open("perlin")
        window.enter("seed", 77)
        window.key("ctrl+q")
        window.click("Cancel")
        window.settle(lambda state: state["dialog"] == "")
        window.key("ctrl+q")
        window.click("Save")
        if wine.LAUNCHERS:
            window.answer_system_dialog("Save recipe", self.work / "hills")
        else:
            window.settle(lambda state: state["dialog"] == "Save recipe")
            window.type("hills")
            window.key("Return")
        window.move(window.place("Replace"))
        self.assertEqual(json.loads(self.recipe.read_text())["seed"], 3)
        self.display.run("xdotool", "click", 1)
        self.assertEqual(window.wait_for_exit(), 0)
        self.assertEqual(json.loads(self.recipe.read_text())["seed"], 77)

        window = self.open("perlin")
        self.assertEqual(window.settle()["dialog"], "")
        window.choose("File", "hills.json")
        window.settle(lambda state: state["recipe"]["seed"] == 77)

    def test_a_change_on_disk_is_followed_but_never_over_unsaved_work(self):
        window = self.open()
        self.recipe.write_text(json.dumps({**self.RECIPE, "seed": 100}))
        window.settle(lambda state: state["recipe"]["seed"] == 100)

        window.enter("seed", 5)
        window.settle(lambda state: state["modified"])
        self.recipe.write_text(json.dumps({**self.RECIPE, "seed": 20000}))
        window.box("conflict")
        self.assertEqual(window.state()["recipe"]["seed"], 5)
        window.click("Reload")
        window.settle(lambda state: state["recipe"]["seed"] == 20000)

    def test_an_exported_png_opens_as_its_recipe_and_is_never_saved_over(self):
        (self.work / "maps").mkdir()
        run_skerry("export", self.recipe, "--seed", 61, "--size", 33, "-o",
                   self.work / "maps" / "山 ## %s.PNG")
        window = self.open("perlin")
        window.key("ctrl+o")
        window.pick("Open a recipe", self.work, "maps", "山 ## %s.PNG")
        state = window.settle(lambda state: state["name"] == "山 ## %s.PNG")
        self.assertEqual((state["recipe"]["seed"], state["dialog"]), (61, ""))
        self.assertEqual(layer(state, "hills")["wavelength"], 3000)
        window.key("ctrl+s")
        if wine.LAUNCHERS:
            self.display.find("^Save recipe")
        else:
            window.settle(lambda state: state["dialog"] == "Save recipe")

    def test_a_dropped_file_opens_once_unsaved_work_is_dealt_with(self):
        window = self.open("perlin")
        window.key("r")
        window_id = self.display.find("Skerry$")
        drop_file(self.display.name, window_id, self.recipe)
        window.click("Don't save")
        window.settle(lambda state: state["name"] == "hills.json")

    def test_a_bad_file_is_explained_and_the_document_stays(self):
        (self.work / "bad.json").write_text('{"skerry": 1, "layers": [{"type": "nois"}]}')
        window = self.open()
        window.key("ctrl+o")
        window.pick("Open a recipe", self.work, "bad.json")
        state = window.settle(lambda state: state["notices"])
        self.assertIn("nois", state["notices"][0])
        self.assertEqual(state["name"], "hills.json")

    def test_the_same_file_exports_the_same_bytes_whatever_the_window(self):
        exports = []
        for size in (1280, 720), (1000, 640):
            window = self.open(size=size, XDG_CONFIG_HOME=str(self.folder / str(size)))
            window.click("view", button=4, times=size[0] // 400)
            window.key("ctrl+e")
            window.enter("Output", f"{size[0]}.r32")
            window.click("Start export")
            window.box("export report")
            exports.append((self.work / f"{size[0]}.r32").read_bytes())
            window.kill()
        self.assertEqual(len(exports[0]), 1025 * 1025 * 4)
        self.assertEqual(exports[0], exports[1])

    def test_an_engine_export_in_tiles_matches_the_command_line(self):
        window = self.open()
        window.click("Export")
        window.choose("For", "Unity Terrain")
        window.choose("Size", "65 × 65")
        window.click("Tiles")
        window.click("Start export")
        window.box("export report")
        # The import script is named after its folder.
        expected = self.folder / "expected" / "hills"
        expected.parent.mkdir()
        run_skerry("export", self.recipe, "--for", "unity", "--size", 65, "--tiles", "2x2",
                   "-o", expected)

        def contents(folder):
            return {file.name: file.read_bytes() for file in folder.iterdir()}
        self.assertGreater(len(contents(expected)), 4)
        self.assertEqual(contents(self.work / "hills"), contents(expected))

    def test_browsing_chooses_where_an_export_goes(self):
        (self.work / "level").mkdir()
        window = self.open()
        for engine, title, name in (None, "Export to a file", "map.r16"), (
                "Unity Terrain", "Export to a folder", "level"):
            window.click("Export")
            if engine:
                window.choose("For", engine)
            window.click("Browse…")
            if wine.LAUNCHERS:
                window.answer_system_dialog(title, self.work / name)
            else:
                window.type(name)
                window.key("Return")
            window.settle(lambda state: state["dialog"] == "Export")
            window.click("Start export")
            wait_until((self.work / ("level/height.raw" if engine else name)).exists)
            window.box("export report")

    def test_editing_goes_on_during_an_export_and_cancelling_keeps_the_old_file(self):
        old = self.work / "hills.png"
        old.write_text("the old file")
        window = self.open(self.recipe, "--backend", "scalar")
        window.click("Export")
        window.enter("custom_size.x", 30000)
        window.enter("custom_size.y", 30000)
        window.click("Replace")
        state = window.wait(lambda state: "export progress" in state["controls"])
        window.key("r")
        window.wait(lambda state: state["modified"])

        left, top, right, bottom = window.wait(
            lambda later: later["frame"] > state["frame"] + 3)["controls"]["Cancel export"]
        window.click((int(left + right) // 2, int(top + bottom) // 2))
        window.settle(lambda state: "export progress" not in state["controls"])
        self.assertEqual(old.read_text(), "the old file")
        self.assertEqual({file.name for file in self.work.iterdir()}, {"hills.json", "hills.png"})
