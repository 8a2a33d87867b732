note [[
# 18. The pinhole: focal length, sensor and intrinsics
A focal length and a sensor fix the field of view. Shifting the sensor looks up with no tilt, so walls stay upright.
Try: the `focal_length`, `sensor` and `shift` sliders (Tab). Double the first two together, and nothing changes.
Exercise: the pink outline is the tower's front, projected as OpenCV would. Complete `intrinsics`, so that it fits.
]]
local props, diagram = require("props"), require("diagram")

-- Gives fx, fy, cx and cy in pixels, for a picture of `width` by `height` square pixels. `focal_length` and the height
-- of the `sensor` are in millimetres. The shifts move the view right and up, as fractions of its width and its height.
local function intrinsics(focal_length, sensor, shift_x, shift_y, width, height)
  -- Exercise: these are for one lens only, with no shift.
  return height, height, width / 2, height / 2
end

-- OpenCV's camera has x to the right, y down and z ahead, and its pixels count from the top left.
local function to_pixel(cam, point, fx, fy, cx, cy)
  local eye = cam:view_matrix() * point
  local x, y, z = eye.x, -eye.y, -eye.z
  return fx * x / z + cx, fy * y / z + cy
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local focal_length = tune("focal_length", 20, { min = 10, max = 100, unit = "mm" })
local sensor = tune("sensor", 24, { min = 10, max = 60, unit = "mm", doc = "Its height." })
local shift = tune("shift", 0.3, { min = -0.5, max = 0.5, doc = "Upwards, as a fraction of the picture's height." })
local EYE, FRONT = { 3, 1.6, 14 }, { vec3(-2, 0, 2), vec3(2, 0, 2), vec3(2, 10, 2), vec3(-2, 10, 2) }
local tilt = math.deg(math.atan(shift * sensor / focal_length))
local tilted = camera.walk { eye = EYE, yaw = 10, pitch = tilt, focal_length = focal_length, sensor = sensor }
local shifted = camera.walk { eye = EYE, yaw = 10, focal_length = focal_length, sensor = sensor, shift = { 0, shift } }

local function outline(cam)
  local width, height = input.viewport()
  if width * height == 0 then return end
  local fx, fy, cx, cy = intrinsics(focal_length, sensor, 0, shift, width, height)
  local corners = {}
  for _, corner in ipairs(FRONT) do
    local x, y = to_pixel(cam, corner, fx, fy, cx, cy)
    if (corner - cam.eye):dot(cam.forward) > 0.1 then
      table.insert(corners, diagram.on_picture(cam, x / width, y / height))
    end
  end
  diagram.outline(corners, "deeppink")
  note(("fx %.0f, fy %.0f, cx %.0f, cy %.0f"):format(fx, fy, cx, cy))
end

props.lawn()
for _, x in ipairs { -7, 0, 7 } do
  cube { on = { x, 0, 0 }, size = { 4, x == 0 and 10 or 7, 4 }, color = x == 0 and "#f6ead0" or "#bcd7f5" }
  for i = 0, x == 0 and 11 or 8 do
    cube { on = { x - 1.2 + i % 3 * 1.2, 1 + math.floor(i / 3) * 2.1, 2 }, size = { 0.7, 1.2, 0.1 }, color = "#2f5fa8" }
  end
end
scene { camera = shifted }
split {
  { title = "Tilted up: the walls lean in", camera = tilted, color = "salmon" },
  { title = "Shifted up: they stay upright", camera = shifted, color = "lightgreen", draw = outline },
}

submit { intrinsics = intrinsics }
