#!/usr/bin/env bash
# Makes every picture in the README and docs/ again, from replays. It needs no display.
set -euo pipefail
cd "$(dirname "$0")/../.."

# shot REPLAY TICKS PICTURE [FLAGS...]
shot() {
    cargo run --release --quiet -- replay "tests/replays/$1.replay" --shot "$2=docs/pictures/$3" "${@:4}"
}

shot canopy-2 766 canopy.png
shot trunk-2 2700 trunk.png
shot roots-3 666 roots.png
shot canopy-dungeon 990 dungeon.png
shot pictures/fall 60..285 fall.gif --debug --scale 2
for camera in jam release fernfall; do
    shot pictures/fall 235 "camera-$camera.png" --camera "$camera" --scale 2
done
