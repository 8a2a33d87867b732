note [[
# 22. Frustum culling
A frustum is six planes, which can be read off its matrix. A tree whose sphere is wholly outside one need not be drawn.
Try: walk with WASD, and drag to look. Watch the edges of the picture for trees that vanish too soon. Tab: `far`.
Exercise: every tree is drawn. Make `is_culled` reject each sphere that is wholly outside the plane, and no other.
]]
local props = require("props")

-- Inside the frustum -w <= x <= w, and so on. So each plane is the matrix's fourth row plus or minus another.
local function planes_of(m)
  local planes = {}
  for row = 1, 3 do
    for sign = -1, 1, 2 do
      local function entry(column) return m:get(4, column) + sign * m:get(row, column) end
      table.insert(planes, { normal = vec3(entry(1), entry(2), entry(3)), offset = entry(4) })
    end
  end
  return planes
end

-- A point p is on the inner side of a plane when normal:dot(p) + offset is 0 or more. The normal may have any length.
local function is_culled(normal, offset, center, radius)
  -- Exercise: this culls nothing.
  return false
end

local function may_be_seen(planes, center, radius)
  for _, side in ipairs(planes) do
    if is_culled(side.normal, side.offset, center, radius) then return false end
  end
  return true
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local cam = camera.walk { eye = { 0.5, 1.7, 10 }, yaw = 15, fov = 45, near = 0.5, speed = 4 }
cam.far = tune("far", 22, { min = 5, max = 25, unit = "m" })
local stump = stamp(cylinder, { radius = 0.5, height = 0.1, color = "#39424f", lit = false })

local function draw()
  local planes, drawn = planes_of(cam:projection_matrix() * cam:view_matrix()), 0
  for i = 0, 99 do
    local foot = vec3(i % 10 * 4 - 18 + math.sin(7 * i), 0, math.floor(i / 10) * 4 - 22 + math.cos(5 * i))
    if may_be_seen(planes, foot + vec3(0, 1.5, 0), 1.5) then
      props.tree(foot, 3)
      drawn = drawn + 1
    else
      stump(foot)
    end
  end
  note(("%d of 100 trees are drawn"):format(drawn))
end

props.lawn(48)
scene { camera = cam, draw = draw, background = "#2b3444", light = light.sun { shadows = false } }
inspect { eye = { 0, 52, 34 }, look_at = { 0, 0, -2 }, matrices = false, dim = false, trail = false }

submit { is_culled = is_culled }
