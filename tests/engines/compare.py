"""Compares what a program built with the recipe.

Usage: compare.py SKERRY RECIPE FOLDER
"""

import json
import math
import pathlib
import subprocess
import sys

skerry, recipe, folder = sys.argv[1], sys.argv[2], pathlib.Path(sys.argv[3])
found = json.loads((folder / "found.json").read_text())
level = json.loads(next(folder.glob("*/level*.json")).read_text())
turn = math.radians(level["rotation"])


def worst_error(points, channel):
    places = [
        f"{level['center']['x'] + east * math.cos(turn) + north * math.sin(turn)},"
        f"{level['center']['y'] + north * math.cos(turn) - east * math.sin(turn)}"
        for east, north, _ in points]
    lines = subprocess.check_output([skerry, "sample", recipe, "--at", *places], text=True)
    return max(abs(json.loads(line)[channel] - point[2])
               for line, point in zip(lines.splitlines(), points))


listed = sum(len(file.read_text().splitlines()) - 1 for file in folder.glob("*/scatter*.csv"))
errors = {"ground": worst_error(found["ground"], "height"),
          "items": worst_error(found["items"], "height"),
          "rivers": worst_error(found["rivers"], "water_level")}
print(f"{folder.name}: {found['item_count']} of {listed} items; worst errors: " + ", ".join(
    f"{kind} {100 * error:.2f} cm in {len(found[kind])}" for kind, error in errors.items()))
# Half a 16-bit level is 0.8 cm, and a ray lands 2 mm from its sample.
sys.exit(found["item_count"] != listed or max(errors.values()) > 0.02)
