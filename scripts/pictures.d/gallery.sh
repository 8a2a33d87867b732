# shellcheck shell=bash
# Each shipped scene and example, and the listings of the two guides to writing scenes.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shoot SCENE NAME [LINE...]: the end of a take that has those lines.
shoot() {
  printf '%s\n' 'vantage-take 1' "${@:3}" >"$work/take"
  build/vantage shot "$1" --take "$work/take" --size 480x270 -o "docs/pictures/$2.png"
}

scene() { shoot "scenes/$1.lua" "$(basename "$1")" "${@:2}"; }

scene walk '0 down d' '0 down s' '1.2 up d' '1.2 up s' '1.2 down mouse_left' '1.2 move -130 15' '1.3 end'
scene first_person '0 move 200 60' '0.1 end'
scene free_frame '0 down mouse_left' '0 move 0 35' '0.1 move 25 0' '0.2 move 0 -15' '0.3 end'
scene third_person '0 down mouse_left' '0 move -170 25' '0 down w' '1.6 end'
scene turn_keys '0 down left' '0.1 up left' '0.1 down up' '0.5 end'
scene examples/starter '0.6 end'
scene examples/solid_poles '0 down w' '0 down mouse_left' '0 move 90 0' '0.4 up w' '1 end'
scene examples/terrain_walk '0 end'
scene examples/terrain_flight '0 down d' '0.25 up d' '1.5 end'
scene examples/picking '0 move 0 55' '0.1 down mouse_left' '0.2 up mouse_left' '0.3 move 52 -92' '0.4 end'
scene examples/tour '0.8 end'
scene examples/villa '0 end'
scene examples/trackball '0 down mouse_left' '0 move 15 0' '0.1 move 0 20' '0.2 end'
scene examples/obstacle_course '0 down mouse_left' '0 move 90 0' '0.5 end'

# The README's opening picture.
build/vantage shot scenes/examples/villa.lua --size 1200x560 -o docs/pictures/villa-wide.png

# listing PAGE NAME [LINE...]: the Lua listing that comes last before the page shows that picture.
listing() {
  awk -v picture="pictures/$2.png" '
    /^```/ { inside = $0 == "```lua"; if (inside) text = ""; next }
    inside { text = text $0 "\n" }
    index($0, picture) { printf "%s", text; exit }' "docs/$1.md" >"$work/listing.lua"
  shoot "$work/listing.lua" "${@:2}"
}

listing first-scene first-cube '0 end'
listing first-scene first-avenue '0 end'
listing first-scene first-sliders '0 end'
listing shapes shapes '0 end'
listing light lamp '0.8 end'
