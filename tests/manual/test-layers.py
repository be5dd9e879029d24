#!/usr/bin/env python3
"""tools/check-layers finds each way in which code could depart from src/README.md."""
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

from checks import ROOT, report


def check(files, *expected):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(ROOT / "src/README.md", folder)
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        run = subprocess.run([ROOT / "tools/check-layers", folder], capture_output=True, text=True)
    faults = run.stderr.splitlines()
    if (run.returncode != bool(expected) or len(faults) != len(expected)
            or not all(words in fault for words, fault in zip(expected, faults))):
        yield f"expected {expected}, but got {faults} and status {run.returncode}"


def case(*arguments):
    return functools.partial(check, *arguments)


def including(*headers):
    return "".join(f"#include {header}\n" for header in headers)


report({
    "/manual/layers/what-the-table-allows-passes": case({
        "engine/inspect.h": including('"engine/world.h"'),
        "render/a.c": including('"chart/palette.h"', '"engine/world.h"', "<math.h>"),
        "cli/a.c": including('"config.h"', '"report/export.h"', "<glib.h>"),
    }),
    "/manual/layers/a-later-folder-or-another-header-is-refused": case({
        "chart/a.c": including('"render/scene.h"'),
        "render/a.c": including('"chart/axes.h"'),
    }, "what chart/ may use", "what render/ may use"),
    "/manual/layers/another-library-is-refused": case({
        "cli/a.c": including("<gtk/gtk.h>"),
        "engine/a.c": including("<math.h>"),
    }, "no library that cli/", "no library that engine/"),
    "/manual/layers/a-private-header-is-refused": case({
        "app/a.c": including('"engine/scan.h"', '"chart/map-private.h"'),
    }, "private to engine/", "private to chart/"),
    "/manual/layers/no-public-header-shows-the-engines-inside": case({
        "engine/battle.h": including('"engine/context.h"'),
    }, "leads to engine/context.h"),
    "/manual/layers/a-folder-needs-its-row": case({"extra/a.c": ""}, "no row"),
    "/manual/layers/two-headers-do-not-share-a-types-name": case({
        "chart/a.h": "} HvAxis;\n",
        "study/a.h": "} HvAxis;\n",
    }, "HvAxis is already"),
})
