"""The window survives what a machine or a small screen can do to it."""

import json
import os
import pathlib

from driver import WindowTest


def overlap(first, second):
    return all(first[i] < second[i + 2] and second[i] < first[i + 2] for i in (0, 1))


class Faults(WindowTest):
    def test_a_font_that_cannot_be_read_is_passed_over(self):
        # FreeType reads WOFF, and stb_truetype does not. The folder offers nothing else.
        fonts = self.folder / "fonts"
        fonts.mkdir()
        source = next(pathlib.Path("/usr/share/fonts").rglob("MaterialIcons-Regular.woff"))
        (fonts / source.name).write_bytes(source.read_bytes())
        config = self.folder / "fonts.conf"
        config.write_text(
            f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
        layers = [{**self.RECIPE["layers"][0], "label": "\ue87c \uf6d9"}]
        self.recipe.write_text(json.dumps({**self.RECIPE, "layers": layers}))
        window = self.open(FONTCONFIG_FILE=str(config))
        window.click("mute:hills")
        window.settle(lambda state: state["modified"])

    def test_a_view_whose_shader_is_rejected_says_why(self):
        # Mesa saves each shader that it is given, and reads replacements under the same names.
        shaders = self.folder / "shaders"
        shaders.mkdir()
        uncached = {"MESA_SHADER_CACHE_DISABLE": "true"}
        window = self.open(self.recipe, "--view", "3d", MESA_SHADER_DUMP_PATH=str(shaders),
                           **uncached)
        window.key("1")
        window.settle(lambda state: state["view"] == "map")
        window.kill()
        for name in os.listdir(shaders):
            text = (shaders / name).read_text()
            if name.startswith("FS") and "Frag_UV" not in text:
                (shaders / name).write_text(text + "\nnot GLSL")

        window = self.open(MESA_SHADER_READ_PATH=str(shaders), **uncached)
        for key, view, shader in ("1", "map", "map"), ("2", "3d", "3D view"), ("1", "map", "map"):
            window.key(key)
            state = window.settle(lambda state, view=view: state["view"] == view)
            self.assertIn(f"rejected the {shader}", state["view_error"])
            self.assertIn("problem", state["controls"])

    def test_toolbars_stay_inside_the_view_of_the_smallest_window(self):
        window = self.open(size=(640, 400))
        for key, view, first in ("1", "map", "Mode"), ("2", "3d", "Orbit"):
            window.key(key)
            controls = window.settle(lambda state, view=view: state["view"] == view)["controls"]
            self.assertFalse(overlap(controls[first], controls["Presets"]))
            self.assertGreaterEqual(controls[first][0], controls["view"][0])

    def test_a_long_bake_shows_progress_and_gives_way_to_an_edit(self):
        window = self.open()
        slow = {"id": "isle", "type": "islands", "cells": 250000, "relaxation_passes": 20}
        self.recipe.write_text(json.dumps({**self.RECIPE, "layers": [slow]}))
        first = window.wait(lambda state: state["baked_percent"])["baked_percent"]
        window.wait(lambda state: (state["baked_percent"] or 0) > first)
        self.recipe.write_text(json.dumps(self.RECIPE))
        seen = []
        window.wait(lambda state: seen.append(state["baked_percent"] or 0) or state["settled"])
        self.assertLess(max(seen), 80, "the bake ran on to its end")
