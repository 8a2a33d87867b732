# shellcheck shell=bash disable=SC2154 # common.sh sets root.
# Set-up for the scripts that build for the browser. Source common.sh first.

# Installs the npm packages that src/web/package-lock.json pins.
install_site_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ $root/src/web/node_modules/.package-lock.json -nt $root/src/web/package-lock.json ]] && return
  echo "Installing the site's npm packages." >&2
  quietly npm ci --prefix "$root/src/web"
}

# Makes build-web/vantage.js, and build-web/engine with the files that go beside a page. A plain
# build/vantage gets the player too, for `vantage export`.
build_engine() {
  install_packages build-essential cmake python3-glad emscripten libharfbuzz-bin
  install_site_tools
  export NODE_PATH=/usr/share/nodejs # Debian's Emscripten finds its own modules only so.
  # emcc starts Python for every file, and a version manager's wrapper on PATH adds 0.1 s to each.
  export EMSDK_PYTHON=/usr/bin/python3
  if [[ ! -f $root/build-web/vantage.wasm ]]; then
    echo "Building Vantage for the browser. The first time takes a few minutes." >&2
    configure build-web -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_CROSSCOMPILING_EMULATOR=node;--no-experimental-fetch" \
      -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  fi
  build build-web engine
  mkdir -p "$root/build"
  cp "$root/build-web/engine/player.html" "$root/build"
}
