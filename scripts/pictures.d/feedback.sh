# shellcheck shell=bash
# The picture in docs/marking.md: the page of a walker that eases by the frame.
set -euo pipefail
source scripts/common.sh

install_packages chromium
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
sed 's/damp(cam.velocity, wanted, cam.half_life, dt)/lerp(cam.velocity, wanted, 0.1)/' \
  docs/assignments/walker/solution.lua >"$work/student-17.lua"
build/vantage check "$work/student-17.lua" --expect docs/assignments/walker/marks.lua \
  --feedback "$work" || true # It is meant to fail.
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir="$work/profile" \
  --window-size=900,1120 --screenshot=docs/pictures/feedback.png "$work/student-17.html"
