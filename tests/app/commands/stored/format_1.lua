local laps = keep("laps", { seconds = 0, start = vec3(0, 1, 0) })

scene {
  camera = camera.walk { eye = { 0, 1, 0 }, speed = 2, sensitivity = 1 },
  update = function(dt) laps.seconds = laps.seconds + dt end,
}
