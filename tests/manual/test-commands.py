#!/usr/bin/env python3
"""test-commands.py HALDEN_CLI: runs the commands that the README, the manual and --help show.

Examples run in one folder, in the order of the pages, so one may read what an earlier one wrote.
Only their numbers of battles are cut. A synopsis, which has placeholders, is held to --help.
"""
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from checks import MALLARD, MARKDOWN, PAGES, ROOT, report, text_of

CLI = Path(sys.argv[1]).resolve()

# The ways to start halden-cli. Its arguments follow.
LAUNCHER = re.compile(
    r"(halden-cli|\./dev cli|halden-slurm .*? --|flatpak run .*--command=halden-cli .*?Workbench) "
)
PLACEHOLDER = re.compile(r"(^|[ =])(\[|[A-Z]+\b)|\.\.\.|…")
QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")

# What makes each study small. These replace an example's own sizes, or are added.
SMALL = {
    "batch": {"--runs": 2},
    "compare": {"--runs": 2},
    "rank": {"--runs": 2},
    "sweep": {"--runs": 1},
    "balance": {"--runs": 2, "--validation-seeds": 2},
    "optimise": {
        "--population": 2, "--generations": 1, "--training-seeds": 1, "--validation-seeds": 2,
    },
    "turning-points": {"--points": 2, "--runs": 2},
}


