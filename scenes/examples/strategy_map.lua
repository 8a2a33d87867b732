-- A strategy game's map, which pans at the edges and holds the ground under a dragging cursor.

-- The camera. It pans faster from higher up, so that the map slides past at one speed on screen.
local function step(cam, cmd, dt)
  local origin, way = cam:ray()
  local ground = (origin - way * (origin.y / math.min(way.y, -0.1))) * vec3(1, 0, 1) -- Under the cursor.
  cam.grip = input.down("mouse_left") and (cam.grip or ground) or nil
  local x, y = input.mouse()
  local width, height = input.viewport()
  local function edge(at, size) return clamp(1 - (size - at) / 30, 0, 1) - clamp(1 - at / 30, 0, 1) end
  local pan = vec3(cmd.right, 0, -cmd.forward)
  if input.hovering() and not cam.grip then pan = pan + vec3(edge(x, width), 0, edge(y, height)) end
  local eye = cam.eye + pan * (cam.speed * cam.eye.y * dt) + ((cam.grip or ground) - ground)
  eye = ground + (eye - ground) * (clamp(eye.y * 0.87 ^ cmd.zoom, 10, 70) / eye.y)
  cam.eye = { clamp(eye.x, -60, 60), eye.y, clamp(eye.z, -50, 100) }
end
local overhead = camera.controller { name = "overhead", params = { speed = { 1, min = 0.1, max = 4 } }, step = step }
local cam = overhead { name = "map", eye = { 0, 34, 26 }, pitch = -52, fov = 40 }

local scout = character { name = "scout", at = { 2, 0, 4 }, speed = 8, keys = false }
local orders = keep("orders", { goal = vec3(2, 0, 4) })

local function update()
  local hit = input.pressed("mouse_right") and raycast(cam:ray())
  if hit then orders.goal = hit.point end
  scout:steer(orders.goal - scout.at)
end

local function draw()
  require("props").figure(scout.at, scout.yaw, "#e8503a")
  cylinder { on = orders.goal, radius = 0.9, height = 0.06, color = "#ffe066", shadow = false }
  screen.text { text = "Pan at an edge or drag. The wheel zooms. A right click sends the scout.", at = { 12, 10 } }

  -- A small map, with the scout and the middle of the view.
  local _, height = input.viewport()
  local side = height / 5
  local function on_map(x, z) return { 12 + side * (0.5 + x / 130), height - 12 - side * (0.5 - z / 130) } end
  local view = cam.eye - cam.forward * (cam.eye.y / cam.forward.y)
  local half = cam.eye.y * 0.45
  screen.box { at = on_map(-65, -65), size = side, color = "#1c3324c0", filled = true }
  screen.box { at = on_map(scout.at.x - 2, scout.at.z - 2), size = side / 32, color = "#ff6a55", filled = true }
  screen.box { at = on_map(view.x - 1.6 * half, view.z - half), size = { side * half / 40, side * half / 65 } }
end

scene { title = "Strategy map", camera = cam, light = light.sun { ambient = 0.45 }, update = update, draw = draw }

plane { size = 600, color = "#4a90c8", solid = true, at = { 0, -0.3, 0 } }

-- Tiles of water, sand, meadow, field and forest, by noise that sinks towards the coast.
local props, TILE = require("props"), 4
for x = -64, 64, TILE do
  for z = -64, 64, TILE do
    local land = perlin(x / 22 + 0.4, z / 22 + 0.7) + 0.3 - (x * x + z * z) / 7000
    local choice = math.random()
    local color = land < 0.06 and "#e6d49a" or land > 0.45 and "#4f8f4f" or choice < 0.12 and "#d9b64e" or "#7dbb5e"
    if land > -0.06 then cube { on = { x, -1, z }, size = { 3.9, 1, 3.9 }, color = color, solid = true } end
    if land > 0.72 then
      cone { on = { x, 0, z }, radius = 2.8, height = 3 + 3 * choice, color = "#9aa0ab" }
    elseif land > 0.45 then
      props.tree({ x - 0.8, 0, z + choice }, 2.5 + choice)
      props.tree({ x + 0.9, 0, z - choice }, 3.2 - choice)
    elseif land > 0.1 and choice > 0.9 then
      props.house { x, 0, z }
    end
  end
end
