-- A camera set up from where it is and what it looks at. Up and Down walk, and Left and Right turn
-- on the spot. The captured mouse looks around: Esc frees it.
scene {
  title = "Turn with the keys",
  camera = camera.walk {
    eye = { 0, 1.6, 9 },
    look_at = { 0, 1, 0 },
    speed = 3,
    keys = { turn_left = "left", turn_right = "right" },
    mouse = "capture",
    sensitivity = 0.05729578, -- Degrees a pixel: 0.001 radians.
    min_pitch = -60,
    max_pitch = 60,
  },
}

plane { size = 60 }
grid { size = 60, spacing = 2 }

cube { on = { 0, 0, 0 }, size = 2, rotation = { yaw = 30 } }
cone { on = { -4, 0, -1 }, radius = 1, height = 2.5 }
sphere { on = { 4, 0, -1 }, radius = 1 }

-- A ring of columns, so that there is something to see whichever way you turn.
for angle = 15, 360, 30 do
  cylinder { on = { 16 * math.sin(math.rad(angle)), 0, 16 * math.cos(math.rad(angle)) }, radius = 0.4, height = 5 }
end
