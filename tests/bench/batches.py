"""What batches of halden-cli make of two cores, and how much memory they take."""

import csv
import os
import resource
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from build import output_of, require
from report import Failed, Skipped

ROUNDS = 7
RUNS_PER_WORKER = 150
LEAST_BUSY = 0.95

# Two equal speeds are never measured as exactly equal.
TIE = 0.97

SMALL_BATCH = 1_000
LARGE_BATCH = 10_000
MOST_MEGABYTES = 64
MOST_BYTES_PER_RUN = 1000


@dataclass
class Use:
    speed: float  # simulated seconds for each second on the clock
    busy: float  # the share of two cores


def batch_command(cli, runs, jobs):
    return [cli, "batch", "--runs", runs, "--jobs", jobs, "--csv", "-"]


def read_rows(output, runs):
    rows = list(csv.DictReader(output.splitlines()))
    if len(rows) != runs:
        raise Failed(f"a batch of {runs} runs wrote {len(rows)} rows")
    return rows


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_batches(cli, processes, jobs):
    runs = RUNS_PER_WORKER * jobs
    command = batch_command(cli, runs, jobs)
    cpu_before, started = cpu_of_children(), time.perf_counter()
    with ThreadPoolExecutor(processes) as pool:
        outputs = list(pool.map(lambda _: output_of(*command), range(processes)))
    wall_s = time.perf_counter() - started
    rows = [row for output in outputs for row in read_rows(output, runs)]
    return Use(speed=sum(float(row["duration_s"]) for row in rows) / wall_s,
               busy=(cpu_of_children() - cpu_before) / wall_s / 2)


def two_workers(build, report):
    """One batch with two workers, against two processes with one each."""
    if len(os.sched_getaffinity(0)) < 2:
        raise Skipped("this needs two cores")
    cli = build.cli()
    rounds = [(time_batches(cli, processes=1, jobs=2), time_batches(cli, processes=2, jobs=1))
              for _ in range(ROUNDS)]
    busy = max(together.busy for together, _ in rounds)
    busy_apart = max(apart.busy for _, apart in rounds)
    ratio = median(together.speed / apart.speed for together, apart in rounds)

    report.figure("Two processes, cores busy", f"{busy_apart:.1%}")
    if max(busy, busy_apart) < LEAST_BUSY:
        report.note("Even separate processes did not get both cores. Is the machine idle?")
    report.judge("Two workers, cores busy", f"{busy:.1%}", f"at least {LEAST_BUSY:.0%}",
                 busy >= LEAST_BUSY)
    report.judge("Speed against two processes", f"{ratio:.2f}x",
                 f"1.0x, to within {1 - TIE:.0%}", ratio >= TIE)


def output_and_peak(*command):
    """GNU time starts the command, because a child of Python would inherit Python's own peak."""
    require("time", "time")
    with tempfile.NamedTemporaryFile("r") as peak:
        output = output_of("time", "--format=%M", f"--output={peak.name}", *command)
        return output, int(peak.read()) * 1024


def peak_bytes(cli, runs):
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch, "runs.csv")
        _, peak = output_and_peak(cli, "batch", "--runs", runs, "--jobs", 2, "--csv", table)
        read_rows(table.read_text(), runs)
        return peak


def memory(build, report):
    """The peak memory of a 10,000-run batch with CSV, and its growth."""
    cli = build.cli()
    small = peak_bytes(cli, SMALL_BATCH)
    report.figure(f"Peak of {SMALL_BATCH:,} runs", f"{small / 1e6:.1f} MB")
    large = peak_bytes(cli, LARGE_BATCH)
    growth = (large - small) / (LARGE_BATCH - SMALL_BATCH)
    report.judge(f"Peak of {LARGE_BATCH:,} runs", f"{large / 1e6:.1f} MB",
                 f"at most {MOST_MEGABYTES} MB", large <= MOST_MEGABYTES * 1e6)
    report.judge("Growth for each run", f"{growth:.0f} B", f"at most {MOST_BYTES_PER_RUN:,} B",
                 growth <= MOST_BYTES_PER_RUN)
