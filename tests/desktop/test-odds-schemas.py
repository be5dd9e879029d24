#!/usr/bin/python3
"""test-odds-schemas.py HALDEN_CLI SCHEMA...: holds the dice battles' schemas to their readers.

It names the system's Python, which is the one that has the system's jsonschema.
"""
import json
import os
import re
import sys
import tempfile
from pathlib import Path

from checks import ROOT, Skip, report
from programs import output_of, run

try:
    from jsonschema import Draft202012Validator
except ImportError:
    Draft202012Validator = None

CLI, *SCHEMAS = (Path(argument).resolve() for argument in sys.argv[1:])
COMMANDS = {"odds": "odds", "ruleset": "rulesets"}


def schema_of(kind):
    if Draft202012Validator is None:
        raise Skip("python3-jsonschema is not installed")
    path = next(path for path in SCHEMAS if path.name == f"{kind}.schema.json")
    return json.loads(path.read_text())


def judge(path, is_due):
    """Yields a fault unless both the schema and the program give the verdict that is due."""
    kind, text = Path(path).suffixes[-2][1:], Path(path).read_text()
    schema = schema_of(kind)
    verdicts = {"schema": Draft202012Validator(schema).is_valid(json.loads(text)),
                "program": run(CLI, COMMANDS[kind], path).returncode == 0}
    yield from (f"the {who} says {verdict} of {path}: {text[:200]}"
                for who, verdict in verdicts.items() if verdict != is_due)


def check_good_files():
    manual = (ROOT / "help/reference/odds-files.md").read_text()
    for kind, text in zip(COMMANDS, re.findall(r"```json\n(.*?)```", manual, re.S), strict=True):
        Path(f"example.{kind}.json").write_text(text)
    output_of(CLI, "rulesets", "bbr", "-o", "written.ruleset.json")
    for folder in Path(), ROOT / "data/rulesets", ROOT / "tests/formats/samples":
        for kind in COMMANDS:
            for path in folder.glob(f"*.{kind}.json"):
                yield from judge(path, True)


def check_limits():
    for stat, limits in schema_of("ruleset")["$defs"]["unit"]["properties"].items():
        if "maximum" not in limits:
            continue
        low, high = limits["minimum"], limits["maximum"]
        for value in low - 1, low, high, high + 1:
            unit = {"domain": "land", "cost": 1, "attack": 1, "defence": 1, stat: value}
            Path("limit.ruleset.json").write_text(json.dumps({"units": {"pike": unit}}))
            yield from judge("limit.ruleset.json", low <= value <= high)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    report({
        "/desktop/odds-schemas/shipped-sample-and-written-files-pass": check_good_files,
        "/desktop/odds-schemas/each-statistic-has-the-readers-limits": check_limits,
    })
