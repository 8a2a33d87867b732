# shellcheck shell=bash disable=SC2154 # common.sh sets root, jobs and pinned_packages.
# Builds for Windows with MinGW-w64, and tests under Wine. Source common.sh first.

# build_windows [CMAKE_ARGUMENT...] makes build-windows/vantage.exe.
build_windows() {
  install_packages "${pinned_packages[@]}" g++-mingw-w64-x86-64-posix ninja-build
  echo "Building for Windows in build-windows." >&2
  configure build-windows -G Ninja --toolchain "$root/scripts/cmake/windows.cmake" "$@"
  build build-windows vantage
}

# Starts an X server and a Wine of our own, which end with the script.
start_wine() {
  install_packages wine wine64 xvfb libglx-mesa0 libgl1 libgl1-mesa-dri
  WINEPREFIX=$(mktemp -d)
  export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' LC_ALL=C.UTF-8
  local display
  exec {display}< <(exec Xvfb -displayfd 1 -noreset 2>/dev/null)
  x_server=$!
  trap 'wineserver --kill; wineserver --wait; kill "$x_server"; rm -rf "$WINEPREFIX"' EXIT
  read -r -u "$display" DISPLAY
  export DISPLAY=:$DISPLAY
  # Otherwise the first test would start these, and they would keep its output open.
  wineserver --persistent
  wineboot --init &>/dev/null
}

# test_windows [CTEST_ARGUMENT...]
# Every test program that MinGW can compile is run. A case in one that needs a Unix tool, a symbolic
# link or a FIFO skips itself (tests/support/windows). Both kinds are named at the end.
test_windows() {
  local folder=$root/build-windows name left_out=()
  build_vantage
  build_windows -DVANTAGE_TESTS=ON
  build build-windows test_support
  rm -f "$folder"/tests/*.exe
  ninja -C "$folder" -k 0 &>"$folder/build.log" || true
  for name in $(ctest --test-dir "$folder" --show-only | sed -n 's/^ *Test *#[0-9]*: //p'); do
    [[ -f $folder/tests/$name.exe ]] || left_out+=("$name")
  done

  start_wine
  ctest --test-dir "$folder" --parallel "$jobs" --output-on-failure --no-tests=error \
    --exclude-regex "^($(IFS='|' && echo "${left_out[*]}"))\$" "$@"
  echo "Cases that skipped themselves:"
  sed -n 's/^\[  SKIPPED \] \([a-z][a-z0-9_]*\)\r*$/  \1/p' "$folder/Testing/Temporary/LastTest.log" | sort -u
  echo "Programs that do not compile for Windows (see $folder/build.log): ${left_out[*]:-none}"
  "$root/scripts/compare-traces" wine "$folder/vantage.exe"
}
