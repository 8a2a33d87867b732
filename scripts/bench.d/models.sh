# shellcheck shell=bash disable=SC2154
# Opening and drawing large models, against f3d. Each program has its own defaults.

f3d=(f3d --dry-run '--resolution=1280,720')

# write_tori MESHES TRIANGLES [flat] makes $work/tori.glb, and prints how far apart the two
# programs' outlines of it are, from the place that Vantage chooses.
write_tori() {
  local eye file=$work/tori.glb
  (cd "$root/scripts/models.d" && lua5.4 tori.lua "$file" "$@")
  eye=$("$vantage" trace "$file" --time 0 | tail -n 1 | cut -d, -f2-4)
  "${f3d[@]}" --no-background --camera-position="$eye" --camera-view-angle=60 \
    --output="$work/f3d.png" "$file"
  "$vantage" shot "$file" --transparent --set camera.fov=60 -o "$work/vantage.png"
  picture_gap "$work/f3d.png" "$work/vantage.png" -alpha extract
}

# race_picture NAME MESHES TRIANGLES [flat] goes from the file to a picture.
race_picture() {
  local round column gap measures=(seconds 'processor seconds' 'peak MB')
  gap=$(write_tori "${@:2}")
  for ((round = 0; round < rounds; round++)); do
    echo "$(cost "${f3d[@]}" --output="$work/f3d.png" "$work/tori.glb")" \
      "$(cost "$vantage" shot "$work/tori.glb" -o "$work/vantage.png")"
  done >"$work/race"
  for column in 1 2 3; do
    cut -d' ' -f$column,$((column + 3)) "$work/race" | race_row "$1: ${measures[column - 1]}" "$gap"
  done
}

# f3d_seconds MOVES prints f3d's processor time for a drag of that many frames.
f3d_seconds() {
  {
    printf '# StreamVersion 1.1\nLeftButtonPressEvent 600 300 0 0 0 0\n'
    seq -f 'MouseMoveEvent %g 300 0 0 0 0' 601 $((600 + $1))
  } >"$work/drag.log"
  cost "${f3d[@]}" --interaction-test-play "$work/drag.log" --output="$work/f3d.png" \
    "$work/tori.glb" | cut -d' ' -f2
}

# race_frame NAME TRIANGLES
race_frame() {
  local round gap
  gap=$(write_tori 1 "$2")
  for ((round = 0; round < rounds; round++)); do
    echo "$(ratio "($(f3d_seconds 12) - $(f3d_seconds 2)) * 1000" 10)" \
      "$(measure cpu_ms "$work/tori.glb" --samples 4 --frames 60 --no-ui)"
  done | race_row "$1: processor ms a frame" "$gap"
}

part_models() {
  install_packages f3d
  race_heading f3d
  race_picture '1 million triangles' 1 1000000
  race_picture 'the same, no normals' 1 1000000 flat
  race_picture '4 million triangles' 1 4000000
  race_picture '2,000 meshes' 2000 50
  race_frame '260,000 triangles' 260000
  race_frame '4 million triangles' 4000000
}
