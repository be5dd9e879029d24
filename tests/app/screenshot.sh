#!/bin/bash
# screenshot.sh PROGRAM PICTURE.png [STEP]...: starts the window, takes each step, and saves a
# picture. A step is an xdotool command ('key End', 'mousemove 90 40 click 1', 'sleep 2'), or
# 'shot FILE' for a picture on the way. The window is at most SCREEN (such as 1024x600) in size;
# ADW_DEBUG_COLOR_SCHEME=prefer-dark gives the dark style.
set -euo pipefail

if [ -z "${HALDEN_HAS_DISPLAY:-}" ]; then
  export HALDEN_HAS_DISPLAY=1 SCREEN="${SCREEN:-1440x900}"
  exec "$(dirname "$0")/with-display.sh" "$0" "$@"
fi

"$1" &
program=$!
trap 'kill "$program"' EXIT
picture=$2
shift 2

window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$program" | head -n 1)
xdotool windowsize "$window" "${SCREEN%x*}" "${SCREEN#*x}" windowfocus "$window" mousemove 0 0
sleep 3

for step in "$@" "shot $picture"; do
  read -ra words <<<"$step"
  if [ "${words[0]}" = shot ]; then
    sleep 2
    import -window root "${step#shot }"
  else
    xdotool "${words[@]}"
    sleep 0.3
  fi
done
