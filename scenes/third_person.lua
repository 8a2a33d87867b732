-- Follow a character. WASD walks the red cube, dragging swings the camera around it, and the wheel
-- changes the distance.
local cam = camera.follow { target = { 0, 0, 0 }, distance = 10, pitch = -15, speed = 8, fov = 60, near = 1, far = 100 }

local function draw()
  -- Shapes made here last one frame, so the cube is always where the camera's target is now.
  cube { at = cam.target, size = 2, color = "red", rotation = { yaw = cam.yaw } }
end

scene { title = "Third person", camera = cam, light = light.at_camera(), background = "black", draw = draw }

-- Ten cubes, each on one of 25 places.
local places = {}
for x = -10, -50, -10 do
  for z = -10, -50, -10 do
    table.insert(places, { x, 0, z })
  end
end
for _ = 1, 10 do
  cube { at = table.remove(places, math.random(#places)), size = 2, color = "white" }
end
