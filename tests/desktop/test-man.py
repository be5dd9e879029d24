#!/usr/bin/env python3
"""test-man.py FOLDER HALDEN_CLI [HALDEN]: holds the man pages, as they are shown, to --help."""
import re
import sys
from pathlib import Path

from checks import ROOT, Skip, report
from programs import FLAG, commands_of, flags_of, output_of, run

FOLDER, CLI, *WINDOW = (Path(argument).resolve() for argument in sys.argv[1:])


def show(name):
    shown = run("mandoc", "-Tutf8", "-Owidth=300", FOLDER / f"{name}.1").stdout
    return re.sub(".\b", "", shown)


def listed_flags(text):
    return set(FLAG.findall(" ".join(re.findall(r"^ {7}(-.*?)(?:  |$)", text, re.MULTILINE))))


def check_markup():
    for name in "halden-cli", "halden-slurm", *(program.name for program in WINDOW):
        result = run("mandoc", "-Tlint", "-Wwarning", FOLDER / f"{name}.1")
        faults = (result.stdout + result.stderr).splitlines()
        yield from (fault for fault in faults if "date in the future" not in fault)


def check_commands():
    sections = {text.split()[0]: text for text in re.split(r"\n {3}(?=\S)", show("halden-cli"))}
    for command in commands_of(CLI):
        section = sections.get(command, "")
        for flag in listed_flags(section) ^ (flags_of(CLI, command) - {"--help"}):
            yield f"{command}: the page and --help differ in {flag}"
        for example in output_of(CLI, command, "--help").split("Examples:")[1].splitlines():
            if example.strip() not in section:
                yield f"{command}: the page lacks {example}"


def check_window():
    if not WINDOW:
        raise Skip("the window is not built")
    for flag in listed_flags(show("halden")) ^ flags_of(*WINDOW):
        yield f"the page and --help differ in {flag}"


def check_slurm():
    page, usage = show("halden-slurm"), output_of(ROOT / "src/cli/halden-slurm", "--help")
    for phrase in re.findall(r"halden-slurm .*|HALDEN_\w+", usage):
        if phrase not in page:
            yield f"the page lacks {phrase}"


report({
    "/desktop/man/mandoc-finds-no-fault": check_markup,
    "/desktop/man/each-command-has-its-flags-and-examples": check_commands,
    "/desktop/man/the-window-has-its-flags": check_window,
    "/desktop/man/halden-slurm-has-its-usage": check_slurm,
})
