note [[
# 17. Homogeneous coordinates and clipping
Behind the eye w is negative, so dividing by it throws a point to the far side of the picture. Lines must be cut first.
Try: drag the slider under the outside view from World to NDC. Walk with WASD, so that the rails pass behind you.
Exercise: the pink rails are projected by hand, and shoot into the sky. Make `cut` end them on the near plane.
]]
local props, diagram = require("props"), require("diagram")

-- A point in clip space is a table { x =, y =, z =, w = }.
local function is_past_near(p) return p.z >= -p.w end

-- Where the line from `inside`, which is past the near plane, to `outside`, which is not, crosses that plane.
local function cut(inside, outside)
  -- Exercise: this cuts nothing off. Return a new point with all four coordinates.
  return outside
end

local function draw_line(cam, from, to)
  local function to_clip(point)
    local x, y, z, w = (cam:projection_matrix() * cam:view_matrix()):transform(point)
    return { x = x, y = y, z = z, w = w }
  end
  local function divided(p) return diagram.on_picture(cam, (1 + p.x / p.w) / 2, (1 - p.y / p.w) / 2) end
  local a, b = to_clip(from), to_clip(to)
  if not is_past_near(a) then
    a, b = b, a
  end
  if not is_past_near(a) then return end -- Both ends are outside.
  if not is_past_near(b) then b = cut(a, b) end
  if math.abs(b.w) > 1e-6 then line { from = divided(a), to = divided(b), color = "deeppink", width = 4 } end
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local cam = camera.walk { eye = { 1.2, 1.8, 9 }, yaw = 6, pitch = -8, fov = 50, near = 2, speed = 3 }
cam.far = tune("far", 14, { min = 5, max = 40, unit = "m" })
local RAILS = { -0.9, 0.3, 2.4 }
for _, x in ipairs(RAILS) do
  cube { on = { x, 0, 7.5 }, size = { 0.15, 0.05, 11 }, color = "#e8e4d8" }
end
local function rails()
  for _, x in ipairs(RAILS) do
    draw_line(cam, vec3(x, 0.05, 2), vec3(x, 0.05, 13))
  end
end

props.garden(32)
scene { camera = cam, background = "#2b3444" }
split { { title = "Yours: the rails, projected by hand", camera = cam, draw = rails } }
inspect { eye = { 25, 16, 17 }, look_at = { 0, 1, 3 }, trail = false, point = { 2.4, 0.05, 13 }, draw = function() end }

submit { cut = cut }
