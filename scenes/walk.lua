-- Walk on a plane. WASD or the arrows move, Shift runs, and dragging looks around.
-- Change any number here and save: the picture follows, and you stay where you are.
scene {
  title = "Walk on a plane",
  camera = camera.walk { eye = { 0, 0.5, 0 }, fov = 50, speed = 1.5, strafe_factor = 0.5, run_factor = 3 },
  light = light.at_camera { ambient = 0.5 },
}

plane { size = 100, texture = checker { squares = 8 } }

-- A pole every two metres, except where you start.
for x = -20, 18, 2 do
  for z = -20, 18, 2 do
    if x ~= 0 or z ~= 0 then cylinder { on = { x, 0, z }, radius = 0.05, height = 1 } end
  end
end
