# shellcheck shell=bash disable=SC2154 # common.sh sets root.
# Builds, serves and tests the site. Source common.sh first.
source "$root/scripts/web.sh"

site=$root/build-web/site

build_site() {
  build_engine
  rm -rf "$site"
  node "$root/src/web/tools/build.mjs" "$root/build-web" "$site" >&2
}

# serve_site [PORT] prints the address, and serves until it is interrupted.
serve_site() {
  build_site
  exec node "$root/src/web/tools/serve.mjs" "$site" "$@"
}

# test_site [NODE_ARGUMENT...]
test_site() {
  [[ -n ${CHROMIUM:-} ]] || install_packages chromium
  build_site
  build_vantage
  "$root/scripts/compare-traces" node "$root/tests/web/vantage.mjs"
  build build-web core_tests
  ctest --test-dir "$root/build-web" --parallel "$jobs" --output-on-failure --no-tests=error
  VANTAGE_SITE=$site node --test --test-concurrency=1 --test-reporter=spec "$@" \
    "$root"/tests/web/site/*.test.mjs
}
