#!/usr/bin/python3
"""test-schemas.py HALDEN_CLI SCHEMA...: holds the schemas to Halden's files.

It names the system's Python, which is the one that has the system's jsonschema.
"""
import copy
import functools
import json
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path

from checks import ROOT, Skip, report
from programs import commands_of, flags_of, output_of, run

try:
    from jsonschema import Draft202012Validator
except ImportError:
    Draft202012Validator = None

CLI, *SCHEMAS = (Path(argument).resolve() for argument in sys.argv[1:])
SAMPLES = ROOT / "tests/formats/samples"
ABSENT = object()

# Between them, these write every optional member.
STUDIES = [
    "batch --runs 2 --title Rain --question Why --conclusion So",
    "batch --max-runs 2",
    "batch --runs 4 --shard 1/2",
    "batch --runs 1 --shard 0/2",
    "compare default own.scenario.json --runs 1",
    "compare own.scenario.json default --runs 2 --metric shots",
    "rank --variant 'Long: attacker.units.tank.range=90' --runs 1",
    "sweep --vary units.tank.range=60,80 --vary general.speed=1:1.05 --runs 1",
    "sweep --design lhs --points 2 --vary attacker.tanks --runs 1",
    "sweep --design tornado --vary general.weather --runs 1",
    "balance own.scenario.json --vary attacker.tanks=1,2 --runs 1 --validation-seeds 2"
    " --against-weathers fog --best balanced.scenario.json",
    "optimise --side attacker --population 2 --generations 1 --training-seeds 1"
    " --validation-seeds 2 --reinforcements --lock drones --weight tanks=7.5 --budget 300"
    " --against-strategies crossing_denial --score worst --best best.scenario.json",
    "turning-points --points 2 --runs 1",
]


def load(path):
    return json.loads(Path(path).read_text())


