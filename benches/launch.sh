#!/usr/bin/env bash
# Milliseconds from launch to the first frame, five times. Needs a running X server and xdotool.
# The window is titled at the end of its first frame. Usage: benches/launch.sh target/release/cornmaze
set -euo pipefail
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

for _ in 1 2 3 4 5; do
    started=$(date +%s%N)
    "$1" &
    for _ in $(seq 2000); do
        xdotool search --all --onlyvisible --pid $! --name Untitled >/dev/null 2>&1 && break
        sleep 0.005
    done
    echo $((($(date +%s%N) - started) / 1000000))
    kill $!
    wait $! || true
done
