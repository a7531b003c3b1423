"""Drives the real explorer on a virtual X display, with xdotool for the mouse and the keyboard.

Nothing here sleeps for a guessed time: the explorer describes itself in a file after every frame,
and each step waits for what it expects to find there.
"""

import json
import os
import pathlib
import re
import struct
import subprocess
import tempfile
import time
import unittest

import wine

SKERRY = f"{wine.LAUNCHERS}/skerry" if wine.LAUNCHERS else os.environ.get("SKERRY", "build/skerry")
EXPLORER = SKERRY + "-explorer" if wine.LAUNCHERS else SKERRY
PATIENCE_SECONDS = 120


def wait_until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting. {describe()}")
        time.sleep(0.01)
    return result


def run_skerry(*arguments):
    return subprocess.run([SKERRY, *map(str, arguments)], check=True, capture_output=True,
                          text=True).stdout


class Display:
    """An Xvfb server, whose screen can be read as a file."""

    def __init__(self, folder, size):
        self.screen = folder / "Xvfb_screen0"
        # Where the window's corner is, from which boxes and places are counted.
        self.origin = (0, 0)
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", "{}x{}x24".format(*size),
             "-fbdir", folder, "-nolisten", "tcp", "-noreset"],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.name = ":" + pipe.readline().strip()

    def run(self, *command):
        return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE,
                              env={**os.environ, "DISPLAY": self.name}).stdout

    def pixels(self, box):
        """The rows of a box as blue, green, red and padding, from the screen's XWD image."""
        image = self.screen.read_bytes()
        header = struct.unpack(">20I", image[:80])
        start, row_bytes = header[0] + 12 * header[19], header[12]
        left, top, right, bottom = (int(edge) + self.origin[i % 2] for i, edge in enumerate(box))
        return b"".join(image[start + y * row_bytes + 4 * left:start + y * row_bytes + 4 * right]
                        for y in range(top, bottom))

    def find(self, title):
        """The id of the window with a title that fits this pattern, once it shows."""
        return int(self.run("timeout", PATIENCE_SECONDS, "xdotool", "search", "--sync",
                            "--onlyvisible", "--name", title).split()[0])

    def on_screen(self, place):
        return place[0] + self.origin[0], place[1] + self.origin[1]

    def close(self):
        self.server.terminate()
        self.server.wait()


