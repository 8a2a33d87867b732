# shellcheck shell=bash disable=SC2154
# Each command from start to exit, on a small job and on one of ten times the size. With
# VANTAGE=build-windows/vantage.exe it times that build under Wine, where only the clock's figures
# cover the processes that `check` starts. ROWS=PATTERN runs only the rows whose names match.

# write_take SECONDS walks and turns at random.
write_take() {
  awk -v seconds="$1" 'BEGIN {
    print "vantage-take 1\n0 down w"
    for (t = 0; t < seconds; t++) {
      key = substr("adjl", 1 + int(4 * rand()), 1)
      print t, "down", key "\n" t + 0.6, "up", key
    }
    print seconds, "end"
  }' >"$1.take"
}

# write_class STUDENTS hands in the walker assignment: a third each right, with a fault, and not begun.
write_class() {
  local student walker=$root/docs/assignments/walker
  mkdir "class-$1"
  for ((student = 0; student < $1; student++)); do
    case $((student % 3)) in
    0) cat "$walker/solution.lua" ;;
    1) sed 's/cam.velocity \* dt/cam.velocity \/ 60/' "$walker/solution.lua" ;;
    2) cat "$walker/starter.lua" ;;
    esac >"class-$1/$student.lua"
  done
}

write_models() {
  (
    cd "$root/scripts/models.d" || exit
    lua5.4 tori.lua "$OLDPWD/$1.glb" 1 "$1"
    lua5.4 hills.lua "$OLDPWD/$1.obj" "$1"
    lua5.4 hills.lua "$OLDPWD/$1.stl" "$1"
  )
}

# scaled NAME SIZE WORD... runs the program with {} in its words as SIZE, and then as ten times that.
# A run that does not exit with `status` gets its message in place of the figures.
scaled() {
  local size words=("${@:3}") figures=() TIMEFORMAT='%R %U %S' clock user system
  [[ $1 =~ ${ROWS:-.} ]] || return 0
  for size in "$2" $((10 * $2)); do
    local exited=0
    { time "${program[@]}" "${words[@]//'{}'/$size}" >/dev/null 2>errors || exited=$?; } 2>figures
    if ((exited != status)); then
      printf '%-36s %s\n' "$1" "$(tail -1 errors | cut -c-70)"
      return
    fi
    read -r clock user system <figures
    figures+=("$clock" "$(ratio "($user + $system)" 1)")
  done
  printf '%-36s %7d' "$1" "$2"
  for column in 0 1; do
    printf ' %9.3f %7.3f %5.1f' "${figures[column]}" "${figures[column + 2]}" \
      "$(ratio "${figures[column + 2]}" "${figures[column]}")"
  done
  echo
}

time_commands() {
  local format status=0 film=(--size 320x180 --rate 20)
  scaled 'trace: seconds' 60 trace town.lua --take {}.take
  scaled 'trace: houses' 20000 trace town.lua --take 60.take --set houses={}
  for format in glb json html; do
    scaled "export .$format: seconds" 60 export town.lua --take {}.take -o "out.$format"
  done
  scaled 'export .glb: houses' 10000 export town.lua --set houses={} -o out.glb
  scaled 'export .glb: triangles' 100000 export {}.obj -o out.glb
  scaled 'export .html: triangles' 100000 export {}.stl -o out.html
  for format in mp4 gif; do
    scaled "shot .$format: seconds" 1 shot town.lua --take 60.take --time {} "${film[@]}" -o "out.$format"
  done
  for format in glb obj stl; do
    scaled "shot of a .$format: triangles" 100000 shot "{}.$format" -o out.png
  done
  scaled 'tune: seconds' 6 tune town.lua --take {}.take --vary camera.lag=0..0.5
  scaled 'tune: houses' 2000 tune town.lua --take 6.take --vary camera.lag=0..0.5 --set houses={}
  scaled 'check: houses' 2000 check town.lua --set houses={}
  scaled 'check: moving solids' 1000 check town.lua --set carts={} --timeout 600
  scaled 'survey: minutes' 5 survey town.lua --minutes {}
  scaled 'survey: houses' 2000 survey town.lua --minutes 5 --set houses={}

  status=1 # Each of these finds faults.
  scaled 'survey of a .obj: triangles' 100000 survey {}.obj --minutes 5
  for format in csv junit gradescope 'feedback=pages'; do
    scaled "check --${format%=*}: students" 3 check class-{} --expect marks.lua "--$format"
  done
}

part_commands() (
  install_packages ffmpeg
  program=("$(realpath "$vantage")")
  if [[ $vantage == *.exe ]]; then
    source "$root/scripts/windows.sh"
    start_wine
    program=(wine "${program[@]}")
  fi
  mkdir "$work/commands"
  cd "$work/commands" || exit
  cp "$scenes/town.lua" "$root/docs/assignments/walker/marks.lua" .
  for seconds in 6 60 600; do write_take "$seconds"; done
  for students in 3 30; do write_class "$students"; done
  for triangles in 100000 1000000; do write_models "$triangles"; done

  printf '%-44s %23s %23s\n' '' 'seconds on the clock' 'of processor time'
  printf '%-36s %7s' 'command: what grows' from
  printf ' %9s %7s %5s' small '10 x' ratio small '10 x' ratio
  echo
  time_commands
)
