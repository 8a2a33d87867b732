# shellcheck shell=bash disable=SC2154
# Opening and drawing large models, against f3d.

# race_model NAME MESHES TRIANGLES goes from a file of tori to a picture, with f3d and with Vantage.
race_model() {
  local round column field picture file=$work/tori.glb measures=(seconds 'processor seconds' 'peak MB')
  (cd "$root/scripts/models.d" && lua5.4 tori.lua "$file" "$2" "$3")
  for ((round = 0; round < rounds; round++)); do
    echo "$(cost f3d --dry-run --resolution=1280,720 --output="$work/f3d.png" "$file")" \
      "$(cost "$vantage" shot "$file" -o "$work/vantage.png")"
  done >"$work/race"
  for picture in f3d vantage; do # f3d reports success even if it drew nothing.
    (($(convert "$work/$picture.png" -gravity center -crop 30%x30%+0+0 -format %k info:) > 20))
  done
  for column in 1 2 3; do
    printf '%-22s %-18s' "$1" "${measures[column - 1]}"
    for field in "\$$column" "\$($column + 3)" "\$$column / \$($column + 3)"; do
      printf ' %10.2f' "$(awk "{ print $field }" "$work/race" | median)"
    done
    echo
  done
}

# f3d_seconds FILE MOVES prints f3d's processor time for a drag of that many frames.
f3d_seconds() {
  {
    printf '# StreamVersion 1.1\nLeftButtonPressEvent 600 300 0 0 0 0\n'
    seq -f 'MouseMoveEvent %g 300 0 0 0 0' 601 $((600 + $2))
  } >"$work/drag.log"
  cost f3d --dry-run --resolution=1280,720 --interaction-test-play "$work/drag.log" \
    --output="$work/f3d.png" "$1" | cut -d' ' -f2
}

# race_frame NAME TRIANGLES
race_frame() {
  local theirs ours file=$work/tori.glb
  (cd "$root/scripts/models.d" && lua5.4 tori.lua "$file" 1 "$2")
  theirs=$(ratio "($(f3d_seconds "$file" 12) - $(f3d_seconds "$file" 2)) * 1000" 10)
  ours=$(measure cpu_ms "$file" --samples 4 --frames 60 --no-ui)
  printf '%-22s %-18s %10.2f %10.2f %10.2f\n' "$1" 'processor ms/frame' "$theirs" "$ours" "$(ratio "$theirs" "$ours")"
}

part_models() {
  install_packages f3d
  printf '%-41s %10s %10s %10s\n' '' f3d Vantage ratio
  race_model '1 million triangles' 1 1000000
  race_model '4 million triangles' 1 4000000
  race_model '2,000 meshes' 2000 50
  race_frame '260,000 triangles' 260000
  race_frame '4 million triangles' 4000000
}
