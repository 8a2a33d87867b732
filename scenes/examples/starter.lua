-- A scene to start from. Change anything and save: the window follows at once.
-- WASD moves, dragging looks around, Tab opens the sliders, and F1 lists the keys.
local towers = tune("towers", 12, { min = 1, max = 24, integer = true })
local colors = { "gold", "steelblue", "mediumseagreen" }

local function draw()
  -- What is made here lasts one frame, so it can move.
  local bounce = tune("bounce", 1.2, { min = 0, max = 3, unit = "m" })
  sphere { on = { 0, bounce * math.abs(math.sin(2 * time())), 0 }, radius = 0.5, color = "tomato" }
end

scene {
  title = "My scene",
  camera = camera.walk { eye = { 0, 2.5, 8 }, pitch = -12, speed = 3, smoothing = 0.05 },
  light = light.sun { direction = { 0.8, -0.8, -0.3 }, intensity = 1.15 },
  fog = { near = 10, far = 40 },
  draw = draw,
}

-- What is made here stays put.
plane { size = 100, texture = checker { squares = 50 } }

for i = 1, towers do
  local angle = 2 * math.pi * (i - 0.5) / towers
  local place = vec3(math.sin(angle), 0, math.cos(angle)) * 4
  local height = 1.6 - math.cos(angle)
  cube { on = place, size = { 0.7, height, 0.7 }, color = colors[i % #colors + 1], solid = true }
end
