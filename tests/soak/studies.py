"""A study of each kind for halden-cli, and what the parts that interrupt them share."""

import hashlib
import os
import re
from pathlib import Path

JOURNAL = ".halden-journal"
ROW = re.compile(rb'(?:    |\["\w+",)\[(\d+),(\d+),.*\],?\n')

# Each has some 300 battles.
KINDS = {
    "batch": "batch --runs 300",
    "compare": "compare default wet-crossing --runs 150",
    "rank": "rank --runs 100 --variant A:attacker.tanks=9 --variant B:general.weather=fog",
    "sweep": "sweep --vary defender.tanks=0:12:3 --runs 60",
    "Morris": "sweep --design morris --points 5 --runs 15 --vary defender.tanks "
              "--vary attacker.tanks --vary general.weather",
    "balance": "balance --vary defender.tanks --runs 40 --validation-seeds 60",
    "optimise": "optimise --side attacker --population 8 --generations 4 --training-seeds 4 "
                "--validation-seeds 40",
    "turning-points": "turning-points --points 11 --runs 50",
    "shard": "compare default wet-crossing --runs 450 --shard 1/3",
}


def environment(folder, **more):
    """Spare files go in the folder."""
    return {**os.environ, "XDG_STATE_HOME": str(folder), "LC_ALL": "C.UTF-8", **more}


def digest(study):
    """Of all but the time that it took."""
    summed = hashlib.sha256()
    with open(study, "rb") as lines:
        for line in lines:
            if not line.startswith(b'  "elapsed_s"'):
                summed.update(line)
    return summed.hexdigest()


def count_kept(study):
    """The battles in a study's file and its journal."""
    kept = set()
    for path in study, Path(f"{study}{JOURNAL}"):
        if path.exists():
            with open(path, "rb") as lines:
                kept.update(row.groups() for row in map(ROW.fullmatch, lines) if row)
    return len(kept)


def is_saving(process):
    try:
        return any(name.read_text() == "checkpoint\n"
                   for name in Path(f"/proc/{process.pid}/task").glob("*/comm"))
    except OSError:
        return False


def verdict(is_met, text):
    print("met:   " if is_met else "MISSED:", text, flush=True)
    return is_met
