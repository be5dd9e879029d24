#!/usr/bin/python3
"""try-installed.py PREFIX [LANGUAGE...] [--window]: uses an installed Halden, from another folder.

tools/check-install runs it on a display of its own. It names the system's Python, which is the one
that has PyGObject.
"""
import argparse
import contextlib
import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote

sys.path += [str(Path(__file__).resolve().parents[1] / folder) for folder in ("app", "manual")]
from checks import Skip, report  # noqa: E402
from programs import output_of  # noqa: E402
from screen_reader import DESKTOP, connect, walk  # noqa: E402

parser = argparse.ArgumentParser()
parser.add_argument("prefix", type=lambda path: Path(path).resolve())
parser.add_argument("languages", nargs="*")
parser.add_argument("--window", action="store_true")
ASKED = parser.parse_args()

ID = "org.haldenvalley.Workbench"
BIN, SHARE = ASKED.prefix / "bin", ASKED.prefix / "share"
CLI = BIN / "halden-cli"
SCENARIO = Path("a trial.scenario.json")
PATIENCE_S = 120

# What a session has once it knows of the prefix. The programs must also work without it.
ON_DESKTOP = {"PATH": f"{BIN}:{os.defpath}", "XDG_DATA_DIRS": f"{SHARE}:/usr/share"}


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.2)
    return found


def need_window():
    if not ASKED.window:
        raise Skip("the window is not built")


def call(path, method, *arguments):
    return output_of("gdbus", "call", "--session", "--dest", ID, "--object-path",
                     "/" + ID.replace(".", "/") + path, "--method", method, *arguments)


def activate(action):
    call("/window/1", "org.gtk.Actions.Activate", action, "[]", "{}")


def find_window(title):
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.run(search, capture_output=True, text=True).stdout.split()


@contextlib.contextmanager
def open_window(command, **variables):
    """The command must open SCENARIO."""
    need_window()
    program = subprocess.Popen(command, env={**os.environ, "G_DEBUG": "fatal-warnings",
                                             "GTK_A11Y": "atspi", **variables})
    try:
        wait_for("the scenario to open", lambda: find_window("^A trial$") or program.poll())
        assert not program.returncode, f"{command} gave {program.returncode}"
        yield
        call("", "org.gtk.Actions.Activate", "quit", "[]", "{}")
        wait_for("the window to close", lambda: not find_window("^A trial$"))
        assert program.wait(PATIENCE_S) == 0
    finally:
        program.kill()


def read_clock(bus):
    labels = (node.name for node in walk(bus, DESKTOP) if node.role == "label")
    return next((name for name in labels if re.match(r"\d+:\d\d / ", name)), None)


def check_comparison():
    output_of(CLI, "compare", "default", SCENARIO, "--runs", "2", "-o", "a.study.json",
              "--report", "a.pdf", "--csv", "a.csv")
    if "A trial" not in output_of("pdftotext", "a.pdf", "-"):
        yield "the PDF does not name the scenario"
    with open("a.csv", newline="") as table:
        if [row["arm"] for row in csv.DictReader(table)] != ["a", "a", "b", "b"]:
            yield "the CSV lacks its runs"


def check_companions():
    for name in ["halden-cli", "halden-slurm"] + ["halden"] * ASKED.window:
        output_of(BIN / name, "--help")
        for path in f"man/man1/{name}.1", f"bash-completion/completions/{name}":
            if not (SHARE / path).is_file():
                yield f"there is no {path}"
    for name in "scenario", "study", "map":
        json.loads((SHARE / f"halden/schemas/{name}.schema.json").read_text())


def check_maps():
    shipped = sorted((Path(__file__).resolve().parents[2] / "data/maps").glob("*.map.json"))
    for name in (path.name for path in shipped):
        if not (SHARE / "halden/maps" / name).is_file():
            yield f"there is no {name}"
            continue
        installed = json.loads((SHARE / "halden/maps" / name).read_text())
        Path("copy.scenario.json").write_text(json.dumps({"map": installed}))
        Path("named.scenario.json").write_text(json.dumps({"map": installed["id"]}))
        if len({json.loads(output_of(CLI, "run", f"{way}.scenario.json", "--json"))["hash"]
                for way in ("copy", "named")}) != 1:
            yield f"{name} is not the map that is compiled in"


