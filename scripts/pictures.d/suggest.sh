# shellcheck shell=bash
# The steps of docs/suggest.md, done in the real window on a copy of the obstacle course.
set -euo pipefail
source scripts/pictures.d/desktop.bash

cp "$examples/obstacle_course.lua" course.lua
cp "$examples/obstacle_course.take" course.take

click() {
  xdotool mousemove "$1" "$2" click 1
  rest
}

"$vantage" course.lua --take course.take 2>/dev/null &
xdotool search --sync --name '. - Vantage$' windowfocus key Tab key F6
sleep 5 # The screen also stands still while the first frame is prepared.
rest
click 1230 56

# Adds distance and then recovery from the list, and gives distance a lower end of 3.
click 1100 151
click 1000 373
click 1100 147
click 1000 493
xdotool mousemove 1150 116 click 1 type 3
xdotool key Return
rest

click 1100 209
xdotool mousemove 370 584 click 1 mousemove 700 500
rest
import -window root "$pictures/suggest.png"
