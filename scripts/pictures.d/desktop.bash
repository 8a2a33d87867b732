# shellcheck shell=bash disable=SC2034 # The scripts that source this use the variables.
# Starts an X server, and moves to a scratch folder, for pictures of the real window.
examples=$PWD/scenes/examples
vantage=$PWD/build/vantage
pictures=$PWD/docs/pictures
work=$(mktemp -d)
trap 'kill $(jobs -p); wait; rm -rf "$work"' EXIT
cd "$work" || exit

mkfifo ready
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>ready 2>/dev/null &
read -r number <ready
export DISPLAY=:$number XDG_SESSION_TYPE=x11
unset WAYLAND_DISPLAY

# Waits until the screen has stayed the same for two seconds.
rest() {
  local before now=
  until before=$now && now=$(xwd -root -silent | cksum) && [[ $now == "$before" ]]; do sleep 2; done
}
