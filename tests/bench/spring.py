"""Times a scripted 50 v 50 fight in the Spring RTS engine. spring-game/ holds the fight's rules."""

import itertools
import os
import shutil
import struct
import subprocess
import tempfile
import threading
from pathlib import Path
from statistics import median

from build import HERE, Cost
from report import Failed, Skipped

STEPS_PER_SECOND = 30
STEPS = 420 * STEPS_PER_SECOND
PATIENCE_S = 540
OUR_ROUNDS = 3
OUR_BATTLES = 40

SETTINGS = {
    "WorkerThreadCount": 1,
    "PathingThreadCount": 1,
    "ServerSleepTime": 1,
    "HangTimeout": -1,
    "Sound": 0,
    "LuaUI": 0,
    "MaxParticles": 0,
    "MaxNanoParticles": 0,
    "LuaSocketEnabled": 0,
    "AllowSpectatorJoin": 0,
    "LogFlushLevel": 0,
}

# With OnlyLocal, Spring opens no socket. With MapSeed, it generates the map.
MATCH = {
    "GameType": "skirmish 1",
    "MapName": "plain",
    "MapSeed": 1,
    "IsHost": 1,
    "OnlyLocal": 1,
    "HostIP": "127.0.0.1",
    "MyPlayerName": "observer",
    "RecordDemo": 0,
    "GameStartDelay": 0,
    "StartPosType": 0,
    "MapOptions": {"new_map_x": 8, "new_map_y": 8},
    "ModOptions": {"MinSpeed": 10000, "MaxSpeed": 10000},
    "Player0": {"Name": "observer", "Spectator": 1},
    **{f"Team{side}": {"TeamLeader": 0, "AllyTeam": side} for side in (0, 1)},
    **{f"AllyTeam{side}": {"NumAllies": 0} for side in (0, 1)},
}


def format_section(name, entries):
    lines = (format_section(key, value) if isinstance(value, dict) else f"{key}={value};"
             for key, value in entries.items())
    return "\n".join([f"[{name}]", "{", *lines, "}"])


def make_box_model():
    """A hull in Spring's S3O format: a header, one piece, its name, vertices and triangles."""
    radius, height = 18, 20
    corners = list(itertools.product((-12, 12), (0, height), (-16, 16)))
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    indices = [index for a, b, c, d in faces for index in (a, b, c, a, c, d)]
    header, piece = struct.Struct("<12si5f4i"), struct.Struct("<10i3f")
    name = b"hull\0\0\0\0"
    vertices = b"".join(struct.pack("<8f", *corner, 0, 1, 0, 0, 0) for corner in corners)
    name_at = header.size + piece.size
    vertices_at = name_at + len(name)
    return b"".join([
        header.pack(b"Spring unit", 0, radius, height, 0, height / 2, 0, header.size, 0, 0, 0),
        piece.pack(name_at, 0, 0, len(corners), vertices_at, 0, 0,
                   len(indices), vertices_at + len(vertices), 0, 0, 0, 0),
        name,
        vertices,
        struct.pack(f"<{len(indices)}i", *indices),
    ])


def write_match(home):
    game = home / "games" / "skirmish.sdd"
    shutil.copytree(HERE / "spring-game", game)
    (game / "objects3d").mkdir()
    (game / "objects3d" / "box.s3o").write_bytes(make_box_model())
    (home / "match.txt").write_text(format_section("Game", MATCH) + "\n")
    (home / "settings.cfg").write_text("".join(f"{k}={v}\n" for k, v in SETTINGS.items()))


def cpu_of(process):
    """User and system time of all its threads."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def follow(process, steps):
    """Reads the game's progress from Spring's log. Returns the cost, and the game's own tally."""
    cpu_at_start, log = None, []
    for line in process.stdout:
        log.append(line)
        if "LUA_ERRRUN" in line:
            break
        _, is_tally, tally = line.partition("TALLY ")
        if not is_tally:
            continue
        counts = {name: int(value) for name, value in (word.split("=") for word in tally.split())}
        if counts["steps"] == 0:
            cpu_at_start = cpu_of(process)
        elif counts["steps"] >= steps:
            cpu_s = cpu_of(process) - cpu_at_start
            return Cost(1, counts["steps"] / STEPS_PER_SECOND, counts["unit_steps"], cpu_s), counts
    raise Failed(f"Spring stopped, or took over {PATIENCE_S} s:\n{''.join(log[-15:])}")


def time_spring(program, steps):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        write_match(home)
        with subprocess.Popen(
            ["stdbuf", "-oL", program, "--nocolor", "--write-dir", home,
             "--config", home / "settings.cfg", home / "match.txt"],
            env={"SPRING_DATADIR": "/usr/share/games/spring", **os.environ, "HOME": scratch},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
        ) as process:
            watchdog = threading.Timer(PATIENCE_S, process.kill)
            watchdog.start()
            try:
                return follow(process, steps)
            finally:
                watchdog.cancel()
                process.kill()


def compare(build, report):
    """The default battle's speed, against headless Spring's."""
    program = shutil.which("spring-headless") or shutil.which("/usr/games/spring-headless")
    if program is None:
        raise Skipped("Spring is not installed (apt-get install --no-install-recommends spring)")
    measure_ours = build.timer_for("default", OUR_BATTLES)
    ours = [measure_ours() for _ in range(OUR_ROUNDS)]
    theirs, counts = time_spring(program, STEPS)
    ours += [measure_ours() for _ in range(OUR_ROUNDS)]
    if counts["hits"] == 0:
        raise Failed("Spring's units never fought")

    speed = median(cost.speed for cost in ours)
    unit_step_ns = median(cost.unit_step_ns for cost in ours)
    report.note(f"Spring's fight: {counts['unit_steps'] / counts['steps']:.0f} units on average, "
                f"{counts['shots']:,} shots, {counts['hits']:,} hits, {counts['losses']} losses.")
    report.figure("Halden, simulated s per CPU-second", f"{speed:,.0f}")
    report.figure("Spring, simulated s per CPU-second", f"{theirs.speed:.1f}")
    report.figure("Speed against Spring's (no target)", f"{speed / theirs.speed:,.0f}x")
    report.figure("The same, for a unit-step", f"{theirs.unit_step_ns / unit_step_ns:,.0f}x")
    report.note("Not like for like: Spring is a general 3D engine, running a different battle.")
