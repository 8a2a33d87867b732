# shellcheck shell=bash disable=SC2154
# A frame's time with the sun's shadows, over that without.

# shadow_cost SCENE SAMPLES
shadow_cost() {
  local flags=("$1" --samples "$2" --frames 60 --no-ui)
  ratio "$(measure frame_ms "${flags[@]}")" "$(measure frame_ms "${flags[@]}" --set light.shadows=false)"
}

part_shadows() {
  local samples
  sed 's/light.at_camera/light.sun/' "$scenes/field.lua" >"$work/field.lua"
  for samples in 4 0; do
    row "village at $samples samples, over no shadows" "$(repeatedly shadow_cost "$scenes/village.lua" $samples)" times
    row "field at $samples samples, over no shadows" "$(repeatedly shadow_cost "$work/field.lua" $samples)" times
  done
}
