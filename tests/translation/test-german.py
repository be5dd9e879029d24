#!/usr/bin/env python3
"""In a German locale, what people read is German, and what programs read does not change."""
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "manual"))
from checks import Skip, report  # noqa: E402

CLI, CATALOGUES = (Path(argument).resolve() for argument in sys.argv[1:3])
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
SHORT = "wet-crossing --set general.duration=180 --set general.damage=0.75"
STUDIES = [
    f"batch {SHORT} --runs 2",
    f"compare {SHORT} --set-b general.speed=1.25 --runs 2",
    f"rank {SHORT} --variant Fast:general.speed=1.25 --runs 2",
    f"sweep {SHORT} --vary general.speed=0.75,1.25 --runs 2",
    f"balance {SHORT} --vary general.speed=0.75,1.25 --target 0.25 --runs 2 --validation-seeds 2",
    f"optimise {SHORT} --side attacker --weight tanks=5.5 --population 4 --generations 1"
    " --training-seeds 1 --validation-seeds 2",
    f"turning-points {SHORT} --points 3 --runs 2",
]


@functools.cache
def german():
    if shutil.which("localedef"):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", FOLDER / "de_DE.UTF-8"],
                       capture_output=True)
    if not (FOLDER / "de_DE.UTF-8/LC_NUMERIC").exists():
        raise Skip("localedef cannot build a German locale")
    return {"LOCPATH": str(FOLDER), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": ""}


def run(arguments, variables, program=CLI):
    return subprocess.run([program, *arguments.split()], cwd=FOLDER, env=os.environ | variables,
                          stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def find_missing(text, *patterns):
    for pattern in patterns:
        if not re.search(pattern, text):
            yield f"no {pattern} in: {text}"


def check_build_folder():
    # The scenario's name is translated, a noun keeps its capital, and numbers have commas.
    yield from find_missing(run(STUDIES[1], german()), "Der Angreifer gewinnt|ob der Angreifer",
                            "Übergang im Regen", "Marschtempo 1,25×")


def check_moved_prefix():
    program = FOLDER / "prefix/bin/halden-cli"
    program.parent.mkdir(parents=True)
    shutil.copy(CLI, program)
    shutil.copytree(CATALOGUES / "de", FOLDER / "prefix/share/locale/de")
    yield from find_missing(run("--help", german(), program), "Befehle:")


def write_files(command, variables):
    printed = run(f"{command} --json --csv runs.csv -o study.json", variables)
    # A study records how long it took.
    study = re.sub(r'.*"elapsed_s":.*', "", (FOLDER / "study.json").read_text())
    return {"--json": printed, "--csv": (FOLDER / "runs.csv").read_text(), "-o": study}


def check_data_files():
    for command in STUDIES:
        plain, local = write_files(command, {}), write_files(command, german())
        for option in plain:
            for ours, theirs in zip(plain[option].splitlines(), local[option].splitlines()):
                if ours != theirs:
                    yield f"{command} {option}: {ours} became {theirs}"


def check_table_of_several_studies():
    run(f"{STUDIES[0]} -o batch.json", {})
    run("report batch.json batch.json -o both.csv", german())
    yield from find_missing((FOLDER / "both.csv").read_text(), r"Schaden 0\.75×")


def read_command(study, variables):
    run(f"report {study} --chapter method -o method.pdf", variables)
    text = run("-layout method.pdf -", {}, "pdftotext")
    return re.search(r"halden-cli (.*\\\n)*.*", text)[0].split()


def check_commands_in_reports():
    if not shutil.which("pdftotext"):
        raise Skip("this needs poppler-utils")
    for command in STUDIES:
        run(f"{command} -o told.json", {})
        plain, local = read_command("told.json", {}), read_command("told.json", german())
        if plain != local or "general.damage=0.75" not in local:
            yield f"{plain} became {local}"


def check_drawing():
    run(f"{STUDIES[0]} --report drawing.svg", german())
    paths = ElementTree.parse(FOLDER / "drawing.svg").iterfind(".//{*}path")
    outlines = " ".join(path.get("d") for path in paths)
    if "," in outlines or "." not in outlines:
        yield "the coordinates of an SVG drawing lack decimal points"


report({
    "a-build-folder-speaks-german": check_build_folder,
    "a-moved-prefix-speaks-german": check_moved_prefix,
    "data-files-do-not-change": check_data_files,
    "titles-in-a-table-keep-decimal-points": check_table_of_several_studies,
    "commands-in-reports-do-not-change": check_commands_in_reports,
    "drawings-keep-decimal-points": check_drawing,
})
