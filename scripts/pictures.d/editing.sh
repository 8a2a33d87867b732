# shellcheck shell=bash
# Edit mode, in the real window, for docs/editing.md.
set -euo pipefail
source scripts/pictures.d/desktop.bash

cat >room.lua <<'LUA'
scene {
  title = "A room",
  camera = camera.fly { eye = { 5, 8, 12 }, look_at = { 0, 0, 1 } },
}

camera.path {
  duration = 20,
  points = {
    { at = { -4, 2, 6 }, yaw = -30, pitch = -10, fov = 60 },
    { at = { 0, 2, 6 }, yaw = 0, pitch = -15, fov = 60 },
    { at = { 1.5, 1.6, 2 }, yaw = 35, pitch = -20, fov = 30 },
  },
}

plane { size = 100, texture = checker { squares = 50 } }
cube { on = { 0, 0, -3.25 }, size = { 6.5, 2.5, 0.25 } }
cube { on = { -3.25, 0, 0 }, size = { 0.25, 2.5, 6.5 } }
cube { on = { 3.25, 0, 0 }, size = { 0.25, 2.5, 6.5 } }
cylinder { on = { 0, 0, 0 } }
LUA

"$vantage" room.lua 2>/dev/null &
xdotool search --sync --name '. - Vantage$' windowfocus key F10
rest
xdotool mousemove 330 280 click 1 mousemove 700 650
rest
import -window root "$pictures/editing.png"
