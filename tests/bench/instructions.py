"""Instruction counts from callgrind, which stay the same however busy the machine is."""

import json
import platform
import re
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from build import HERE, Cost, has_avx2, output_of, require
from report import Failed, Skipped

BATTLES = 8
BUDGET_FILE = HERE / "budget.json"
MOST_OVER = 0.02

# A budget far above the count would let a later slowdown through.
MOST_UNDER = 0.10

STEP_FUNCTION = "take_step"
SYSTEM_FUNCTION = re.compile(r"hv_(\w+)_update\b")
OUTSIDE_SYSTEMS = "(outside the systems)"


@dataclass
class Count:
    instructions: int
    unit_steps: float
    dump: str

    @property
    def per_unit_step(self):
        return self.instructions / self.unit_steps


def count_battles(program):
    """Leaves out start-up. The empty environment keeps the user's settings out of the count."""
    require("valgrind", "valgrind")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "callgrind.out")
        output = output_of(
            shutil.which("valgrind"), "--tool=callgrind", f"--callgrind-out-file={path}",
            "--toggle-collect=fight_battles*", "--dump-instr=yes", "--dump-line=no",
            "--compress-pos=no", "--compress-strings=no", program, "default", BATTLES,
            env={"LD_BIND_NOW": "1"})
        dump = path.read_text()
    instructions = int(re.search(r"^totals: (\d+)", dump, re.MULTILINE)[1])
    if instructions == 0:
        raise Failed(f"callgrind found no function called fight_battles in {program}")
    return Count(instructions, Cost.parse(output).unit_steps, dump)


def toolchain_of(build):
    """What the count depends on, besides the source."""
    processor = platform.machine() + (" avx2" if has_avx2() else "")
    return f"{processor} {build.compiler['id']} {build.compiler['version'].split('.')[0]}"


def read_budgets():
    return json.loads(BUDGET_FILE.read_text())


def check_budget(build, report):
    """The default battle's instruction count, against the stored budget."""
    toolchain = toolchain_of(build)
    budget = read_budgets()["instructions_per_unit_step"].get(toolchain)
    count = count_battles(build.program("tests/bench/battles")).per_unit_step
    report.figure("Instructions for a unit-step", f"{count:.2f}")
    if budget is None:
        raise Skipped(f"there is no budget for {toolchain}; ./dev bench set-budget adds one")

    change = count / budget - 1
    is_met = -MOST_UNDER <= change <= MOST_OVER
    report.judge(f"Against the budget of {budget:.2f}", f"{change:+.2%}",
                 f"from {-MOST_UNDER:+.0%} to {MOST_OVER:+.0%}", is_met)
    if change > MOST_OVER:
        report.note("The engine is slower. ./dev bench profile shows where the instructions go.")
    if not is_met:
        report.note("If the change is meant, run ./dev bench set-budget and commit budget.json.")


def set_budget(build, report):
    """Stores the present instruction count as the budget."""
    toolchain, budgets = toolchain_of(build), read_budgets()
    count = count_battles(build.program("tests/bench/battles")).per_unit_step
    budgets["instructions_per_unit_step"][toolchain] = round(count, 2)
    BUDGET_FILE.write_text(json.dumps(budgets, indent=2, sort_keys=True) + "\n")
    report.figure(f"Budget for {toolchain}", f"{count:.2f}")


def read_costs(dump, program):
    """Yields (address, callee, instructions) for the program's own code.

    The callee is "" for an instruction's own cost. A call's cost includes all beneath it.
    """
    is_ours, callee, is_call = False, "", False
    for line in dump.splitlines():
        key, _, value = line.partition("=")
        if key == "ob":
            is_ours = Path(value) == program
        elif key == "cfn":
            callee = value
        elif key == "calls":
            is_call = True
        elif line.startswith("0x"):
            address, *cost = line.split()
            if is_ours and cost:
                yield int(address, 16), callee if is_call else "", int(cost[0])
            is_call = False


def find_inlining(program, addresses):
    """Maps each address to the functions that it lies in, outermost first."""
    output = output_of("addr2line", "--addresses", "--functions", "--inlines", "--exe", program,
                       input="\n".join(hex(address) for address in addresses))
    blocks = (block.splitlines() for block in re.split(r"^0x", output, flags=re.MULTILINE)[1:])
    return {int(lines[0], 16): lines[1::2][::-1] for lines in blocks}


def share_among_systems(dump, program):
    """The optimiser merges systems into the step, so they are told apart by address."""
    costs = list(read_costs(dump, program))
    inlining = find_inlining(program, {address for address, _, _ in costs})
    shares = Counter()
    for address, callee, instructions in costs:
        functions = inlining[address]
        if any(name.startswith(STEP_FUNCTION) for name in functions):
            system = SYSTEM_FUNCTION.search(" ".join([*functions, callee]))
            if system:
                shares[system[1]] += instructions
    if not shares:
        raise Failed(f"callgrind saw no hv_*_update function called from {STEP_FUNCTION}")
    return shares


def profile(build, report):
    """Each system's share of the default battle's instructions."""
    require("addr2line", "binutils")
    program = build.derive("profile", "-Dgui=false", "-Ddebug=true").program("tests/bench/battles")
    count = count_battles(program)
    shares = share_among_systems(count.dump, program)
    rest = (OUTSIDE_SYSTEMS, count.instructions - sum(shares.values()))
    report.note(f"{'System':24}{'Share':>8}{'For a unit-step':>18}")
    for system, instructions in [*shares.most_common(), rest, ("All", count.instructions)]:
        report.note(f"{system:24}{instructions / count.instructions:8.1%}"
                    f"{instructions / count.unit_steps:18.1f}")
