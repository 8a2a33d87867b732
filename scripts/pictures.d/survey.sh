# shellcheck shell=bash
# The survey of docs/survey.md, done in the real window.
set -euo pipefail
yard=$PWD/scripts/pictures.d/yard.lua
source scripts/pictures.d/desktop.bash

cp "$yard" yard.lua
"$vantage" yard.lua 2>/dev/null &
xdotool search --sync --name '. - Vantage$' windowfocus key Tab
sleep 2
xdotool mousemove 1100 55 click 1
sleep 2
xdotool mousemove 990 550 click 1 mousemove 200 100
sleep 5
import -window root "$pictures/tuning-survey.png"
