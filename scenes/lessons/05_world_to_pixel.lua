note [[
# 5. From the world to a pixel, and back as a ray
Two matrices, a division and a scale take a point to its pixel. Depth is lost, so a pixel leads back only to a ray.
Try: move the `point` (Tab), walk with WASD, or click anything. Point at the camera's picture to aim the pink ray.
Exercise: `on_ground` stops 5 m along the ray. Make it find where the ray meets the ground, or nil if it never does.
]]
local props = require("props")
local cam = camera.walk { eye = { 1, 2.5, 10 }, pitch = -6, fov = 40, near = 1, far = 16, speed = 3 }

local function to_pixel(world, width, height)
  local eye = cam:view_matrix() * world -- In the camera's own axes.
  local x, y, _, w = cam:projection_matrix():transform(eye) -- Clip space.
  local ndc_x, ndc_y = x / w, y / w -- From -1 to 1 across the picture.
  return (1 + ndc_x) / 2 * width, (1 - ndc_y) / 2 * height -- Pixels count down from the top.
end

-- The way back: from a pixel to the direction in which it looks.
local function to_ray(x, y, width, height)
  local ndc_x, ndc_y = 2 * x / width - 1, 1 - 2 * y / height
  local half = math.tan(math.rad(cam.fov) / 2) -- Half the picture's height, 1 m ahead.
  return (cam.forward + cam.right * (ndc_x * half * width / height) + cam.up * (ndc_y * half)):normalized()
end

-- Where a ray that starts above the ground meets it. The ground is level, at y = 0.
local function on_ground(origin, direction)
  -- Exercise: the distance depends on the ray. Return nil for one that never comes down.
  local distance = 5
  return origin + direction * distance
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function draw()
  local point = tune("point", vec3(1.7, 2, 1.5), { min = -6, max = 6, unit = "m" })
  local width, height = input.viewport()
  local x, y = input.mouse()
  if x < 0 or x >= width or y < 0 or y >= height then
    x, y = 0.75 * width, 0.8 * height
  end
  local direction = width * height > 0 and to_ray(x, y, width, height) or cam.forward
  local spot = on_ground(cam.eye, direction) or cam.eye + direction * cam.far
  if spot:distance(cam.eye) > 1000 then spot = cam.eye + direction * 1000 end
  sphere { at = spot, radius = 0.15, color = "hotpink" }
  line { from = cam.eye, to = spot, color = "hotpink", width = 3 }
  label { at = spot + vec3(0, 0.4, 0), text = ("ray from %.0f, %.0f"):format(x, y), color = "hotpink" }
  label { at = point + vec3(0, 0.7, 0), text = ("to pixel %.0f, %.0f"):format(to_pixel(point, width, height)) }
  inspect { point = point }
end

props.village()
scene { camera = cam, draw = draw }
inspect { eye = { 15, 11, 16 }, look_at = { 1, 1, 4.5 }, trail = false, reach = 3 }

submit { on_ground = on_ground }
