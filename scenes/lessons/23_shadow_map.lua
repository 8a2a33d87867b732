note [[
# 23. A shadow map is a camera
The sun sees all that it lights. Keep its depth picture; a point that lies deeper than what the sun saw is in shadow.
Try: Tab moves the `sun`. Lower `texels` for blocky shadows. With a `bias` of 0, the ground shadows itself.
Exercise: the ground has no shadows. Make `lookup` find a point in the map, and `is_shadowed` compare the depths.
]]
local props = require("props")

-- From a point in the sun's NDC, each part from -1 to 1, to its column, its row and its depth in the map. Columns and
-- rows are whole numbers from 1 to `size`, from the left and from the bottom. Depths run from 0 to 1.
local function lookup(ndc, size)
  -- Exercise: this always gives the first texel.
  return 1, 1, ndc.z
end

-- `stored` is the depth that the sun saw there. A point may lie up to `bias` deeper than that and still be lit.
local function is_shadowed(depth, stored, bias)
  -- Exercise: nothing is.
  return false
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local size = tune("texels", 48, { min = 8, max = 128, integer = true, doc = "Along each side of the map." })
local bias = tune("bias", 0.02, { min = 0, max = 0.2 })
local toward = quat.angles(tune("sun", -55, { min = -180, max = 180, unit = "degrees" }), -42) * vec3(0, 0, 1)
local sun = camera.fixed { eye = toward * 11, look_at = { 0, 0, 0 }, projection = "orthographic", near = 1, far = 21 }
sun.ortho_height = 14
props.garden()

local to_ndc = sun:projection_matrix(1) * sun:view_matrix()
local from_ndc, map = to_ndc:inverse(), {}
local function stored_at(column, row) -- A GPU draws the whole map. This casts a ray for each texel that is asked for.
  local key = row * size + column
  if not map[key] then
    local hit = pick(from_ndc * vec3((2 * column - 1) / size - 1, (2 * row - 1) / size - 1, -1), -toward, 20)
    map[key] = hit and hit.distance / 20 or 1
  end
  return map[key]
end

local shaded = {}
for i = 0, 64 * 64 - 1 do
  local point = vec3(i % 64 - 31.5, 0, math.floor(i / 64) - 31.5) / 4
  local ndc = to_ndc * point
  if math.max(math.abs(ndc.x), math.abs(ndc.y), math.abs(ndc.z)) < 1 then
    local column, row, depth = lookup(ndc, size)
    if is_shadowed(depth, stored_at(column, row), bias) then table.insert(shaded, point) end
  end
end
for _, point in ipairs(shaded) do
  cube { on = point, size = { 0.25, 0.01, 0.25 }, color = "#2f4438", lit = false }
end

local cam = camera.orbit { target = { 0, 0.5, 0 }, distance = 15, yaw = 15, pitch = -35, fov = 45 }
scene { camera = cam, background = "#2b3444", light = light.sun { direction = -toward, shadows = false } }
split {
  { title = "What the sun sees: the shadow map", camera = sun, color = "gold", depth = true, raw = true },
  { title = "Yours: the ground, looked up in it", camera = cam, color = "lightgreen" },
}

submit { lookup = lookup, is_shadowed = is_shadowed }
