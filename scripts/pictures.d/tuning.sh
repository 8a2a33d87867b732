# shellcheck shell=bash
# The steps of docs/tuning.md, done in the real window on a copy of the obstacle course.
set -euo pipefail

vantage=$PWD/build/vantage
pictures=$PWD/docs/pictures
work=$(mktemp -d)
trap 'kill $(jobs -p); wait; rm -rf "$work"' EXIT
cp scenes/examples/obstacle_course.lua "$work/course.lua"
cp scenes/examples/obstacle_course.take "$work/course.take"
cd "$work"

mkfifo ready
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>ready 2>/dev/null &
read -r number <ready
export DISPLAY=:$number XDG_SESSION_TYPE=x11
unset WAYLAND_DISPLAY

# Waits until the screen has stayed the same for two seconds.
rest() {
  local before now=
  until before=$now && now=$(xwd -root -silent | cksum) && [[ $now == "$before" ]]; do sleep 2; done
}

# save NAME [GEOMETRY]
save() {
  rest
  import -window root -crop "${2:-1280x720+0+0}" +repage "$pictures/tuning-$1.png"
}

# enter Y VALUE types into the field of the panel's row at that height.
enter() {
  xdotool mousemove 1200 "$1" click 1 type "$2"
  xdotool key Return
  rest
}

"$vantage" course.lua --take course.take 2>/dev/null &
xdotool search --sync --name '. - Vantage$' windowfocus key Tab key F6
rest

distance=147 lag=364 recovery=488
xdotool mousemove 335 584 click 1 mousemove 1080 "$recovery"
save take

xdotool key F9
enter $distance 3
enter $lag 0.05
enter $recovery 0.4
xdotool mousemove 370 584 click 1 mousemove 700 500
save ghost

sed -i 's/distance = 5,/distance = 2 * 2.5,/' course.lua
rest
xdotool key ctrl+s
save refusal 923x200+0+0
