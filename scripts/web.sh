# shellcheck shell=bash disable=SC2154 # common.sh sets root.
# Set-up for the scripts that build for the browser. Source common.sh first.

# Installs the npm packages that src/web/package-lock.json pins.
install_site_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ $root/src/web/node_modules/.package-lock.json -nt $root/src/web/package-lock.json ]] && return
  echo "Installing the site's npm packages." >&2
  quietly npm ci --prefix "$root/src/web"
}
