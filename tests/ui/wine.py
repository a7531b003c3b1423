"""What differs when the explorer is the Windows build, run by scripts/check-packages."""

import os
import pathlib
import shutil
import subprocess

LAUNCHERS = os.environ.get("SKERRY_UNDER_WINE")
# Windows keeps a window's title bar on the screen, so the screen must be larger than the window.
MARGIN = 80 if LAUNCHERS else 0


def use_own_prefix(test, folder):
    """A prefix has one desktop, so each display needs its own."""
    original = os.environ["WINEPREFIX"]
    prefix = folder / "prefix"
    subprocess.run(["cp", "--archive", "--link", original, prefix], check=True)
    # Wine rewrites a linked registry in place, and another test would then read half of it.
    for registry in pathlib.Path(original).glob("*.reg"):
        (prefix / registry.name).unlink()
        shutil.copy(registry, prefix)
    os.environ["WINEPREFIX"] = str(prefix)
    test.addCleanup(os.environ.update, WINEPREFIX=original)
    test.addCleanup(subprocess.run, ["/usr/lib/wine/wineserver", "-k"], check=False)


def windows_name(path):
    return "Z:" + str(pathlib.PureWindowsPath(path))
