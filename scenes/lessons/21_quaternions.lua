note [[
# 21. Quaternions and slerp
A rotation is a point on a sphere in four dimensions, and q and -q are the same rotation. Slerp follows the shorter arc.
Try: the arrows show a turn at even times. Slide `turn` (Tab) up to 180°, and on past it. Turn `play` on.
Exercise: a straight blend rushes through the middle, and goes the long way round. Complete `weights`.
]]
local props = require("props")

-- The quaternion that turns by an angle about an axis of length 1.
local function about(axis, degrees)
  local half = math.rad(degrees) / 2
  return quat(axis.x * math.sin(half), axis.y * math.sin(half), axis.z * math.sin(half), math.cos(half))
end

-- Gives p and q such that p a + q b is of length 1, and a share t of the way along the shorter arc from a to b.
-- `cosine` is the dot product of a and b: from -1 to 1, and it may be either.
local function weights(cosine, t)
  -- Exercise: these follow the straight line from a to b.
  return 1 - t, t
end

local function blend(a, b, t)
  local p, q = weights(clamp(a:dot(b), -1, 1), t)
  return quat(p * a.x + q * b.x, p * a.y + q * b.y, p * a.z + q * b.z, p * a.w + q * b.w)
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local turn = tune("turn", 230, { min = 0, max = 340, unit = "degrees" })
local FROM = quat.angles(20, -10)
local TO = FROM * about(vec3(0.2, 1, 0):normalized(), turn)

local function pane(title, color, eye, between)
  local function step(cam)
    local t = tune("play", false) and 1 - math.abs(time() / 4 % 2 - 1) or 0.25
    cam.rotation = between(FROM, TO, t)
  end
  local cam = camera.controller { rolls = true, step = step } { eye = eye }
  local function fan()
    for i = 0, 12 do
      local tint = i % 12 == 0 and "white" or color
      arrow {
        at = eye,
        to = between(FROM, TO, i / 12) * vec3(0, 0, -3),
        radius = 0.05,
        color = tint,
        lit = false,
        shadow = false,
      }
    end
  end
  return { title = title, color = color, camera = cam }, fan
end
local right, right_fan = pane("Right: the built-in slerp", "lightgreen", { 2, 3, 9 }, FROM.slerp)
local yours, your_fan = pane("Yours", "gold", { 8.5, 3, 9 }, blend)
local function fans()
  right_fan()
  your_fan()
end

props.village()
scene { camera = yours.camera }
split { right, yours }
inspect { eye = { 5, 22, 17 }, look_at = { 5, 3, 9 }, matrices = false, dim = false, reach = 0.8, draw = fans }

submit { weights = weights }
