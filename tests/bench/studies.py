"""How quickly a large study opens and charts, and how quickly one stops."""

import tempfile
from pathlib import Path

from batches import output_and_peak
from build import output_of, read_figures
from report import Failed

BATTLES = 100_000
ROUNDS = 3
MOST_SECONDS = 3
MOST_MEGABYTES = 300
MOST_STOP_MS = 200


def measure_opening(program, study, name, report):
    rounds = [output_and_peak(program, "open", study) for _ in range(ROUNDS)]
    best = min((read_figures(output) for output, _ in rounds), key=lambda each: each["total_s"])
    megabytes = max(peak for _, peak in rounds) / 1e6
    if best["battles"] != BATTLES or best["charts"] == 0:
        raise Failed(f"it showed {best['battles']:.0f} battles in {best['charts']:.0f} charts")

    report.figure(f"{name}, opening", f"{best['load_s']:.2f} s")
    report.figure(f"{name}, CPU time with its charts", f"{best['total_cpu_s']:.2f} s")
    report.judge(f"{name}, opening and {best['charts']:.0f} charts", f"{best['total_s']:.2f} s",
                 f"at most {MOST_SECONDS} s", best["total_s"] <= MOST_SECONDS)
    report.judge(f"{name}, peak memory", f"{megabytes:.0f} MB", f"at most {MOST_MEGABYTES} MB",
                 megabytes <= MOST_MEGABYTES)


def large_studies(build, report):
    """Opening and charting a study of 100,000 runs, and stopping one."""
    program = build.program("tests/bench/studies")
    for kind, name in ("batch", "Batch"), ("compare", "Comparison"):
        with tempfile.TemporaryDirectory() as scratch:
            study = Path(scratch, "large.study.json")
            save_s = read_figures(output_of(program, kind, study, BATTLES))["save_s"]
            report.figure(f"{name}, saving {study.stat().st_size / 1e6:.0f} MB", f"{save_s:.2f} s")
            measure_opening(program, study, name, report)
            stop_ms = 1e3 * read_figures(output_of(program, "stop", study))["stop_s"]
            report.judge(f"{name}, slowest Stop", f"{stop_ms:.0f} ms",
                         f"at most {MOST_STOP_MS} ms", stop_ms <= MOST_STOP_MS)
