note [[
# 4. Frustum, field of view and aspect
A camera sees what is in its frustum. The field of view sets the height; the width must follow the picture's shape.
Try: the `fov`, `near` and `far` sliders (Tab), watching the matrix and what is dimmed. Resize the window.
Exercise: your ball is an egg, and your `fov` is not the angle that it claims to be. Complete `half_size`.
]]
local props = require("props")

-- Half the width and half the height, in metres, of what the camera sees `depth` metres ahead.
-- `fov` is the angle in degrees from the bottom of the picture to the top, and `aspect` is its width over its height.
local function half_size(fov, aspect, depth)
  -- Exercise: a size is not in proportion to its angle, and the picture is not square.
  local half_height = depth * fov / 90
  return half_height, half_height
end

local function perspective(fov, aspect, near, far)
  local half_width, half_height = half_size(fov, aspect, near)
  return mat4 {
    { near / half_width, 0, 0, 0 },
    { 0, near / half_height, 0, 0 },
    { 0, 0, (far + near) / (near - far), 2 * far * near / (near - far) },
    { 0, 0, -1, 0 }, -- w becomes the depth, and dividing by it makes far things small.
  }
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local right, yours = camera.walk { eye = { 1.8, 2, 10 }, speed = 3 }, camera.walk { eye = { 1.8, 2, 10 }, speed = 3 }
local function update()
  local fov = tune("fov", 32, { min = 10, max = 140, unit = "degrees", doc = "From bottom to top." })
  local near, far = tune("near", 2, { min = 0.1, max = 9.5 }), tune("far", 14, { min = 10, max = 50 })
  local width, height = input.viewport()
  local aspect = math.max(width, 1) / math.max(height, 1)
  right:set_projection_matrix(mat4.perspective(fov, aspect, near, far))
  yours:set_projection_matrix(perspective(fov, aspect, near, far))
end

props.village()
sphere { on = { 2.8, 0, 1.5 }, radius = 1, color = "gold" }
scene { camera = yours, update = update }
split {
  { title = "Right: the built-in lens", camera = right, color = "lightgreen" },
  { title = "Yours", camera = yours, color = "gold" },
}
inspect { eye = { 20, 15, 14 }, look_at = { 2, 2, 2 }, trail = false, reach = 25 }

submit { half_size = half_size }
