#!/usr/bin/env python3
"""test-completion.py HALDEN_CLI [HALDEN]: types at an interactive bash, and reads its line."""
import json
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path

from checks import ROOT, Skip, report
from programs import commands_of, flags_of, output_of, run

CLI, *WINDOW = (Path(argument).resolve() for argument in sys.argv[1:])
LIBRARY = Path("/usr/share/bash-completion/bash_completion")
INSERT_ALL = "\x1b*"


def type_lines(lines):
    """What each has become once its keys are pressed. None is run."""
    if not LIBRARY.exists():
        raise Skip("bash-completion is not installed")
    keys = f"""source {LIBRARY}; source {shlex.quote(str(ROOT / 'data/completion/halden-cli.sh'))}
bind -x '"\\C-t": echo "<$READLINE_LINE>"; READLINE_LINE='
""" + "".join(line + "\x14" for line in lines) + "\n"
    path = os.pathsep.join([*(str(program.parent) for program in [CLI, *WINDOW]), os.defpath])
    variables = {**os.environ, "PATH": path, "INPUTRC": "/dev/null", "HOME": os.getcwd()}
    result = run("bash", "--norc", "-i", input=keys, env=variables, start_new_session=True)
    typed = re.findall(r"^<(.*)>$", result.stdout, re.MULTILINE)
    assert len(typed) == len(lines), result.stderr
    return typed


def compare_tabs(cases):
    for (line, due), found in zip(cases.items(), type_lines([line + "\t" for line in cases])):
        if found != line + due:
            yield f"“{line}” became “{found}”"


def compare_offers(cases):
    for (line, due), found in zip(cases.items(), type_lines([line + INSERT_ALL for line in cases])):
        if odd := set(found.split()[line.count(" "):]) ^ set(due):
            yield f"“{line}” is wrong about {sorted(odd)}"


def ask(member, *command):
    return [entry[member] for entry in json.loads(output_of(CLI, *command, "--json"))]


def check_flags():
    yield from compare_offers({
        "halden-cli ": commands_of(CLI),
        **{f"halden-cli {name} --": flags_of(CLI, name) for name in commands_of(CLI)},
        **{"halden --": flags_of(program) for program in WINDOW},
    })


def check_names():
    groups = ["units.", "attacker.units.", "defender.units."]
    files = ["my\\", "own.scenario.json", "wet.study.json"]
    yield from compare_offers({
        "halden-cli run ": ask("id", "scenarios") + files,
        "halden-cli run --map ": ask("id", "maps") + files,
        "halden-cli maps ": ask("id", "maps") + files,
        "halden-cli maps --of ": ask("id", "scenarios") + files,
        "halden-cli verify ": files,
        "halden-cli run --set ": ask("key", "params") + groups,
        "halden-cli run --set units.": ask("key", "params", "--units"),
        "halden-cli optimise --side ": ["attacker", "defender"],
        "halden-cli batch --runs ": [],
        "halden-cli params ": [],
    })


def check_words():
    yield from compare_tabs({
        "halden-cli tur": "ning-points ",
        "halden-cli help tur": "ning-points ",
        "halden-cli --v": "ersion ",
        "halden-cli compare default --json wet-": "crossing ",
        "halden-cli report wet-": "crossing ",
        "halden-cli run --set general.wea": "ther=",
        "halden-cli run --set general.weather=f": "og ",
        "halden-cli run --set=general.wea": "ther=",
        "halden-cli run --set=general.weather=f": "og ",
        "halden-cli run --set un": "its.",
        "halden-cli compare --set-b defender.units.tank.hit": "_chance=",
        "halden-cli sweep --vary defender.tan": "ks",
        "halden-cli sweep --metric dura": "tion_s ",
        "halden-cli sweep --metric has": "",
        "halden-cli optimise --score=w": "orst ",
        "halden-cli nonsense --": "",
        "halden-slurm 4 a.study.json --time=5 -- bat": "ch ",
        "halden-slurm 4 a.study.json -- batch --ru": "ns ",
    })


def check_files():
    yield from compare_tabs({
        "halden-cli run my": "\\ own.scenario.json ",
        "halden-cli resume w": "et.study.json ",
        "halden-cli resume opt": "",
        "halden-cli batch -o w": "et.study.json ",
        "halden-cli batch --csv=opt": "ions.csv ",
        "halden-cli rank --variants ": "options.csv ",
        "halden-slurm 4 w": "et.study.json ",
        "halden w": "et.study.json ",
    })


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for file in "my own.scenario.json", "wet.study.json", "options.csv":
        Path(file).touch()
    report({
        "/desktop/completion/offers-every-command-and-flag": check_flags,
        "/desktop/completion/offers-every-scenario-and-key": check_names,
        "/desktop/completion/finishes-words-and-values": check_words,
        "/desktop/completion/finishes-files-of-the-right-kind": check_files,
    })
