# shellcheck shell=bash
# The examples that are small games, each at a moment of its own take.
set -euo pipefail

game() {
  build/vantage shot "scenes/examples/$1.lua" --take "scenes/examples/$1.take" --time "$2" \
    --size 480x270 -o "docs/pictures/$1.png"
}

game platformer 3.3
game side_scroller 2.7
game two_players 1.7
game car_chase 3
game strategy_map 0.6
