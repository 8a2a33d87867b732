# shellcheck shell=bash disable=SC2154
# Frame times for many kinds of scene, small and at ten times the size.

wide_cases=(mixed translucent wireframe textures lamps terrain terrains rods lines labels outside vectors tables)

part_wide() {
  local name scale
  # The frames of a film serve as many different images.
  quietly "$vantage" shot "$scenes/walk.lua" --sequence --time 5 --size 128x128 -o "$work/image.png"
  printf '%-12s %5s %10s %10s %12s %10s\n' case scale 'frame ms' '4 samples' 'no rendering' calls
  for name in "${wide_cases[@]}"; do
    for scale in 1 10; do
      printf '%-12s %5d %10.1f %10.1f %12.2f %10d\n' "$name" $scale \
        "$(measure_case frame_ms "$name" $scale --frames 30)" \
        "$(measure_case frame_ms "$name" $scale --frames 10 --samples 4)" \
        "$(GALLIUM_NOOP=1 measure_case frame_ms "$name" $scale --frames 60)" \
        "$(GALLIUM_NOOP=1 measure_case draw_calls "$name" $scale --frames 1)"
    done
  done
}
