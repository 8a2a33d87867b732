# shellcheck shell=bash disable=SC2154
# Frame times against hand-written instancing in LÖVE.

# race SCENE SAMPLES FRAMES runs the two programs in turn, so that drift falls on both alike.
race() {
  local round theirs ours
  for ((round = 0; round < rounds; round++)); do
    theirs=$(SAMPLES=$2 love "$scenes/love" "$1" "$3")
    ours=$(measure frame_ms "$scenes/$1.lua" --samples "$2" --frames "$3" --no-ui)
    echo "$theirs $ours $(ratio "$theirs" "$ours")"
  done >"$work/race"
  printf '%-8s %7d' "$1" "$2"
  for column in 1 2 3; do printf ' %10.2f' "$(cut -d' ' -f$column "$work/race" | median)"; done
  echo
}

part_peer() {
  install_packages love
  printf '%-8s %7s %10s %10s %10s\n' scene samples 'LOVE ms' 'Vantage ms' ratio
  race walk 0 240
  race field 0 30
  race swarm 0 120
  race walk 4 60
  race field 4 10
  race swarm 4 30
}
