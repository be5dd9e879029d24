#!/usr/bin/env python3
"""write-schemas.py HALDEN_CLI SCENARIO STUDY MAP ODDS RULESET: each schema stands alone."""
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import map_schema
import odds_schema
import scenario_schema
import study_schema
from shapes import Members

CLI, SCENARIO_PATH, STUDY_PATH, MAP_PATH, ODDS_PATH, RULESET_PATH = sys.argv[1:]


def list_keys(*flags: str) -> Any:
    english = {**os.environ, "LC_ALL": "C", "LANGUAGE": "C"}
    return json.loads(subprocess.check_output([CLI, "params", "--json", *flags], env=english))


def write(path: str, root: str, definitions: Members) -> None:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Halden " + root,
        **definitions[root],
        "$defs": {name: part for name, part in definitions.items() if name != root},
    }
    Path(path).write_text(json.dumps(schema, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


keys = scenario_schema.Keys(list_keys(), list_keys("--units"))
shared = scenario_schema.define(keys)
write(SCENARIO_PATH, "scenario", shared)
write(STUDY_PATH, "study", {**study_schema.define(keys), **shared})
write(MAP_PATH, "map", map_schema.DEFINITIONS)
write(ODDS_PATH, "odds", odds_schema.BATTLE)
write(RULESET_PATH, "ruleset", odds_schema.RULESET)
