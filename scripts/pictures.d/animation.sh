# shellcheck shell=bash
# The README's animation: a run through the obstacle course, beside its outside view.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# An outside view that stands still, with nothing dimmed, keeps the file small.
cat >"$work/scene.lua" <<'LUA'
require("obstacle_course")
inspect { matrices = false, dim = false, follow = false, reach = 4, eye = { -6, 30, 20 }, look_at = { 10.5, 0, -5 } }
LUA

# Hold W, and drag through a smooth right angle at the corner.
awk 'BEGIN {
  print "vantage-take 1\n0 down w\n0 down mouse_left"
  for (i = 0; i < 48; i++) print 2.37 + i / 60, "move", 450 / 48 * (1 - cos(6.2832 * (i + 0.5) / 48)), 0
  print "8.4 up w\n8.8 end"
}' >"$work/run.take"

build/vantage shot "$work/scene.lua" --allow scenes/examples --take "$work/run.take" \
  --set camera.speed=6.5 --size 720x280 --rate 12.5 --sequence -o "$work/frame.png"
ffmpeg -loglevel error -y -framerate 12.5 -i "$work/frame-%05d.png" -final_delay 80 \
  -vf 'split[a][b]; [a]palettegen=80[colors]; [b][colors]paletteuse=dither=none' "$work/run.gif"
gifsicle -O3 --lossy=15 "$work/run.gif" -o docs/pictures/vantage.gif
