#!/usr/bin/env python3
"""fill-page.py HALDEN_CLI VERSION TEMPLATE PAGE: completes a man page from the program's --help."""
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

CLI, VERSION, TEMPLATE, PAGE = sys.argv[1:]

# Unescaped, the first two are set as a hyphen and a curly quote, which no shell takes.
ESCAPES = str.maketrans({
    "-": r"\-", "'": r"\(aq", "\\": r"\e", "’": r"\(cq", "“": r"\(lq", "”": r"\(rq", "…": r"\&...",
})


def read_help(*command: str) -> str:
    english = {**os.environ, "LC_ALL": "C", "LANGUAGE": "C"}
    return subprocess.check_output([CLI, *command, "--help"], env=english, encoding="utf-8")


def escape(text: str) -> str:
    return re.sub(r"[^ -~]", lambda sign: rf"\[u{ord(sign[0]):04X}]", text.translate(ESCAPES))


def sentence(text: str) -> str:
    return rf"\&{escape(text)}."


def list_examples(text: str) -> Iterator[str]:
    yield ".EX"
    yield from map(escape, re.findall(r"^  (halden-cli .*)", text.split("Examples:")[1], re.M))
    yield ".EE"


def describe(command: str) -> Iterator[str]:
    text = read_help(command)
    usage, summary = text.split("\n\n")[:2]
    yield ".SS " + escape(usage.split("halden-cli ")[1].strip())
    yield sentence(summary)
    for flags, value, meaning in re.findall(r"^  (-[\w, -]*?\w)(=.*?)?  +(\S.*)", text, re.M):
        if not flags.endswith("--help"):
            yield ".TP"
            yield rf"\fB{escape(flags)}\fR" + (rf" \fI{escape(value[1:])}\fR" if value else "")
            yield sentence(meaning)
    yield ".PP"
    yield from list_examples(text)


overview = read_help()
commands = re.findall(r"^  ([a-z-]+)  +\S", overview, re.M)
page = Path(TEMPLATE).read_text(encoding="utf-8")
page = page.replace("@VERSION@", VERSION)
page = page.replace("@COMMANDS@", "\n".join(line for name in commands for line in describe(name)))
page = page.replace("@EXAMPLES@", "\n".join(list_examples(overview)))
Path(PAGE).write_text(page, encoding="utf-8")
