-- Mouse look and WASD, as in a game. The cursor is captured from the start: Esc frees it.
scene {
  title = "First person",
  camera = camera.walk {
    eye = { 0, 5, 0 },
    speed = 12,
    strafe_factor = 1,
    run_factor = 1,
    mouse = "capture",
    sensitivity = 0.1, -- Degrees a pixel.
    min_pitch = -60,
    max_pitch = 70,
    fov = 60,
    near = 1,
    far = 75,
  },
}

plane { size = 100, lit = false, texture = checker { squares = 50, color = "black", other_color = "white" } }
