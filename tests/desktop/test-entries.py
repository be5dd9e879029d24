#!/usr/bin/env python3
"""test-entries.py HALDEN_CLI DESKTOP_ENTRY METAINFO MIME_TYPES: what the desktop is told."""
import configparser
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from checks import ROOT, report
from programs import output_of, run

CLI, ENTRY, METAINFO, MIME_TYPES = (Path(argument).resolve() for argument in sys.argv[1:])
SCENARIO, STUDY, MAP, ODDS = (f"application/x-halden-{kind}+json"
                              for kind in ("scenario", "study", "map", "odds"))

# Halden has no site to name.
EXCUSED = {"url-homepage-missing"}


def publish_metainfo():
    """As if built with -Dscreenshots_url, which uncovers the screenshots."""
    text = (ROOT / "data/desktop" / (METAINFO.name + ".in")).read_text()
    path = Path(METAINFO.name)
    path.write_text(re.sub("@BEGIN@|@END@", "", text).replace("@FIGURES@", "https://example.org"))
    return path


def check_entry():
    result = run("desktop-file-validate", ENTRY)
    yield from (result.stdout + result.stderr).splitlines()


def check_metainfo():
    for path in METAINFO, publish_metainfo():
        result = run("appstreamcli", "validate", "--no-net", "--no-color", path)
        faults = dict((tag, line) for line, tag in
                      re.findall(r"^([EW]: \S+ (\S+).*)", result.stdout, re.MULTILINE))
        yield from (line for tag, line in faults.items() if tag not in EXCUSED)
        if result.returncode != 0 and not faults:
            yield result.stdout + result.stderr


def check_screenshots():
    taken = re.findall(r"^stage_(\w+)\(", (ROOT / "tools/screenshots").read_text(), re.MULTILINE)
    for image in ElementTree.parse(publish_metainfo()).iter("image"):
        if Path(image.text).stem not in taken:
            yield f"tools/screenshots does not take {Path(image.text).name}"


def check_agreement():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ENTRY, encoding="utf-8")
    entry, component = parser["Desktop Entry"], ElementTree.parse(METAINFO)
    for what, found, due in [
        ("the ID", component.findtext("id"), ENTRY.stem),
        ("the launchable", component.findtext("launchable"), ENTRY.name),
        ("the icon", entry["Icon"], ENTRY.stem),
        ("the release", component.find("releases/release").get("version"),
         output_of(CLI, "--version").split()[1]),
        ("the entry's types", entry["MimeType"], f"{SCENARIO};{STUDY};{MAP};{ODDS};"),
        ("the metainfo's types", [each.text for each in component.iter("mediatype")],
         [SCENARIO, STUDY, MAP, ODDS]),
    ]:
        if found != due:
            yield f"{what}: {found} is not {due}"


def check_detection():
    share = Path("share").resolve()
    variables = {**os.environ, "XDG_DATA_HOME": str(share), "XDG_DATA_DIRS": str(share)}

    # The system's own types too, since ours must win over its *.json.
    shutil.copytree("/usr/share/mime/packages", share / "mime/packages",
                    ignore=lambda _, names: set(names) - {"freedesktop.org.xml"})
    shutil.copy(MIME_TYPES, share / "mime/packages")
    yield from run("update-mime-database", share / "mime", env=variables).stderr.splitlines()

    output_of(CLI, "balance", "--vary", "attacker.tanks=4,8", "--runs", "1",
              "--validation-seeds", "2", "-o", "a.study.json", "--best", "a.scenario.json")
    Path("bare.scenario.json").write_text("{}")
    Path("other.json").write_text('{"format": "other"}')
    due = {
        "a.scenario.json": SCENARIO,
        "a.study.json": STUDY,
        "bare.scenario.json": SCENARIO,
        "other.json": "application/json",
        shutil.copy("a.scenario.json", "first"): SCENARIO,
        shutil.copy("a.study.json", "second"): STUDY,
        shutil.copy(ROOT / "data/maps/halden-valley.map.json", "third"): MAP,
        **dict.fromkeys(ROOT.glob("data/maps/*.json"), MAP),
        **dict.fromkeys(ROOT.glob("data/scenarios/*"), SCENARIO),
        **dict.fromkeys(ROOT.glob("tests/formats/samples/*.study.json"), STUDY),
        **dict.fromkeys(ROOT.glob("tests/formats/samples/*.odds.json"), ODDS),
    }
    for path, kind in due.items():
        found = run("gio", "info", "-a", "standard::content-type", path, env=variables).stdout
        if found.split()[-1] != kind:
            yield f"{path} is {found.split()[-1]}"


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    report({
        "/desktop/entries/the-desktop-entry-is-valid": check_entry,
        "/desktop/entries/the-metainfo-is-valid": check_metainfo,
        "/desktop/entries/the-screenshots-are-the-manuals": check_screenshots,
        "/desktop/entries/all-agree-on-id-version-and-types": check_agreement,
        "/desktop/entries/files-are-known-by-name-or-content": check_detection,
    })
