# shellcheck shell=bash disable=SC2154
# The processor time of a frame, which a fast GPU could not hide.

part_processor() {
  local -x GALLIUM_NOOP=1
  row "field, with no rendering" "$(repeatedly measure frame_ms "$scenes/field.lua")" ms
  row "swarm, with stamp" "$(repeatedly measure frame_ms "$scenes/swarm.lua")" ms
  row "swarm, with an options table a call" "$(repeatedly measure_case frame_ms tables 10)" ms
}
