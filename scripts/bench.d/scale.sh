# shellcheck shell=bash disable=SC2154
# The time and memory that a million static shapes take.

peak_kilobytes() {
  /usr/bin/time -f %M -o "$work/peak" "$vantage" bench "$work/wide.lua" --samples 0 --frames 1 \
    --set case=unseen --set "scale=$1" >/dev/null
  cat "$work/peak"
}

part_scale() {
  local few many
  row "a million static shapes: load" "$(repeatedly measure_case load_ms unseen 10 --frames 1)" ms
  few=$(peak_kilobytes 1) many=$(peak_kilobytes 10)
  row "  peak memory for each, GL's copy included" "$(ratio "($many - $few) * 1024" 900000)" bytes
  few=$(repeatedly measure_case frame_ms unseen 1) many=$(repeatedly measure_case frame_ms unseen 10)
  row "frame with a million out of view, over 100,000" "$(ratio "$many" "$few")" times
  few=$(GALLIUM_NOOP=1 repeatedly measure_case frame_ms unseen 1 --frames 5000)
  many=$(GALLIUM_NOOP=1 repeatedly measure_case frame_ms unseen 10 --frames 5000)
  row "  the same, with no rendering" "$(ratio "$many" "$few")" times
}
