# shellcheck shell=bash
# Set-up that the scripts share. It prints only to standard error, so that standard output holds
# nothing but a command's result.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

build_packages=(build-essential cmake pkg-config libglfw3-dev python3-glad libcglm-dev
  libstb-dev libimgui-dev libegl-dev libegl-mesa0 libgl1-mesa-dri libpng-dev libfreetype-dev
  libwebp-dev fonts-dejavu-core)

# A build from pinned source needs only these, and on Linux the headers that GLFW compiles against.
# shellcheck disable=SC2034
pinned_packages=(build-essential cmake python3-glad) window_system_packages=(pkg-config libegl-dev
  libwayland-dev libxkbcommon-dev libxrandr-dev libxinerama-dev libxcursor-dev libxi-dev libxext-dev)

# install_packages NAME... installs those of these Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Vantage needs its equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# quietly COMMAND... shows a command's output only if it fails, except for what it says it fetches.
quietly() {
  local output
  if output=$("$@" 2>&1); then
    grep '^Fetching ' <<<"$output" >&2 || true
    return 0
  fi
  echo "$output" >&2
  return 1
}

# configure FOLDER [CMAKE_ARGUMENT...] sets up a build folder of the checkout.
configure() {
  quietly cmake -S "$root" -B "$root/$1" -DVANTAGE_WERROR="${VANTAGE_WERROR:-OFF}" "${@:2}"
}

# build FOLDER TARGET...
build() {
  quietly cmake --build "$root/$1" --parallel "$jobs" --target "${@:2}"
}

# Makes an optimised build/vantage.
build_vantage() {
  install_packages "${build_packages[@]}"
  if [[ ! -x $root/build/vantage ]]; then
    echo "Building Vantage. The first time takes about a minute." >&2
    configure build
  fi
  build build vantage
}
