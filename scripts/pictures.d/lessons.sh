# shellcheck shell=bash
# Each lesson as it opens, or a little later, and the outside view of a scene that never asked for one.
set -euo pipefail

declare -A seconds=([13]=2.4 [14]=0.5)
for lesson in scenes/lessons/*.lua; do
  name=$(basename "$lesson")
  number=${name%%_*}
  build/vantage shot "$lesson" --notes --size 960x540 --time "${seconds[$number]:-0}" \
    -o "docs/pictures/lesson-$number.png"
done

take=$(mktemp)
trap 'rm -f "$take"' EXIT
printf '%s\n' 'vantage-take 1' '0 down w' '0.8 down j' '1.3 up j' '1.8 end' >"$take"
build/vantage shot scenes/walk.lua --outside --take "$take" --size 960x540 -o docs/pictures/outside.png

frames=$(mktemp -d)
trap 'rm -rf "$take" "$frames"' EXIT
for morph in 0 2 3; do
  printf '%s\n' 'require("props").garden(32)' \
    'scene { camera = camera.fixed { eye = { 1, 2, 9 }, fov = 50, near = 3, far = 14 }, background = "#2b3444" }' \
    "inspect { morph = $morph, matrices = false, eye = { 25, 16, 17 }, look_at = { 0, 1, 3 } }" >"$frames/scene.lua"
  build/vantage shot "$frames/scene.lua" --size 800x400 -o "$frames/$morph.png"
done
convert "$frames"/*.png -crop 399x400+401+0 +repage +append docs/pictures/morph.png
