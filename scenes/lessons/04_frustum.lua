note [[
# 4. Frustum, field of view and aspect
A camera sees what is in its frustum. The field of view sets the height; the width must follow the picture's shape.
Try: the `fov`, `near` and `far` sliders (Tab), watching the matrix and what is dimmed. Resize the window.
Exercise: games often state the `horizontal` field of view. `vertical_fov` converts it wrongly: angles do not scale.
]]
local props, agree = require("props"), require("agree")

-- `fov` is the angle from the bottom of the picture to the top, and `aspect` is its width over its height.
local function perspective(fov, aspect, near, far)
  local focal = 1 / math.tan(math.rad(fov) / 2)
  return mat4 {
    { focal / aspect, 0, 0, 0 },
    { 0, focal, 0, 0 },
    { 0, 0, (far + near) / (near - far), 2 * far * near / (near - far) },
    { 0, 0, -1, 0 }, -- w becomes the depth, and dividing by it makes far things small.
  }
end

local function vertical_fov(horizontal, aspect)
  -- Exercise: tan(vertical / 2) = tan(horizontal / 2) / aspect. math.rad and math.deg convert angles.
  return horizontal / aspect
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local wrong, right = camera.walk { eye = { 1.8, 2, 10 }, speed = 3 }, camera.walk { eye = { 1.8, 2, 10 }, speed = 3 }
local function update()
  local fov = tune("fov", 32, { min = 10, max = 140, unit = "degrees", doc = "Bottom to top, unless `horizontal`." })
  local near, far = tune("near", 2, { min = 0.1, max = 9.5 }), tune("far", 14, { min = 10, max = 50 })
  local width, height = input.viewport()
  local aspect = math.max(width, 1) / math.max(height, 1)
  if tune("horizontal", false) then fov = vertical_fov(fov, aspect) end
  wrong:set_projection_matrix(perspective(fov, 1, near, far))
  right:set_projection_matrix(perspective(fov, aspect, near, far))
end

props.village()
sphere { on = { 2.8, 0, 1.5 }, radius = 1, color = "gold" }
scene { camera = right, update = update }
split {
  { title = "Wrong: aspect = 1, so the ball is an egg", camera = wrong, color = "salmon" },
  { title = "Right: aspect = width / height", camera = right, color = "lightgreen" },
}
inspect { eye = { 20, 15, 14 }, look_at = { 2, 2, 2 }, trail = false, reach = 25 }

local function answers() return { vertical_fov(90, 16 / 9), vertical_fov(60, 0.5) } end
expect { "90° across 16:9, and 60° across 1:2", check = function() return agree(answers(), { 58.72, 98.21 }, 0.01) end }
