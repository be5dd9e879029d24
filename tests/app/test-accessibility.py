#!/usr/bin/python3
"""test-accessibility.py HALDEN: no control lacks a name, in any panel, study or dialog.

Run it under with-display.sh. It names Debian's Python, which alone has python3-gi.
"""
import re
import sys

from checks import ROOT, report
from screen_reader import Window

HALDEN = sys.argv[1]
PANELS = dict(re.findall(r'\{ "([a-z-]+)", N_ \("([^"]+)"\)',
                         (ROOT / "src/app/panels/panels.c").read_text()))
STUDIES = sorted(ROOT.glob("tests/formats/samples/*.study.json"))

CONTROLS = {
    "push button", "button", "toggle button", "check box", "radio button", "switch", "combo box",
    "entry", "text", "spin button", "slider", "menu item", "check menu item", "radio menu item",
    "page tab", "list item", "table row", "row",
    "column header", "link", "progress bar", "level bar",
}


def find_unnamed(nodes, fewest=10):
    controls = [node for node in nodes if node.role in CONTROLS]
    if len(controls) < fewest:
        yield f"only {len(controls)} controls were found"
    for node in controls:
        # For want of a name, older GTK gives the widget's type.
        if re.fullmatch(r"\s*|(Gtk|Adw|Panel|Hv)[A-Z]\w+", node.name):
            yield f"{node.role} “{node.name}” in {' > '.join(node.ancestors[-8:])}"


def check_panels(window):
    if len(PANELS) < 19:
        yield f"only {len(PANELS)} panels were found"
    window.read("Main Menu")
    for panel in PANELS:
        window.act("win.close-panel", panel)
    for panel, title in PANELS.items():
        window.act("win.show-panel", panel)
        yield from find_unnamed(window.read(title))
        window.act("win.close-panel", panel)


def check_studies(window):
    chapters = 0
    for study in STUDIES:
        window.open(study)
        nodes = window.read("scenario “")
        yield from find_unnamed(nodes)
        tabs = [node for node in nodes if node.ancestors[-1:] == ("Chapters",)]
        chapters += len(tabs)
        for tab in tabs[1:]:
            window.press(tab)
            yield from find_unnamed(window.read(tab.name))
    if chapters < 2 * len(STUDIES):
        yield f"only {chapters} chapters were found"


def check_odds(window):
    """Between them, the two battles bring up every list."""
    window.act("win.close-panel", "results")
    for battle, awaited in [("landing", "Infantry as cargo"), ("convoy", "Battleship damaged")]:
        window.open(ROOT / f"tests/app/samples/{battle}.odds.json")
        yield from find_unnamed(window.read(awaited))
    window.act("win.reroll")
    yield from find_unnamed(window.read("Reroll"))
    window.act("win.close-panel", "odds")


def check_dialogs(window):
    window.act("win.close-panel", "results")
    for action, title in [("win.export", "Export Report"), ("app.preferences", "Preferences")]:
        window.act(action)
        nodes = [node for node in window.read(title) if title in node.ancestors]
        yield from find_unnamed(nodes, fewest=3)


with Window(HALDEN) as shared:
    report({
        "/app/accessibility/every-panel-names-its-controls": lambda: check_panels(shared),
        "/app/accessibility/every-chapter-of-every-study-does": lambda: check_studies(shared),
        "/app/accessibility/the-odds-calculator-does": lambda: check_odds(shared),
        "/app/accessibility/every-dialog-does": lambda: check_dialogs(shared),
    })
