# shellcheck shell=bash
# The steps of docs/tuning.md, done in the real window on a copy of the obstacle course.
set -euo pipefail
source scripts/pictures.d/desktop.bash

cp "$examples/obstacle_course.lua" course.lua
cp "$examples/obstacle_course.take" course.take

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

lag=240 distance=426 recovery=581
xdotool mousemove 335 574 click 1 mousemove 1080 "$recovery"
save take

xdotool key F9
enter $distance 3
enter $lag 0.05
enter $recovery 0.4
xdotool mousemove 370 574 click 1 mousemove 700 500
save ghost

sed -i 's/distance = 5,/distance = 2 * 2.5,/' course.lua
rest
xdotool key ctrl+s
save refusal 923x200+0+0