def run(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def split_lines(block):
    return [line.strip().removeprefix("$ ") for line in block.replace("\\\n", " ").splitlines()]


def read_code(path):
    """Yields each line that a page shows as code, whether in a block or in a sentence."""
    if path.suffix == ".page":
        for element in ElementTree.parse(path).iter():
            if element.tag in (MALLARD + "screen", MALLARD + "code"):
                yield from split_lines(text_of(element))
            elif element.tag == MALLARD + "cmd":
                yield " ".join(text_of(element).split())
        return
    pattern = r"^```\w*\n((?s:.*?))^```|((?:^    .*\n)+)|`([^`]+)`"
    for fenced, indented, inline in re.findall(pattern, path.read_text(), re.MULTILINE):
        yield from split_lines(fenced + indented) or [" ".join(inline.split())]


@functools.cache
def all_code():
    return [(path.relative_to(ROOT), line) for path in MARKDOWN + PAGES for line in read_code(path)]


def all_commands():
    return re.findall(r"^  ([a-z-]+)  +\S", run(CLI, "--help").stdout, re.MULTILINE)


@functools.cache
def flags_of(command):
    """None if there is no such command. Only the list of options counts, not the prose."""
    result = run(CLI, command, "--help")
    options = re.findall(r"^ +((?:-\w, )?--[a-z-]+)", result.stdout, re.MULTILINE)
    return set(FLAG.findall(" ".join(options))) if result.returncode == 0 else None


def make_small(words):
    sizes = dict(SMALL.get(words[0], {}))
    given = {word.partition("=")[0] for word in words}
    if "--help" in given:
        return words
    if "--runs" not in given and ("--max-runs" in given or "--tolerance" in given) and sizes:
        sizes = {"--max-runs": 2}
    elif "--runs" in given:
        sizes.setdefault("--runs", 4)
    small = []
    for before, word in zip(["", *words], words):
        flag, equals, value = word.partition("=")
        if before in sizes and word.isdigit():
            word = str(sizes[before])
        elif flag in sizes and equals and value.isdigit():
            word = f"{flag}={sizes[flag]}"
        small.append(word)
    return small + [f"{flag}={size}" for flag, size in sizes.items() if flag not in given]


def judge(arguments):
    """What is wrong with these arguments of halden-cli, or nothing."""
    arguments = re.split(r" +(?:#|\||>) ", arguments)[0]
    command = arguments.split()[0]
    is_mention = arguments == command and not command.startswith("-")
    if is_mention or PLACEHOLDER.search(QUOTED.sub("''", arguments)):
        if command.isupper():
            return ""
        if flags_of(command) is None:
            return f"there is no command {command}"
        return ", ".join(f"no {flag}" for flag in set(FLAG.findall(arguments)) - flags_of(command))
    result = run(CLI, *make_small(shlex.split(arguments)))
    return f"exit {result.returncode}: {result.stderr}" if result.returncode != 0 else ""


def check_commands():
    count = 0
    for path, line in all_code():
        if launcher := LAUNCHER.match(line):
            count += 1
            if fault := judge(line[launcher.end():].strip()):
                yield f"{path}: {line}\n  {fault}"
    if count < 40:
        yield f"only {count} commands were found"


def provide_own_files():
    """Those that the examples of --help take for the user's own."""
    for name in "my", "a", "b":
        shutil.copy(ROOT / "data/scenarios/wet-crossing.scenario.json", f"{name}.scenario.json")
    for name in "dry", "rain":
        run(CLI, "batch", "--runs=2", f"--set=general.weather={name}", "-o", f"{name}.study.json")
    shutil.copy(ROOT / "data/maps/halden-valley.map.json", "my.map.json")
    shutil.copy(ROOT / "tests/formats/samples/version-1.odds.json", "landing.odds.json")
    shutil.copy(ROOT / "help/C/figures/window.png", "ford.png")
    Path("options.csv").write_text("name,defender.tanks\nMore tanks,2 more\n")


def check_help():
    provide_own_files()
    for command in [[]] + [[name] for name in all_commands()]:
        shown = run(CLI, *command, "--help").stdout.partition("Examples:")[2]
        examples = re.findall(r"^  halden-cli (.*)", shown, re.MULTILINE)
        if not any(example.startswith("".join(command)) for example in examples):
            yield f"there is no example of {command}"
        for example in examples:
            if fault := judge(example):
                yield f"halden-cli {example}\n  {fault}"


def check_command_table():
    text = (ROOT / "help/reference/command-line.md").read_text()
    rows = re.findall(r"^\| `halden-cli ([a-z-]+)", text, re.MULTILINE)
    for command in set(rows) ^ set(all_commands()):
        yield f"the table and --help differ in {command}"


def check_mistakes():
    for arguments in [
        "bacth", "batch --rnus 200", "batch --runs many", "batch wet-crosing", "run --csv",
        "run --set attacker.tank=8", "run --set attacker.tanks=99", "sweep --vary defender.tnks",
        "compare default --set-b general.weather=snow", "report absent.study.json -o a.pdf",
        "batch --runs 200 --max-runs 500", "rank [SCENARIO] --vary KEY",
    ]:
        if not judge(arguments):
            yield f"this passed: {arguments}"


def check_example_files():
    text = (ROOT / "help/reference/files.md").read_text()
    scenario, script = (re.search(rf"```{kind}\n(.*?)```", text, re.DOTALL)[1]
                        for kind in ("json", "python"))
    Path("example.scenario.json").write_text(scenario)
    for result in run(CLI, "run", "example.scenario.json"), run(sys.executable, "-c", script):
        if result.returncode != 0:
            yield result.stderr


def check_flag_tables():
    known = set().union(*(flags_of(command) or () for command in all_commands()))
    for path in MARKDOWN:
        for cell in re.findall(r"^\| (`-.*?) \|", path.read_text(), re.MULTILINE):
            if "halden-cli" in path.read_text():
                yield from (f"{path.name}: no {flag}" for flag in set(FLAG.findall(cell)) - known)


def check_keys():
    known = {entry["key"] for more in ([], ["--units"])
             for entry in json.loads(run(CLI, "params", "--json", *more).stdout)}
    # A queue is no parameter, but --set takes one.
    known |= {key for key in ("attacker.queue", "defender.queue")
              if run(CLI, "run", "--set", f"{key}=tank").returncode == 0}
    for path, line in all_code():
        key = re.match(r"(general|attacker|defender|units)(\.[a-z_]+)+(?=$|=)", line)
        if key and key[0] != "units.json":
            if re.sub(r"^(attacker|defender)\.(?=units\.)", "", key[0]) not in known:
                yield f"{path}: there is no key {key[0]}"


def check_dev_commands():
    """These build or install, and some take hours, so they are only looked up."""
    known = re.findall(r"^  ([a-z-]+) ", run(ROOT / "dev", "help").stdout, re.MULTILINE)
    for path, line in all_code():
        if (command := re.match(r"\./dev ([a-z-]+)", line)) and command[1] not in known + ["help"]:
            yield f"{path}: there is no {command[0]}"


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    report({
        "/manual/commands/every-example-runs": check_commands,
        "/manual/commands/every-example-of-help-runs": check_help,
        "/manual/commands/every-command-has-a-row": check_command_table,
        "/manual/commands/a-wrong-flag-key-value-or-file-is-caught": check_mistakes,
        "/manual/commands/the-example-scenario-and-script-run": check_example_files,
        "/manual/commands/every-listed-flag-exists": check_flag_tables,
        "/manual/commands/every-named-key-exists": check_keys,
        "/manual/commands/every-dev-command-exists": check_dev_commands,
    })
