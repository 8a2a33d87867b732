-- Poles that stop the walker. `solid = true` is all it takes: walk into one, and you slide around it.
local poles = require("poles")

scene {
  title = "Solid poles",
  camera = camera.walk { eye = { 0.2, 0.7, 0.5 }, pitch = -6, speed = 1.5, smoothing = 0.05, smooth_look = false },
  light = light.at_camera { ambient = 0.5 },
  fog = { near = 6, far = 40 },
}

plane { size = 100, texture = checker { squares = 100, color = "#ece4d4", other_color = "#d5c9b3" }, solid = true }
poles.field { size = 40, spacing = 2, radius = 0.15, height = 1, color = "#d9593f", solid = true }
