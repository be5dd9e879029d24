"""A scenario, from the keys that `halden-cli params --json` lists."""
from pathlib import Path
from typing import Any, Dict, List

import map_schema
from shapes import (TEXT, Members, Schema, described, either, header, list_of, number, one_of,
                    record, ref, whole)

Key = Dict[str, Any]

SIDES = ["attacker", "defender"]
SHIPPED_MAPS = sorted(path.name.split(".")[0]
                      for path in Path(__file__).resolve().parents[1].glob("maps/*.map.json"))
FINEST_STEP = 0.001
BUILDABLE = ["infantry", "engineer", "tank", "ifv"]
QUEUES = {side + ".queue": ref("queue") for side in SIDES}

CAMERA = record({
    "x": number(0, 2000),
    "y": number(0, 2000),
    "distance": number(1, 100000),
    "bearing": number(-360, 360),
    "pitch": number(0, 90),
})


def limit(key: Key) -> Schema:
    if "choices" in key:
        return one_of(*key["choices"])
    low, high, step = key["min"], key["max"], key["step"]
    if step == FINEST_STEP:
        return number(low, high)
    if step == 1:
        return whole(low, high)
    if step % 1 == 0 and low % step == 0:
        return {**whole(low, high), "multipleOf": step}
    # Validators divide in binary, where 0.35 is no multiple of 0.05.
    return one_of(*(round(low + i * step, 3) for i in range(round((high - low) / step) + 1)))


def explain(key: Key) -> Schema:
    title = f"{key['label']} ({key['unit']})" if key["unit"] else key["label"]
    return {"title": title, "description": key["help"], **limit(key)}


class Keys:
    """The parameters, by their whole keys, and the statistics that each type of unit has."""

    def __init__(self, parameters: List[Key], statistics: List[Key]) -> None:
        self.parameters = {key["key"]: key for key in parameters}
        self.statistics: Dict[str, Key] = {}
        self.types: Dict[str, List[str]] = {}
        for key in statistics:
            _, unit_type, name = key["key"].split(".")
            self.statistics[name] = key
            self.types.setdefault(unit_type, []).append(name)

    def group(self, group: str) -> Members:
        return {key.split(".")[1]: ref(key)
                for key in self.parameters if key.startswith(group + ".")}

    def statistics_of(self, unit_type: str) -> Members:
        return {name: ref("statistic." + name) for name in self.types[unit_type]}

    def whole_parameters(self) -> Members:
        return {key: ref(key) for key in self.parameters}

    def whole_statistics(self) -> Members:
        """By patterns, for keys such as attacker.units.tank.range."""
        patterns = {}
        for name in self.statistics:
            types = "|".join(each for each, names in self.types.items() if name in names)
            pattern = rf"^((attacker|defender)\.)?units\.({types})\.{name}$"
            patterns[pattern] = ref("statistic." + name)
        return patterns


def define_scenario(keys: Keys) -> Schema:
    return {
        **record({}, {
            **header("halden-scenario"),
            "name": described("With none, the scenario takes its file’s.", TEXT),
            "notes": TEXT,
            "general": record({}, keys.group("general")),
            **{side: record({}, {**keys.group(side), "units": ref("units"), "queue": ref("queue")})
               for side in SIDES},
            "units": ref("units"),
            "bookmarks": ref("bookmarks"),
            "map": described("The ID of a shipped map, or a whole map.",
                             either(one_of(*SHIPPED_MAPS), ref("map"))),
            "unit_table": ref("unit_table"),
            **keys.whole_parameters(),
            **QUEUES,
        }),
        "patternProperties": keys.whole_statistics(),
    }


def define(keys: Keys) -> Members:
    bookmark = record({"time_s": number(0, keys.parameters["general.duration"]["max"])}, {
        "seed": ref("general.seed"),
        "caption": {**TEXT, "maxLength": 200},
        "camera": CAMERA,
    })
    latest = keys.parameters["general.duration"]["max"]
    queued = record({"type": one_of(*BUILDABLE)}, {
        "earliest_s": described("It arrives no sooner than this.", whole(0, latest)),
        "entry": described("Which of the side’s entry posts it arrives at.", whole(1, 48)),
        "cancel_at_s": described("It is cancelled then, unless it has arrived.", whole(1, latest)),
    })
    tables = {name: record(keys.statistics_of(name)) for name in keys.types}
    # Older files have no engineers.
    later_tables = {"engineer": tables.pop("engineer")}
    return {
        "scenario": define_scenario(keys),
        "units": described(
            "Changes to unit statistics. Those within a side win over those for both.",
            record({}, {name: record({}, keys.statistics_of(name)) for name in keys.types})),
        "unit_table": described("Every statistic of every type of unit.", record(
            {"units": record(tables, later_tables)},
            header("halden-units"))),
        "queue": described("What production builds, in order of priority.", list_of(queued, 0, 32)),
        "bookmarks": list_of(bookmark, 0, 200),
        **map_schema.DEFINITIONS,
        **{name: {**explain(key), "default": key["default"]}
           for name, key in keys.parameters.items()},
        **{"statistic." + name: explain(key) for name, key in keys.statistics.items()},
    }
