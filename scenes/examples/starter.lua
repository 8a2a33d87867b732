-- A scene to start from. Change anything and save: the window follows at once.
-- WASD moves, dragging looks around, Tab opens the sliders, and F1 lists the keys.
local towers = tune("towers", 9, { min = 1, max = 24, step = 1 })

local function draw()
  -- What is made here lasts one frame, so it can move.
  local bounce = tune("bounce", 1.2, { min = 0, max = 3, unit = "m" })
  sphere { on = { 0, bounce * math.abs(math.sin(2 * time())), 0 }, radius = 0.5, color = "tomato" }
end

scene {
  title = "My scene",
  camera = camera.walk { eye = { 0, 1.7, 9 }, speed = 3, smoothing = 0.05 },
  light = light.sun {},
  draw = draw,
}

-- What is made here stays put.
plane { size = 40, texture = checker { squares = 20 } }

for i = 1, towers do
  local angle = 2 * math.pi * (i - 0.5) / towers
  local place = vec3(math.sin(angle), 0, math.cos(angle)) * 4
  cube { on = place, size = { 0.7, 1 + i % 3 * 0.6, 0.7 }, color = "steelblue", solid = true }
end
