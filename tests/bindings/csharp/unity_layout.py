"""unity_layout.py PACKAGE: checks an unpacked package against the rules of Unity's manual."""

import json
import re
import sys
from pathlib import Path

PLAYERS = {".so": ("Linux", "Linux64"), ".dll": ("Windows", "Win64"),
           ".dylib": ("OSX", "OSXUniversal")}


def check(package: Path) -> None:
    manifest = json.loads((package / "package.json").read_text())
    assert re.fullmatch(r"[a-z]+(\.[a-z0-9_-]+){2,}", manifest["name"])
    assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["version"])
    for sample in manifest["samples"]:
        assert sample["path"].startswith("Samples~/") and any((package / sample["path"]).iterdir())

    metas = set(package.rglob("*.meta"))
    assets = {path for path in package.rglob("*") if path not in metas and path.name[-1] != "~"}
    unmatched = metas ^ {Path(f"{asset}.meta") for asset in assets}
    assert not unmatched, unmatched
    guids = {re.findall(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.M)[0] for meta in metas}
    assert len(guids) == len(metas)

    (definition,) = package.rglob("*.asmdef")
    assembly = json.loads(definition.read_text())
    assert assembly["allowUnsafeCode"]
    plugins = [asset for asset in assets if asset.suffix in PLAYERS]
    assert plugins
    for plugin in plugins:
        assert plugin.stem.lower() != assembly["name"].lower()
        system, player = PLAYERS[plugin.suffix]
        settings = Path(f"{plugin}.meta").read_text()
        enabled = re.findall(r"first:\s+(.*)\s+second:\s+enabled: 1", settings)
        assert enabled == ["Editor: Editor", f"Standalone: {player}"], plugin
        assert f"OS: {system}\n" in settings, plugin


if __name__ == "__main__":
    check(Path(sys.argv[1]))
