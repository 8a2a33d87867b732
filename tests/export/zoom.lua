-- Unlit shapes, so that any renderer gives the same colours, and a camera that flies, rolls, zooms and
-- shifts, then cuts to an orthographic one.
local main = camera.fixed { name = "main", eye = { 0, 2, 8 } }
local map = camera.fixed { name = "map", eye = { 1, 9, 0 }, pitch = -90, projection = "orthographic", ortho_height = 7 }
local t = 0

local function update(dt)
  t = t + dt
  main.eye = { 8 * math.sin(t), 2 + t, 8 * math.cos(t) }
  main.yaw, main.pitch, main.roll = math.deg(t), -20, 10 * t
  main.fov = 70 - 20 * t
  main.shift = { 0.05 * t, -0.03 * t }
  if t > 2.05 then camera.use(map) end
end

scene { camera = main, update = update, background = "navy" }

plane { size = 10, texture = checker { squares = 5, color = "white", other_color = "black" }, lit = false }
cube { on = { -2, 0, 0 }, size = { 1, 2, 3 }, rotation = { yaw = 30 }, color = "tomato", lit = false }
cube { on = { 0, 0, 2 }, size = 1.5, texture = "picture.png", lit = false }
sphere { on = { 2, 0, 0 }, radius = 1, color = "gold", lit = false }
cone { on = { 0, 0, -2 }, color = "teal", lit = false }
cylinder { on = { 3, 0, 3 }, color = "orchid", lit = false }
