"""Prints figures beside their targets, and keeps the score."""


class Skipped(Exception):
    """This machine cannot make the measurement."""


class Failed(Exception):
    """The measurement should have worked, and did not."""


class Report:
    def __init__(self):
        self.part = None
        self.met = 0
        self.missed = []
        self.skipped = []

    def begin(self, part, summary):
        self.part = part
        print(f"\n{part}: {summary}")

    def note(self, text):
        print(f"  {text}")

    def figure(self, label, value):
        self.note(f"{label:44}{value:>12}")

    def judge(self, label, value, target, is_met):
        self.note(f"{label:44}{value:>12}   target {target}: {'met' if is_met else 'MISSED'}")
        self.score(is_met)

    def score(self, is_met):
        if is_met:
            self.met += 1
        else:
            self.missed.append(self.part)

    def skip(self, reason):
        self.note(f"Skipped: {reason}")
        self.skipped.append(self.part)

    def fail(self, reason):
        self.note(f"FAILED: {reason}")
        self.score(False)

    def finish(self):
        """Returns the exit status."""
        totals = [f"{self.met} met"] if self.met else []
        for word, parts in ("missed", self.missed), ("skipped", self.skipped):
            if parts:
                totals.append(f"{len(parts)} {word} ({', '.join(dict.fromkeys(parts))})")
        if totals:
            print("\n" + ", ".join(totals))
        return 1 if self.missed else 0
