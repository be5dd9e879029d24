"""Running Halden's programs and the system's validators."""
import re
import shutil
import subprocess

from checks import Skip

FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def run(*command, **options):
    if shutil.which(command[0]) is None:
        raise Skip(f"{command[0]} is not installed")
    return subprocess.run(command, capture_output=True, text=True, **options)


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if result.returncode != 0:
        raise RuntimeError(f"{command} gave {result.returncode}: {result.stderr}")
    return result.stdout


def commands_of(cli):
    listed = output_of(cli, "--help").split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listed.splitlines()]


def flags_of(*command):
    lines = output_of(*command, "--help").splitlines()
    return {FLAG.search(line)[0] for line in lines if line.startswith("  -")}
