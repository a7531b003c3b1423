"""Writes the layer reference from `skerry list --json`, or with --check, compares it."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Parameter = dict[str, Any]

COMMON_KEYS = ("id", "label", "folder", "enabled", "output", "mask", "blend")

INTRODUCTION = """# Layer reference

Every key of a [recipe](recipes.md). [Terrain](terrain.md) explains how the layers work together.
`scripts/update-docs` writes this page from the parameter tables.
"""


def allowed(parameter: Parameter) -> str:
    if parameter["type"] == "choice":
        return ", ".join(f"`{choice}`" for choice in parameter["choices"])
    if parameter["type"] in ("number", "integer", "number_or_auto"):
        return f"{parameter['min']:g} to {parameter['max']:g} {parameter.get('unit', '')}".strip()
    return str(parameter["type"])


def default(parameter: Parameter) -> str:
    value = parameter["default"]
    if parameter["type"] == "bands":
        return ", ".join(f"{band['biome']} to {band['top']}" for band in value)
    if parameter["name"] in ("id", "output"):
        return "by type"
    if value == "":
        return "empty"
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def meaning(parameter: Parameter) -> str:
    former = f" Format 1 calls it `{parameter['formerly']}`." if "formerly" in parameter else ""
    return f"{parameter['help']}{former}"


def section(title: str, summary: str, parameters: list[Parameter]) -> str:
    rows = "".join(
        f"| `{each['name']}` | {default(each)} | {allowed(each)} | {meaning(each)} |\n"
        for each in parameters
    )
    head = "| Key | Default | Values | Meaning |\n|---|---|---|---|"
    return f"\n## {title}\n\n{summary}\n\n{head}\n{rows}"


def layer_section(layer: dict[str, Any]) -> str:
    keys = {each["name"]: each for each in layer["parameters"]}
    blends = " It has `blend`." if "blend" in keys else ""
    summary = f"{layer['summary']} Its default output is `{keys['output']['default']}`.{blends}"
    own = [each for name, each in keys.items() if name not in COMMON_KEYS]
    return section(f"`{layer['name']}`", summary, own)


def reference(listing: dict[str, Any]) -> str:
    common = [each for each in listing["layers"][0]["parameters"] if each["name"] in COMMON_KEYS]
    return (
        INTRODUCTION
        + section("`world`", "Settings for the whole recipe.", listing["world"])
        + section("`region`", "What is exported unless flags say otherwise.", listing["region"])
        + section("`camera`", "The [stored view](3d-view.md#saving-a-picture).", listing["camera"])
        + section("Every layer", "Only layers that make a new field have `blend`.", common)
        + "".join(layer_section(layer) for layer in listing["layers"])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("page", type=Path)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    text = reference(json.loads(subprocess.check_output([arguments.program, "list", "--json"])))
    if not arguments.check:
        arguments.page.write_text(text, encoding="utf-8")
    elif arguments.page.read_text(encoding="utf-8") != text:
        sys.exit(f"{arguments.page} is out of date: run scripts/update-docs")


if __name__ == "__main__":
    main()
