"""What the tests of the manual share: where it is, and how to report."""
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MALLARD = "{http://projectmallard.org/1.0/}"
PAGES = sorted(ROOT.glob("help/C/*.page"))
MARKDOWN = [ROOT / "README.md", *sorted(ROOT.glob("help/reference/*.md"))]


class Skip(Exception):
    """A check cannot run here."""


def text_of(element):
    return "".join(element.itertext())


def report(checks):
    """Runs each of {name: function that yields faults}, and prints TAP."""
    failed = False
    print(f"1..{len(checks)}")
    for number, (name, check) in enumerate(checks.items(), 1):
        try:
            faults = list(check())
        except Skip as reason:
            print("ok", number, name, "# SKIP", reason)
            continue
        for line in "\n".join(faults).splitlines():
            print("#", line)
        print("not ok" if faults else "ok", number, name, flush=True)
        failed = failed or bool(faults)
    sys.exit(failed)
