"""Checks that PowerShell gives each documented command the same arguments as Bash does.

The commands are those of the README, the manual, the lessons and the starters. The programs that
they name are stood in for by one that prints its arguments. Run it from the top of the project.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

PROGRAMS = ["gjk-lab", "cargo", "rustup", "python3", "node", "g++", "javac", "java", "dotnet", "mcs", "mono", "sh", "bash"]
# PowerShell 7 has the first two, but Windows PowerShell 5.1 has not, and its `>` writes UTF-16.
NOT_IN_5 = re.compile(r"&&|\|\||starter [^#]*>")


def commands() -> Iterator[tuple[Path, str]]:
    for page in [Path("README.md"), *Path("docs").glob("*.md")]:
        text = page.read_text()
        for block in re.findall(r"^```sh\n(.*?)^```", text, re.M | re.S):
            # A quoted text may go on over several lines.
            yield from ((page, line) for line in re.findall(r"(?:#.*|'[^']*'|[^\n])+", block))
        # Inline ones with brackets or bars only show a command's form.
        yield from ((page, line) for line in re.findall(r"`((?:gjk-lab|cargo) [^`\[|…]*)`", text))
    for lesson in Path("assets/lessons").iterdir():
        yield from ((lesson, line) for line in re.findall(r"\*\*(gjk-lab [^*]*)\*\*", lesson.read_text()))
    for starter in Path("assets/starters").iterdir():
        text = re.sub(r"%\{(\w+)\}", r"\1", starter.read_text())
        yield from ((starter, line) for line in re.findall(r"^(?:// )?    ((?:gjk-lab|g\+\+|javac|dotnet) .*)", text, re.M))


def outcome(shell: list[str], script: Path, command: str) -> tuple[int, list[str], str]:
    """The exit status, the arguments of each program that ran, and any error."""
    record = script.parent / "arguments"
    record.write_text("")
    script.write_text(command + "\n")
    path = f"{script.parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run([*shell, script], cwd=script.parent, env=os.environ | {"PATH": path},
                          stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return done.returncode, sorted(record.read_text().splitlines()), done.stderr


def main() -> None:
    bash, powershell = (shutil.which(name) or sys.exit(f"{name} is missing.") for name in ["bash", "pwsh"])
    places, faults = {command: place for place, command in commands()}, 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for program in [*PROGRAMS, "cat"]:
            (folder / program).write_text('#!/bin/sh\necho "$(printf "[%s]" "${0##*/}" "$@")" >>arguments\n')
            (folder / program).chmod(0o755)
        for command, place in places.items():
            expected = outcome([bash], folder / "command.sh", command)
            found = outcome([powershell, "-NoProfile", "-File"], folder / "command.ps1", command)
            if found != expected or expected[0] != 0 or NOT_IN_5.search(command):
                print(f"{place}: {command}\n  Bash: {expected}\n  PowerShell: {found}")
                faults += 1
    print(f"{len(places) - faults} of {len(places)} commands are the same in PowerShell.")
    sys.exit(1 if faults else 0)


main()
