#!/bin/bash
# with-display.sh COMMAND...: runs a command on an X server, session bus and home of its own.
# SCREEN sets the server's size. The bus starts no portals, unless PORTALS is set.
set -euo pipefail

home=$(mktemp -d)
mkfifo "$home/display"
Xvfb -displayfd 3 -screen 0 "${SCREEN:-1600x1000}x24" -noreset -nolisten tcp \
  3>"$home/display" >/dev/null 2>&1 &
server=$!
trap 'kill "$server"; wait "$server" || true; rm -rf "$home"' EXIT
read -r number <"$home/display"

mkdir "$home/gtk-4.0"
printf '[Settings]\ngtk-font-name=Cantarell 11\n' >"$home/gtk-4.0/settings.ini"

unset WAYLAND_DISPLAY XDG_CURRENT_DESKTOP
export DISPLAY=":$number" XDG_RUNTIME_DIR="$home" XDG_DATA_HOME="$home" XDG_CONFIG_HOME="$home"
export XDG_STATE_HOME="$home/state"
export GDK_BACKEND=x11 GSK_RENDERER=cairo GSETTINGS_BACKEND=memory GIO_USE_VFS=local
export GTK_A11Y="${GTK_A11Y:-none}" ADW_DISABLE_PORTAL=1 GTK_USE_PORTAL=0

if [[ -n ${PORTALS:-} ]]; then
  unset ADW_DISABLE_PORTAL GTK_USE_PORTAL
  status=0
  dbus-run-session -- "$@" || status=$?
  fusermount3 -quz "$home/doc" || true
  exit "$status"
fi

# With a desktop's services, a test would depend on what the machine has installed.
mkdir -p "$home/dbus-1/services"
ln -s /usr/share/dbus-1/services/org.a11y.Bus.service "$home/dbus-1/services"
sed "s|<standard_session_servicedirs */>|<servicedir>$home/dbus-1/services</servicedir>|; /<include/d" \
  /usr/share/dbus-1/session.conf >"$home/session.conf"
# The bus's services print to its standard output, which must not be the one that carries TAP.
dbus-run-session --config-file "$home/session.conf" -- \
  bash -c 'exec "$@" >&3 3>&-' - "$@" 3>&1 >&2
