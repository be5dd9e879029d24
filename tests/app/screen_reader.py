"""Starts the window, and reads it over AT-SPI as a screen reader does.

It speaks the protocol itself, a level of the tree at a time. pyatspi waits for each reply in turn,
which takes several times as long.
"""
import os
import subprocess
import time
from collections import namedtuple
from pathlib import Path

from gi.repository import Gio, GLib

ID = "org.haldenvalley.Workbench"
PATH = "/" + ID.replace(".", "/")
ACCESSIBLE = "org.a11y.atspi.Accessible"
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
PATIENCE_S = 240

# These are one thing to the user, whatever the toolkit builds them of.
WHOLE = {"push button", "button", "combo box", "spin button", "scroll bar", "label", "image",
         "table row", "row"}

Node = namedtuple("Node", "role name ancestors address")


def wait_for(find, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{what} never came")
        time.sleep(0.1)
    return found


def call(bus, address, interface, method, signature="()", *values):
    return bus.call_sync(*address, interface, method, GLib.Variant(signature, values), None, 0,
                         PATIENCE_S * 1000, None).unpack()


def connect():
    address, = call(Gio.bus_get_sync(Gio.BusType.SESSION), ("org.a11y.Bus", "/org/a11y/bus"),
                    "org.a11y.Bus", "GetAddress")
    return Gio.DBusConnection.new_for_address_sync(
        address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
        | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION, None, None)


def ask_each(bus, addresses, interface, method, arguments=None):
    """The replies in order, with None for an object that has gone."""
    replies = {}

    def take(_, result, index):
        try:
            replies[index] = bus.call_finish(result).unpack()[0]
        except GLib.Error:
            replies[index] = None

    for index, address in enumerate(addresses):
        bus.call(*address, interface, method, arguments, None, 0, PATIENCE_S * 1000, None, take,
                 index)
    while len(replies) < len(addresses):
        GLib.MainContext.default().iteration(True)
    return [replies[index] for index in range(len(addresses))]


def walk(bus, root):
    level = {root: ()}
    while level:
        roles = ask_each(bus, level, ACCESSIBLE, "GetRoleName")
        names = ask_each(bus, level, "org.freedesktop.DBus.Properties", "Get",
                         GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
        nodes = [Node(role, name, level[address], address)
                 for address, role, name in zip(level, roles, names) if None not in (role, name)]
        yield from nodes
        parents = [node for node in nodes if node.role not in WHOLE]
        families = ask_each(bus, [node.address for node in parents], ACCESSIBLE, "GetChildren")
        level = {child: (*parent.ancestors, parent.name or parent.role)
                 for parent, children in zip(parents, families) for child in children or ()}


class Window:
    def __init__(self, program):
        self.session = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.bus = connect()
        self.process = subprocess.Popen([program], env=os.environ | {"GTK_A11Y": "atspi"})
        self.root = wait_for(self.find_root, "the window")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def check_alive(self):
        if self.process.poll() is not None:
            raise ChildProcessError(f"the window quit with {self.process.returncode}")

    def find_root(self):
        self.check_alive()
        applications, = call(self.bus, DESKTOP, ACCESSIBLE, "GetChildren")
        return applications[0] if applications else None

    def act(self, action, parameter=None):
        owner, name = action.split(".")
        values = [] if parameter is None else [GLib.Variant("s", parameter)]
        call(self.session, (ID, PATH + ("/window/1" if owner == "win" else "")), "org.gtk.Actions",
             "Activate", "(sava{sv})", name, values, {})

    def open(self, path):
        call(self.session, (ID, PATH), "org.freedesktop.Application", "Open", "(asa{sv})",
             [path.as_uri()], {})

    def press(self, node):
        call(self.bus, node.address, "org.a11y.atspi.Action", "DoAction", "(i)", 0)

    def is_at_rest(self):
        """No thread has wanted to run for a while. A fixed pause would fail on a busy machine."""
        for _ in range(10):
            self.check_alive()
            for stat in Path(f"/proc/{self.process.pid}/task").glob("*/stat"):
                try:
                    if stat.read_text().rpartition(") ")[2][0] in "RD":
                        return False
                except OSError:
                    return False
            time.sleep(0.03)
        return True

    def read(self, awaited):
        """Every node, once one has a name that contains `awaited`."""
        def read_at_rest():
            nodes = list(walk(self.bus, self.root)) if self.is_at_rest() else []
            return any(awaited in node.name for node in nodes) and nodes

        return wait_for(read_at_rest, f"“{awaited}”")
