# shellcheck shell=bash disable=SC2154
# Milliseconds a frame, against hand-written instancing in LÖVE.

# race_love SCENE SAMPLES FRAMES runs the two programs in turn, so that drift falls on both alike.
race_love() {
  local round gap
  SAMPLES=$2 SHOT=$work/love.png love "$scenes/love" "$1" 1 >/dev/null
  "$vantage" shot "$scenes/$1.lua" --samples "$2" --time "$(ratio 2 60)" -o "$work/vantage.png"
  gap=$(color_gap "$work/love.png" "$work/vantage.png")
  for ((round = 0; round < rounds; round++)); do
    echo "$(SAMPLES=$2 love "$scenes/love" "$1" "$3")" \
      "$(measure frame_ms "$scenes/$1.lua" --samples "$2" --frames "$3" --no-ui)"
  done | race_row "$1, $2 samples" "$gap"
}

part_peer() {
  install_packages love
  race_heading LOVE
  race_love walk 0 240
  race_love field 0 30
  race_love swarm 0 120
  race_love walk 4 60
  race_love field 4 10
  race_love swarm 4 30
}