class Window:
    """One run of the explorer. Controls go by the names in its state file."""

    def __init__(self, display, folder, arguments, environment):
        self.display = display
        self.work = folder / "work"
        self.state_file = folder / f"state-{time.monotonic_ns()}.json"
        self.process = subprocess.Popen(
            [os.path.abspath(EXPLORER), *map(str, arguments)], cwd=self.work,
            env={**os.environ, "DISPLAY": display.name, "XDG_CONFIG_HOME": str(folder / "config"),
                 "SKERRY_WINDOW_STATE": str(self.state_file), **environment})

    def state(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the explorer exited with status {self.process.returncode}")
        return json.loads(self.state_file.read_text()) if self.state_file.exists() else None

    def wait(self, condition):
        """Returns the first state that meets the condition."""
        def check():
            state = self.state()
            return state if state and condition(state) else None
        return wait_until(check, lambda: f"The last state was {self.state()}")

    def settle(self, condition=lambda state: True):
        return self.wait(lambda state: state["settled"] and condition(state))

    def send(self, *command, events=1):
        """Runs xdotool, and waits until the window has taken at least this many events."""
        before = self.state()["events"]
        self.display.run("xdotool", *command)
        return self.wait(lambda state: state["events"] >= before + events)

    def box(self, control):
        return self.settle(lambda state: control in state["controls"])["controls"][control]

    def place(self, control, across=0.5, down=0.5):
        left, top, right, bottom = self.box(control)
        return int(left + (right - left) * across), int(top + (bottom - top) * down)

    def move(self, place):
        self.display.run("xdotool", "mousemove", *self.display.on_screen(place))
        self.wait(lambda state: state["pointer"] == list(place))

    def click(self, target, button=1, times=1):
        self.move(self.place(target) if isinstance(target, str) else target)
        self.send("click", "--repeat", times, "--delay", 1, button,
                  events=times * (2 if button <= 3 else 1))

    def drag(self, start, by, steps=4, button=1):
        x, y = self.place(start) if isinstance(start, str) else start
        self.move((x, y))
        self.send("mousedown", button)
        for step in range(1, steps + 1):
            self.move((x + by[0] * step // steps, y + by[1] * step // steps))
        self.send("mouseup", button)

    def key(self, keys):
        self.send("key", keys, events=2 * len(keys.split("+")))

    def type(self, text):
        self.wait(lambda state: state["typing"])
        self.send("type", "--", text, events=3 * len(text))

    def enter(self, control, text):
        """Clicks a field, replaces its text and presses Enter."""
        self.click(control)
        self.type(str(text))
        self.key("Return")

    def choose(self, control, row):
        self.click(control)
        self.click("row:" + row)

    def answer_system_dialog(self, title, path):
        """For Windows' own file dialog."""
        dialog = self.display.find(f"^{title}")
        name_field = 430, 445
        # Pasted, since Wine may misread a letter for which xdotool has to change the key map.
        self.display.run(f"{wine.LAUNCHERS}/copy_text", wine.windows_name(path))
        self.display.run("xdotool", "mousemove", "--window", dialog, *name_field, "click", 1,
                         "key", "Home", "shift+End", "ctrl+v", "Return")

    def pick(self, title, folder, *names):
        """Opens a file from the file dialog, which is showing `folder`."""
        if wine.LAUNCHERS:
            self.answer_system_dialog(title, folder.joinpath(*names))
            return
        for name in names:
            self.click("entry:" + name)
            self.click("Open")

    def picture(self):
        """The middle of the view, clear of what floats over its edges."""
        left, top, right, bottom = self.box("view")
        return self.display.pixels((left + 10, top + 110, right - 10, bottom - 130))

    def wait_for_exit(self):
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()


def layer(state, layer_id):
    return next(entry for entry in state["recipe"]["layers"] if entry["id"] == layer_id)


def layer_ids(state):
    return [entry["id"] for entry in state["recipe"]["layers"]]


class WindowTest(unittest.TestCase):
    """Gives each test a display, a config folder and a working folder of its own."""

    screen_size = (1280, 720)
    RECIPE = {
        "skerry": 1, "seed": 3, "region": {"center": [0, 0], "extent": 8000},
        "layers": [
            {"id": "hills", "type": "noise", "wavelength": 3000, "amplitude": 400, "octaves": 3},
            {"id": "lift", "type": "constant", "value": 100},
        ],
    }

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="skerry é ")
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)
        self.work = self.folder / "work"
        self.work.mkdir()
        self.recipe = self.work / "hills.json"
        self.recipe.write_text(json.dumps(self.RECIPE))
        self.display = Display(self.folder, [side + wine.MARGIN for side in self.screen_size])
        self.addCleanup(self.display.close)
        if wine.LAUNCHERS:
            wine.use_own_prefix(self, self.folder)
            os.environ["DISPLAY"] = self.display.name

    def open(self, *arguments, size=None, **environment):
        arguments = [*(arguments or [self.recipe]),
                     "--window", "{}x{}".format(*(size or self.screen_size))]
        window = Window(self.display, self.folder, arguments, environment)
        self.addCleanup(window.kill)
        window.settle()
        if wine.LAUNCHERS:
            shape = self.display.run("xdotool", "getwindowgeometry", self.display.find("Skerry$"))
            self.display.origin = tuple(map(int, re.search(rb"(\d+),(\d+)", shape).groups()))
        # With no window manager, the keyboard goes to the window under the pointer.
        window.move((2, 100))
        return window
