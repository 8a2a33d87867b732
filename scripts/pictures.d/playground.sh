# shellcheck shell=bash
# The picture in docs/browser.md.
set -euo pipefail
source scripts/common.sh
source scripts/site.sh

install_packages chromium
build_site
VANTAGE_SITE=$site node tests/web/site/picture.mjs docs/pictures/playground.png
