-- Turn an object as if it were inside a glass ball. The camera orbits about its own axes, so there is
-- no top or bottom to stop at. Set `level = true` to compare it with a turntable.
scene {
  title = "Trackball",
  camera = camera.orbit { level = false, distance = 6.2, yaw = 30, pitch = -25, fov = 40, sensitivity = 0.4 },
  light = light.at_camera(),
  background = "#232a36",
}

cube { size = 1.4, texture = checker { squares = 4, color = "#f2ede4", other_color = "#d9d0c1" } }
axes { size = 1.7 }
label { at = { 1.85, 0, 0 }, text = "x" }
label { at = { 0, 1.85, 0 }, text = "y" }
label { at = { 0, 0, 1.85 }, text = "z" }
