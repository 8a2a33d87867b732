# shellcheck shell=bash disable=SC2154
# The time from the command line to a picture.

seconds() {
  local TIMEFORMAT=%R
  { time "$@"; } 2>&1
}

part_shot() {
  local shot=("$vantage" shot "$root/scenes/walk.lua" -o "$work/shot.png")
  row "shot of the walk scene" "$(repeatedly seconds "${shot[@]}")" s
  row "  with no shader cache" "$(MESA_SHADER_CACHE_DISABLE=true repeatedly seconds "${shot[@]}")" s
}
