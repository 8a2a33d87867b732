# shellcheck shell=bash disable=SC2154
# How much slower the slowest frames are than the median.

unevenness() {
  local json
  json=$("$vantage" bench "$@" --size 1280x720 --samples 0 --frames 300)
  ratio "$(figure p99_ms <<<"$json")" "$(figure frame_ms <<<"$json")"
}

part_even() {
  local name garbage=("$work/wide.lua" --set case=vectors --set scale=2)
  for name in walk field swarm; do
    row "99th percentile over median: $name" "$(repeatedly unevenness "$scenes/$name.lua")" times
  done
  row "  garbage on every frame" "$(repeatedly unevenness "${garbage[@]}")" times
  row "  the same, with no rendering" "$(GALLIUM_NOOP=1 repeatedly unevenness "${garbage[@]}")" times
}
