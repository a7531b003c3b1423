import json
import struct

from driver import WindowTest, layer
from file_drop import drop_file


class Importing(WindowTest):
    def drop(self, *names):
        window_id = self.display.find("Skerry$")
        drop_file(self.display.name, window_id, *(self.work / name for name in names))

    def test_dropped_tiles_become_a_saved_recipe(self):
        for name, west in ("west.asc", 0), ("east.asc", 200):
            (self.work / name).write_text(
                f"ncols 2\nnrows 2\nxllcorner {west}\nyllcorner 0\ncellsize 100\n" + "1000 " * 4)
        window = self.open()
        self.drop("west.asc", "east.asc")
        window.choose("height_unit", "Feet")
        window.box("Save as")
        window.click("Import")
        state = window.settle(lambda state: state["name"] == "west.json")
        self.assertEqual((state["selected"], state["problem"], state["modified"]),
                         ("map", "", False))
        self.assertEqual((layer(state, "map")["path"], layer(state, "map")["extent"]),
                         ("west_heights.tif", 300))
        self.assertEqual(state["recipe"]["world"]["height_max"], 306)

    def test_a_doubtful_file_is_warned_of_until_that_is_dismissed(self):
        (self.work / "unit.r32").write_bytes(struct.pack("<4f", 0, 0.2, 0.5, 1))
        self.recipe.write_text(json.dumps(
            {"skerry": 2, "layers": [{"type": "image", "path": "unit.r32"}]}))
        window = self.open()
        window.box("file warning")
        window.click("Dismiss")
        window.settle(lambda state: "file warning" not in state["controls"])
