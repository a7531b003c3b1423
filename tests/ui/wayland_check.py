"""The window under Weston, which itself shows on a virtual X display.

It needs a build with GLFW 3.4, so `scripts/check-options wayland` runs it, and CTest does not.
"""

import json
import os
import subprocess

from driver import SKERRY, Window, WindowTest, layer, wait_until


class Wayland(WindowTest):
    screen_size = (1600, 1000)

    def start_weston(self, idle_seconds):
        """Returns what a client needs in its environment."""
        environment = {"XDG_RUNTIME_DIR": str(self.folder), "WAYLAND_DISPLAY": "test"}
        weston = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--socket=test", "--width=800", "--height=500",
             "--scale=2", "--use-pixman", f"--idle-time={idle_seconds}", "--no-config"],
            env={**os.environ, "XDG_RUNTIME_DIR": str(self.folder), "DISPLAY": self.display.name},
            stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_until((self.folder / "test").exists)
        return environment

    def open_on(self, environment):
        window = Window(self.display, self.folder, [self.recipe, "--window", "700x400"],
                        environment)
        self.addCleanup(window.kill)
        window.settle()
        return window

    def test_text_has_a_pixel_for_each_of_the_monitors(self):
        window = self.open_on(self.start_weston(0))
        state = window.settle(lambda state: state["glyph_pixels"] == 32)
        self.assertEqual(state["scale"], 1)

    def test_the_window_names_its_desktop_entry(self):
        traffic = subprocess.run(
            [SKERRY, "perlin", "--window", "700x400", "--screenshot", self.work / "shot.png"],
            env={**os.environ, **self.start_weston(0), "WAYLAND_DEBUG": "client"},
            check=True, capture_output=True, text=True).stderr
        self.assertIn('.set_app_id("skerry")', traffic)

    def test_a_window_that_nobody_can_see_keeps_working(self):
        window = self.open_on(self.start_weston(1))
        # Weston fades to black when it is idle, and then gives its clients no more frames.
        wait_until(lambda: not any(self.display.pixels((700, 400, 900, 600))[0::4]))
        for value in range(1, 6):
            layers = [self.RECIPE["layers"][0], {"id": "lift", "type": "constant", "value": value}]
            self.recipe.write_text(json.dumps({**self.RECIPE, "layers": layers}))
            window.settle(lambda state, value=value: layer(state, "lift")["value"] == value)