@functools.cache
def validator_of(kind):
    if Draft202012Validator is None:
        raise Skip("python3-jsonschema is not installed")
    schema = load(next(path for path in SCHEMAS if path.name == f"{kind}.schema.json"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def validate(*paths):
    for path in paths:
        for error in validator_of(Path(path).suffixes[-2][1:]).iter_errors(load(path)):
            yield f"{Path(path).name}: {list(error.path)}: {error.message[:200]}"


def make_own_scenario():
    """One with its own map, unit table, overrides and bookmarks."""
    units = load(ROOT / "data/units.json")
    units["units"]["tank"]["health"] += 1
    return {
        **load(SAMPLES / "version-1.scenario.json"),
        "bookmarks": load(SAMPLES / "version-1-bookmarks.scenario.json")["bookmarks"],
        "attacker": {"infantry": 1, "tanks": 1, "units": {"tank": {"hit_chance": 0.7}}},
        "map": load(SAMPLES / "version-1.map.json"),
        "unit_table": units,
    }


def change(document, path, value):
    changed = copy.deepcopy(document)
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    parent = functools.reduce(lambda node, step: node[step], parents, changed)
    if value is ABSENT:
        del parent[last]
    else:
        parent[last] = value
    return changed


def compare_verdicts(kind, document, is_sound, label):
    """Halden must judge it as the schema does."""
    Path("judged.json").write_text(json.dumps(document))
    if validator_of(kind).is_valid(document) != is_sound:
        yield f"the schema is wrong about {label}"
    command = "run" if kind == "scenario" else "resume"
    if run(CLI, command, "judged.json", "--json").returncode != (0 if is_sound else 2):
        yield f"halden-cli differs about {label}"


def check_kept_files():
    example = re.search(r"```json\n(.*?)```", (ROOT / "help/reference/files.md").read_text(), re.S)
    Path("example.scenario.json").write_text(example[1])
    yield from validate("example.scenario.json", *ROOT.glob("data/scenarios/*"),
                        *SAMPLES.glob("*.scenario.json"), *SAMPLES.glob("*.study.json"),
                        *ROOT.glob("data/maps/*.json"), *SAMPLES.glob("*.map.json"))


def check_written_files():
    Path("own.scenario.json").write_text(json.dumps(make_own_scenario()))
    for number, arguments in enumerate(STUDIES):
        output_of(CLI, *shlex.split(arguments), "-o", f"{number}.study.json")
        yield from validate(f"{number}.study.json")
    output_of(CLI, "maps", SAMPLES / "version-1-heights.map.json", "-o", "own.map.json")
    yield from validate("own.scenario.json", "balanced.scenario.json", "best.scenario.json",
                        "own.map.json")

    kinds = {name for name in commands_of(CLI) if "--shard" in flags_of(CLI, name)}
    for kind in kinds - {arguments.split()[0] for arguments in STUDIES}:
        yield f"no study of the kind {kind} is tried"


def check_limits():
    keys = [key for more in ([], ["--units"])
            for key in json.loads(output_of(CLI, "params", "--json", *more))]
    for key in keys:
        if "choices" in key:
            good, bad = key["choices"], ["neither", 0]
        else:
            low, high, step = key["min"], key["max"], key["step"]
            good, bad = [low, round(low + step, 3), high], [low - step, high + step]
            bad += [low + step / 2] if step > 0.001 else []
        for value in [key["default"], *good, *bad]:
            nested = functools.reduce(lambda inner, name: {name: inner},
                                      reversed(key["key"].split(".")), value)
            for scenario in nested, {key["key"]: value}:
                if validator_of("scenario").is_valid(scenario) == (value in bad):
                    yield f"the schema is wrong about {scenario}"


def check_bad_scenarios():
    sound = make_own_scenario()
    yield from compare_verdicts("scenario", sound, True, "the sound scenario")
    for path, value in [
        ("format", "halden-study"), ("version", 2), ("wether", "rain"), ("name", []),
        ("general/weather", "snow"), ("general/duration", 200), ("general/speed", 1.26),
        ("attacker/tanks", 40), ("attacker/tank", 4), ("attacker/strategy", "crossing_denial"),
        ("units/tank/hit_chance", 2), ("units/depot", {"range": 5}), ("units.depot.range", 5),
        ("bookmarks/0/time_s", ABSENT), ("bookmarks/0/camera/pitch", 91),
        ("bookmarks/0/caption", "x" * 201),
        ("map", "atlantis"), ("map/river", ABSENT), ("map/width", 99), ("map/bridgehead", [1]),
        ("map/crossings/0/role", "ferry"), ("map/hills/0/height", 61), ("map/lakes", []),
        ("map/attacker/posts/guns", []), ("unit_table/units/tank/health", ABSENT),
    ]:
        yield from compare_verdicts("scenario", change(sound, path, value), False, path)


def check_bad_studies():
    for kind, path, value in [
        ("batch", "format", ABSENT), ("batch", "kind", "duel"), ("batch", "status", "done"),
        ("batch", "runs", ABSENT), ("batch", "extra", 1), ("batch", "design", {}),
        ("batch", "settings/runs", 0), ("batch", "scenario/map", ABSENT),
        ("batch", "scenario/attacker/tanks", 40), ("batch", "arms/0/seed", 0),
        ("batch", "columns/0", "leg"), ("batch", "runs/0/3", "nobody"), ("batch", "runs/0/9", {}),
        ("compare", "arms/1/values/attacker.tanks", None), ("compare", "arms/1/values/tanks", 1),
        ("rank", "design", ABSENT), ("rank", "design/side", "neutral"),
        ("sweep", "design/method", "spiral"), ("sweep", "design/axes/0/to", ABSENT),
        ("sweep", "varied_keys/0", "attacker.tank"),
        ("balance", "design/opposition/weathers", ["snow"]), ("balance", "design/key", 3),
        ("optimise", "record", ABSENT), ("optimise", "design/population", 1),
        ("optimise", "design/locks", ["horses"]),
        ("turning-points", "design/points", 1), ("turning-points", "record/events", ABSENT),
    ]:
        study = change(load(SAMPLES / f"version-1-{kind}.study.json"), path, value)
        yield from compare_verdicts("study", study, False, f"{kind}: {path}")


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    report({
        "/desktop/schemas/shipped-scenarios-and-samples-pass": check_kept_files,
        "/desktop/schemas/what-halden-writes-passes": check_written_files,
        "/desktop/schemas/every-key-is-held-to-its-limits": check_limits,
        "/desktop/schemas/a-bad-scenario-fails-as-in-halden": check_bad_scenarios,
        "/desktop/schemas/a-bad-study-fails-as-in-halden": check_bad_studies,
    })
