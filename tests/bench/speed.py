"""One thread's speed, against the floor's. The two take turns, so that both meet the same noise."""

import os
import subprocess
import time
from statistics import median

from build import ROOT, Cost, output_of, read_figures, require
from report import Failed, Skipped

ROUNDS = 11
FLOOR_BATTLES = 10
FLOOR_SUM = "sum=32d583278d7768da"
DEFAULT_BATTLES = 40
LARGEST_BATTLES = 6
LARGE_MAP_BATTLES = LARGEST_BATTLES
LEAST_LARGE_MAP_LOSSES = 100  # of each side, in a battle
STARTS_PER_ROUND = 5


def take_turns(build, measure_ours):
    """Returns our results and the floor's, one of each for every round."""
    measure_floor = build.timer_for_floor(FLOOR_BATTLES)
    return zip(*[(measure_ours(), measure_floor()) for _ in range(ROUNDS)])


def median_of(costs, figure):
    return median(getattr(cost, figure) for cost in costs)


def compare(report, ours, floor, figure):
    """Prints how the rounds varied, and returns their median ratio."""
    ratios = [getattr(a, figure) / getattr(b, figure) for a, b in zip(ours, floor)]
    report.figure(f"Range of the ratio over {len(ratios)} rounds",
                  f"{min(ratios):.2f} to {max(ratios):.2f}")
    return median(ratios)


def default_battle(build, report):
    """The default battle's speed, against the floor's."""
    if FLOOR_SUM not in output_of(build.floor()).split():
        raise Failed(f"the floor no longer prints {FLOOR_SUM}, so its work has changed")
    ours, floor = take_turns(build, build.timer_for("default", DEFAULT_BATTLES))
    for name, costs in ("Halden", ours), ("Floor", floor):
        report.figure(f"{name}, simulated s per CPU-second", f"{median_of(costs, 'speed'):,.0f}")
        report.figure(f"{name}, one battle", f"{median_of(costs, 'battle_ms'):.1f} ms")
    ratio = compare(report, ours, floor, "speed")
    report.judge("Speed against the floor's", f"{ratio:.2f}x", "at least 1.0x", ratio >= 1)


def judge_unit_step(build, report, scenario, battles, most):
    ours, floor = take_turns(build, build.timer_for(scenario, battles))
    for name, costs in ("Halden", ours), ("Floor", floor):
        report.figure(f"{name}, one unit-step", f"{median_of(costs, 'unit_step_ns'):.1f} ns")
    ratio = compare(report, ours, floor, "unit_step_ns")
    report.judge("Cost against the floor's", f"{ratio:.2f}x", f"at most {most}x", ratio <= most)


def largest_battle(build, report):
    """The largest scenario's cost for a unit-step, against the floor's."""
    judge_unit_step(build, report, "largest-battle", LARGEST_BATTLES, 2)


def large_map(build, report):
    """The cost of a unit-step with five times the largest forces, on a large generated map."""
    output = output_of(build.program("tests/bench/battles"), "large-map", LARGE_MAP_BATTLES)
    fighting = {name: total / LARGE_MAP_BATTLES
                for name, total in read_figures(output.splitlines()[0]).items()}
    losses = fighting["attacker_lost"], fighting["defender_lost"]
    report.figure("Shots in a battle", f"{fighting['shots']:,.0f}")
    report.figure("Units that each side loses in it", "{:.0f}, {:.0f}".format(*losses))
    if min(losses) < LEAST_LARGE_MAP_LOSSES:
        raise Failed("the forces hardly fight, so their cost says little")
    judge_unit_step(build, report, "large-map", LARGE_MAP_BATTLES, 3)


def commander(build, report):
    """What both adaptive commanders add to the default battle, in floor battles."""
    scripted = build.timer_for("default", DEFAULT_BATTLES)
    adaptive = build.timer_for("default", DEFAULT_BATTLES,
                               "attacker.commander=adaptive", "defender.commander=adaptive")
    pairs, floor = take_turns(build, lambda: (scripted().battle_ms, adaptive().battle_ms))
    ratios = [(pair[1] - pair[0]) / cost.battle_ms for pair, cost in zip(pairs, floor)]
    for name, times in zip(("Scripted", "Adaptive"), zip(*pairs)):
        report.figure(f"{name}, one battle", f"{median(times):.1f} ms")
    report.figure(f"Range over {len(ratios)} rounds", f"{min(ratios):.2f} to {max(ratios):.2f}")
    added = median(ratios)
    report.judge("Added, in floor battles", f"{added:.2f}", "at most 0.5", added <= 0.5)


def time_first_step(cli):
    """Milliseconds until a trace shows step 1. Buffering can only make that later than the step."""
    command = [cli, "run", "--trace", "-", "--trace-every", "1"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            if process.stdout.readline().startswith("step,"):
                for row in process.stdout:
                    if row.startswith("1,"):
                        return 1e3 * (time.perf_counter() - started)
        finally:
            process.kill()
    raise Failed("the trace of halden-cli run did not show step 1")


def start_up(build, report):
    """The time from starting halden-cli run to its first step."""
    cli = build.cli()
    starts, floor = take_turns(
        build, lambda: min(time_first_step(cli) for _ in range(STARTS_PER_ROUND)))
    start_ms, floor_ms = min(starts), min(cost.battle_ms for cost in floor)
    ratio = start_ms / floor_ms
    report.figure("Halden, to the first step", f"{start_ms:.1f} ms")
    report.figure("Floor, one battle", f"{floor_ms:.1f} ms")
    report.judge("Start-up in floor battles", f"{ratio:.2f}", "at most 1", ratio <= 1)


def odds(build, report):
    """The time to solve dice battles of 40 units a side exactly, in floor battles."""
    program = build.program("tests/bench/odds")
    for terrain, count, most in ("land", 200, 0.1), ("sea", 5, 3):
        ours, floor = take_turns(build, lambda: Cost.parse(output_of(program, terrain, count)))
        report.figure(f"One {terrain} battle", f"{median_of(ours, 'battle_ms'):.2f} ms")
        ratio = compare(report, ours, floor, "battle_ms")
        report.judge("In floor battles", f"{ratio:.3f}", f"at most {most}", ratio <= most)


def frames(build, report):
    """The battlefield's frame rate and draw calls."""
    if not build.options["gui"]:
        raise Skipped("this build has no window")
    command = [build.program("tests/render/frames")]
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        require("Xvfb", "xvfb")
        # The tests' display forces GTK's cairo renderer, which users do not get.
        command[:0] = [ROOT / "tests/app/with-display.sh", "env", "-u", "GSK_RENDERER"]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    for line in done.stdout.splitlines():
        report.note(line)
    report.score(done.returncode == 0)
