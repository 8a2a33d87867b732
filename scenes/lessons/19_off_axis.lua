note [[
# 19. Off-axis projection and stereo
A screen is a window. Each eye looks straight ahead, through a lopsided frustum whose sides pass through the frame.
Try: move the `head` and widen the `separation` (Tab). What lies in the window's plane is at one place for both eyes.
Exercise: the gold frame should line the edge of both pictures, wherever the head is. Complete `window`.
]]
local props = require("props")
local NEAR, FAR = 0.5, 200

-- The screen lies in the plane z = 0, centred on the origin. The eye is in front of it, at eye.z > 0, and looks along -z.
-- Gives the left, right, bottom and top of the near plane, in metres from the point that is straight ahead of the eye.
local function window(eye, half_width, half_height, near)
  -- Exercise: this is right only for an eye that is 4 m in front of the screen's middle.
  return -half_width * near / 4, half_width * near / 4, -half_height * near / 4, half_height * near / 4
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local MIDDLE, HALF_HEIGHT = vec3(0, 1.9, 5), 1.3
local left_eye, right_eye = camera.fixed {}, camera.fixed {}
local function half_width()
  local width, height = input.viewport()
  return HALF_HEIGHT * math.max(width, 1) / math.max(height, 1)
end

local function place(cam, eye)
  local left, right, bottom, top = window(eye, half_width(), HALF_HEIGHT, NEAR)
  cam.eye = MIDDLE + eye
  cam:set_projection_matrix(mat4.frustum(left, right, bottom, top, NEAR, FAR))
end

local function update()
  local head = tune("head", vec3(0.8, 0.4, 4.5), { min = -6, max = 6, unit = "m", doc = "From the screen's middle." })
  local half = vec3(tune("separation", 1, { min = 0, max = 2, unit = "m" }) / 2, 0, 0)
  head = vec3(head.x, math.max(head.y, -1.7), math.max(head.z, 1))
  place(left_eye, head - half)
  place(right_eye, head + half)
end

local function frame()
  local w, h = half_width(), HALF_HEIGHT
  local function bar(offset, size)
    cube { at = MIDDLE + offset, size = size, color = "gold", lit = false, shadow = false }
  end
  for side = -1, 1, 2 do
    bar(vec3(side * w, 0, 0), { 0.2, 2 * h + 0.2, 0.02 })
    bar(vec3(0, side * h, 0), { 2 * w, 0.2, 0.02 })
  end
end

props.village()
sphere { at = MIDDLE + vec3(-1, 0.5, 0), radius = 0.2, color = "white" }
sphere { at = MIDDLE + vec3(0.9, 0.5, 1.5), radius = 0.15, color = "deeppink" }
scene { camera = left_eye, update = update, draw = frame }
split {
  { title = "Left eye", camera = left_eye, color = "tomato" },
  { title = "Right eye", camera = right_eye, color = "cyan" },
}
inspect { eye = { 9, 9, 14 }, look_at = { 0, 1.6, 5.5 }, matrices = false, dim = false, trail = false, reach = 4.5 }

submit { window = window }
