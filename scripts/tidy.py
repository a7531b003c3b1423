"""Runs clang-tidy over the C and C++ sources in some folders.

Usage: tidy.py BUILD FOLDER...

Most of its time goes on the headers that every file reads, so the files are checked as a few large
units. Names in anonymous namespaces must therefore differ across `src`, and across `tests`.
"""

import concurrent.futures
import json
import os
import pathlib
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
# It is made of redundant declarations.
UNCHECKED = {ROOT / "tests/frozen/checker/released_api.c"}
# What this system's build leaves out, and the compiler's target for it.
FOREIGN: dict[str, list[str]] = {
    "src/platform/windows": ["--target=x86_64-w64-mingw32", "-DNOMINMAX"],
    "src/platform/macos": [],
    "tests/windows/helpers": ["--target=x86_64-w64-mingw32"],
}


def preprocessor_flags(command: str) -> list[str]:
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-D", "-I", "-isystem"))]


def unit_of(source: pathlib.Path) -> str:
    top = source.relative_to(ROOT).parts[0]
    # A program has a main() of its own.
    if "int main(" in source.read_text() and top == "tests":
        return "-".join(source.relative_to(ROOT).parent.parts)
    return top


def check(unit: pathlib.Path, flags: list[str]) -> bool:
    result = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--",
         "-std=c++20", *flags],
        check=False, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        print(result.stdout)
    return result.returncode == 0


def foreign_units(build: pathlib.Path,
                  folders: list[pathlib.Path]) -> list[tuple[list[pathlib.Path], list[str]]]:
    # A cross-compiler does not look in /usr/include, and of that these need only {fmt}.
    headers = build / "foreign"
    headers.mkdir(exist_ok=True)
    if not (headers / "fmt").exists():
        (headers / "fmt").symlink_to("/usr/include/fmt")
    mingw = "/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++"
    units = []
    for name, target in FOREIGN.items():
        if not any((ROOT / name).is_relative_to(folder) for folder in folders):
            continue
        system = [str(headers), mingw, f"{mingw}/x86_64-w64-mingw32"] if target else []
        flags = [*target, f"-I{ROOT / 'src'}", *(f"-isystem{folder}" for folder in system)]
        files = sorted((ROOT / name).glob("*.cpp"))
        groups = [[file] for file in files] if name.startswith("tests") else [files]
        units += [(group, flags) for group in groups]
    return units


def main(build: pathlib.Path, folders: list[pathlib.Path]) -> int:
    sources: dict[str, list[pathlib.Path]] = {}
    flags: dict[str, dict[str, None]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = pathlib.Path(entry["file"])
        if source in UNCHECKED or not any(source.is_relative_to(folder) for folder in folders):
            continue
        name = unit_of(source)
        sources.setdefault(name, []).append(source)
        flags.setdefault(name, {}).update(dict.fromkeys(preprocessor_flags(entry["command"])))

    units = [(sources[name], list(flags[name])) for name in sources] + foreign_units(build, folders)
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        checks = []
        for number, (files, words) in enumerate(sorted(units, key=lambda unit: -len(unit[0]))):
            unit = build / f"unit{number}.cpp"
            unit.write_text("".join(f'#include "{file}"\n' for file in files))
            checks.append(pool.submit(check, unit, words))
    return 0 if all(done.result() for done in checks) else 1


if __name__ == "__main__":
    sys.exit(main(pathlib.Path(sys.argv[1]), [ROOT / folder for folder in sys.argv[2:]]))
