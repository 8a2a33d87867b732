# shellcheck shell=bash disable=SC2154
# Milliseconds a frame in Chromium, against instancing in three.js. Then the site's own figures.
source "$root/scripts/site.sh"

# race_three SCENE SAMPLES FRAMES
race_three() {
  local times gap
  times=$(node "$scenes/three/race.mjs" "$work" "$@" "$rounds")
  gap=$(color_gap "$work/three.png" "$work/vantage.png")
  race_row "$1, $2 samples" "$gap" <<<"$times"
}

part_browser() {
  [[ -n ${CHROMIUM:-} ]] || install_packages chromium
  build_site
  quietly npm install --prefix "$work" three@0.188.0
  race_heading three.js
  race_three walk 0 31
  race_three field 0 3
  race_three swarm 0 11
  race_three walk 4 31
  race_three field 4 3
  race_three swarm 4 11
  VANTAGE_SITE=$site node "$root/tests/web/site/measure.mjs"
}
