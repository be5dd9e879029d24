#!/usr/bin/env python3
"""The manual is valid, its links lead somewhere, and the controls that it names exist."""
import functools
import html
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

from checks import MALLARD, MARKDOWN, PAGES, ROOT, Skip, report, text_of

SCHEMA = "http://projectmallard.org/1.0/mallard-1.0.rng"


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def yelp_check(*arguments):
    # Without a local copy of the schema, yelp-check would go to the network for it.
    if not (shutil.which("yelp-check") and shutil.which("xmlcatalog")
            and run("xmlcatalog", "/etc/xml/catalog", SCHEMA).returncode == 0):
        raise Skip("this needs yelp-tools and mallard-rng")
    result = run("yelp-check", *arguments, *PAGES)
    if result.returncode != 0 or result.stdout:
        yield result.stdout or f"exit {result.returncode}"


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check_markdown_links():
    for path in MARKDOWN + [ROOT / "src/README.md"]:
        for name, anchor in re.findall(r"\]\(([^:#)]*)(?:#([^)]*))?\)", path.read_text()):
            target = path.parent / name if name else path
            if not target.exists():
                yield f"{path.name}: there is no {name}"
            elif anchor and anchor not in anchors_of(target):
                yield f"{path.name}: {target.name} has no heading #{anchor}"


def plain(label):
    """Without its mnemonic, its ellipsis, or the page's line breaks."""
    return " ".join(label.replace("_", "").replace("…", "").split())


def list_labels():
    labels = set()
    for path in ROOT.glob("src/**/*.*"):
        if path.suffix in (".c", ".h", ".def"):
            labels.update(re.findall(r'"((?:[^"\\\n]|\\.)*)"', path.read_text()))
        elif path.suffix == ".ui":
            labels.update(map(html.unescape, re.findall(r">([^<]+)</", path.read_text())))
    for path in ROOT.glob("data/scenarios/*.json"):
        labels.add(json.loads(path.read_text())["name"])
    return set(map(plain, labels))


def check_controls():
    labels = list_labels()
    # "%s’s View" stands for "Ember’s View". A format with few words of its own would match all.
    formats = [re.escape(label).replace("%s", ".+") for label in labels
               if "%s" in label and len(re.findall(r"[A-Za-z]", label.replace("%s", ""))) > 3]
    for path in PAGES:
        for element in ElementTree.parse(path).iter(MALLARD + "gui"):
            name = plain(text_of(element))
            if name not in labels and not any(re.fullmatch(form, name) for form in formats):
                yield f"{path.name}: nothing in the window is called “{name}”"


def check_figures():
    staged = set(re.findall(r"^stage_([\w-]+)\(", (ROOT / "tools/screenshots").read_text(), re.M))
    kept = {path.stem for path in ROOT.glob("help/C/figures/*")}
    yield from (f"tools/screenshots does not take {name}" for name in kept - staged)
    yield from (f"help/C/figures lacks {name}" for name in staged - kept)


def check_tables():
    # Yelp draws rules with inline styles, which Debian's Yelp ignores.
    for path in PAGES:
        tables = ElementTree.parse(path).iter(MALLARD + "table")
        if any(table.get("shade") != "rows" for table in tables):
            yield f'{path.name}: a table lacks shade="rows"'


def check_first_page():
    """Yelp sorts each group of links by title."""
    groups = ElementTree.parse(ROOT / "help/C/index.page").find(MALLARD + "links").get("groups")
    first = [path.stem for path in PAGES for link in ElementTree.parse(path).iter(MALLARD + "link")
             if link.get("group") == groups.split()[0]]
    if first != ["first-steps"]:
        yield f"the index begins with {first}"


report({
    "/manual/pages/are-valid-mallard": functools.partial(yelp_check, "validate", "--strict"),
    "/manual/pages/are-named-for-their-ids": functools.partial(yelp_check, "ids"),
    "/manual/pages/link-only-to-what-exists": functools.partial(yelp_check, "links"),
    "/manual/pages/can-all-be-reached-from-the-index": functools.partial(yelp_check, "orphans"),
    "/manual/pages/have-their-pictures": functools.partial(yelp_check, "media"),
    "/manual/pages/markdown-links-lead-somewhere": check_markdown_links,
    "/manual/pages/name-only-controls-that-exist": check_controls,
    "/manual/pages/one-command-takes-every-picture": check_figures,
    "/manual/pages/tell-a-tables-rows-apart": check_tables,
    "/manual/pages/begin-with-the-first-study": check_first_page,
})