def check_translations():
    if not ASKED.languages:
        raise Skip("there are no translations")

    # gettext heeds LANGUAGE in any locale but C.
    output_of("localedef", "-i", "en_GB", "-f", "UTF-8", "./en_GB.UTF-8")
    locale = {**os.environ, "LOCPATH": os.getcwd(), "LC_ALL": "en_GB.UTF-8"}
    for name in ["halden-cli"] + ["halden"] * ASKED.window:
        english = output_of(BIN / name, "--help").split("\n\n")[1]
        for language in ASKED.languages:
            if english in output_of(BIN / name, "--help", env={**locale, "LANGUAGE": language}):
                yield f"{name} does not find its translation {language}"


def check_playing():
    with open_window([BIN / "halden", SCENARIO]):
        bus = connect()
        start = wait_for("the clock", lambda: read_clock(bus))
        activate("play")
        wait_for("the clock to move", lambda: read_clock(bus) not in (None, start))
    if not start.startswith("0:00 / 10:00"):
        yield f"the clock began at {start}, which is not the scenario's"


def check_manual():
    need_window()
    viewer, asked = Path("viewer").resolve(), Path("asked").resolve()
    viewer.write_text(f'#!/bin/sh\necho "$1" >{asked}.part && mv {asked}.part {asked}\n')
    viewer.chmod(0o755)
    Path("home/applications").mkdir(parents=True)
    Path("home/applications/viewer.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Viewer\nExec={viewer} %u\n")
    Path("home/mimeapps.list").write_text(
        "[Default Applications]\nx-scheme-handler/ghelp=viewer.desktop\n")
    home = str(Path("home").resolve())
    with open_window([BIN / "halden", SCENARIO], XDG_DATA_HOME=home, XDG_CONFIG_HOME=home):
        activate("help")
        wait_for("the manual's viewer", asked.exists)
    page = Path(unquote(asked.read_text().strip().removeprefix("ghelp:")))
    if not (page.is_file() and page.resolve().is_relative_to(SHARE)):
        yield f"F1 asks for {page}"
    for figure in re.findall(r'src="(.*?)"', "".join(map(Path.read_text, SHARE.rglob("*.page")))):
        if not (page.parent / figure).is_file():
            yield f"the manual lacks {figure}"


def check_desktop():
    with open_window(["gio", "open", SCENARIO], **ON_DESKTOP):
        pass
    desktop = {**os.environ, **ON_DESKTOP}
    output_of("gsettings", "list-keys", ID, env=desktop)
    if not (SHARE / f"metainfo/{ID}.metainfo.xml").is_file():
        yield "there is no metainfo"
    for icon in ID, ID + "-symbolic":
        found = output_of(sys.executable, "-c", f"""
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gtk
print(Gtk.IconTheme(theme_name="Adwaita").has_icon("{icon}"))""", env=desktop)
        if found.strip() != "True":
            yield f"GTK does not find the icon {icon}"


for variable in "GSETTINGS_SCHEMA_DIR", "LANGUAGE":
    os.environ.pop(variable, None)
os.environ.update(XDG_DATA_DIRS="/usr/share", LC_ALL="C.UTF-8")

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    SCENARIO.write_text('{"name": "A trial", "general": {"duration": 600}}')
    report({
        "/installed/a-comparison-gives-a-pdf-and-a-csv": check_comparison,
        "/installed/man-pages-completion-and-schemas-are-there": check_companions,
        "/installed/the-shipped-maps-are-there-as-files": check_maps,
        "/installed/translations-are-found": check_translations,
        "/installed/the-window-opens-a-scenario-and-plays": check_playing,
        "/installed/the-manual-is-found": check_manual,
        "/installed/the-desktop-opens-a-scenario-and-finds-the-icon": check_desktop,
    })
