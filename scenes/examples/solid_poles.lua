-- Poles that stop the walker. `solid = true` is all it takes: walk into one, and you slide around it.
local poles = require("poles")

scene {
  title = "Solid poles",
  camera = camera.walk { eye = { 0, 0.5, 0 }, fov = 50, speed = 1.5, radius = 0.25, smoothing = 0.05 },
  light = light.at_camera { ambient = 0.5 },
  fog = { near = 10, far = 50 },
}

plane { size = 100, texture = checker { squares = 50 }, solid = true }
poles.field { size = 40, spacing = 2, radius = 0.15, height = 1, solid = true }
