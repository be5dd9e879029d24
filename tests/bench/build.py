"""The programs that are measured, and how to run them."""

import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from report import Failed, Skipped

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

RELEASE_OPTIONS = {
    "optimization": "3",
    "b_lto": True,
    "b_sanitize": "none",
    "b_coverage": False,
    "b_pgo": "off",
}


def output_of(*command, **options):
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, capture_output=True, text=True, **options)
    except OSError as error:
        raise Failed(f"{words[0]} cannot be run: {error.strerror}") from error
    if done.returncode != 0:
        said = (done.stdout + done.stderr)[-2000:].strip()
        raise Failed(f"{shlex.join(words)} ended with status {done.returncode}\n{said}")
    return done.stdout


def require(program, package):
    """A missing tool is a failure: CI's guard must not pass for want of it."""
    if shutil.which(program) is None:
        raise Failed(f"this needs {program}, from the package that Debian calls {package}")


def read_cpu_info():
    path = Path("/proc/cpuinfo")
    return path.read_text() if path.exists() else ""


def has_avx2():
    return "avx2" in read_cpu_info().split()


def read_figures(output):
    """The NAME=NUMBER words of the last line."""
    pairs = (word.split("=") for word in output.splitlines()[-1].split())
    return {name: float(value) for name, value in pairs}


@dataclass
class Cost:
    """What `floor` and `battles` print on their last line."""

    battles: float
    simulated_s: float
    unit_steps: float
    cpu_s: float

    @classmethod
    def parse(cls, output):
        return cls(**read_figures(output))

    @property
    def speed(self):
        return self.simulated_s / self.cpu_s

    @property
    def battle_ms(self):
        return 1e3 * self.cpu_s / self.battles

    @property
    def unit_step_ns(self):
        return 1e9 * self.cpu_s / self.unit_steps


class Build:
    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        options = self.read("meson-info/intro-buildoptions.json")
        self.options = {option["name"]: option["value"] for option in options}
        self.compiler = self.read("tests/bench/compiler.json")

    def read(self, name):
        try:
            return json.loads((self.folder / name).read_text())
        except OSError as error:
            raise Failed(f"{self.folder} is not a build of Halden: it lacks {name}") from error

    def derive(self, name, *options):
        """A release build in a folder of this one."""
        folder = self.folder / name
        if not (folder / "build.ninja").exists():
            output_of("meson", "setup", folder, ROOT, *options)
        return Build(folder)

    def as_released(self):
        if all(self.options[name] == value for name, value in RELEASE_OPTIONS.items()):
            return self
        print(f"bench: {self.folder.name} is not built as for users, so this builds and measures "
              f"{self.folder.name}/release", file=sys.stderr)
        return self.derive("release", f"-Dgui={str(self.options['gui']).lower()}")

    def program(self, target):
        output_of("ninja", "-C", self.folder, target)
        return self.folder / target

    def cli(self):
        return self.program("src/cli/halden-cli")

    def floor(self):
        if platform.machine() == "x86_64" and not has_avx2():
            raise Skipped("the floor needs a processor with AVX2")
        return self.program("tests/bench/floor")

    def timer_for_floor(self, battles):
        program = self.floor()
        return lambda: Cost.parse(output_of(program, battles))

    def timer_for(self, scenario, battles, *changes):
        program = self.program("tests/bench/battles")
        return lambda: Cost.parse(output_of(program, scenario, battles, *changes))

    def describe(self):
        model = re.search(r"^model name\s*: (.*)", read_cpu_info(), re.MULTILINE)
        return (f"{model[1] if model else platform.machine()}, "
                f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}; "
                f"{self.compiler['id']} {self.compiler['version']}, release with LTO")
