note [[
# 16. Blends and paths
Both pass through the same five poses. Straight lines have corners, and a lerp from 288° to 0° turns the long way round.
Try: hold Space to blend to a view from above. Tab: turn `play` off, and scrub along the path with `start`.
Exercise: the white beads mark a blend at even times. Make `eased` start and end at rest, with no jolt on the way.
]]
local props, diagram = require("props"), require("diagram")
local function yaw(i) return 72 * i % 360 end -- The five poses stand round the house, facing it.
local function key(i) return quat.angles(yaw(i)) * vec3(0, 4.5, 10) end

-- Each gives the eye and the rotation, a share t of the way from pose i to the next.
local function straight(i, t) return lerp(key(i), key(i + 1), t), quat.angles(lerp(yaw(i), yaw(i + 1), t), -15) end

local function smooth(i, t)
  -- Catmull-Rom: the cubic from b to c that passes each in the direction from the point before to the point after.
  local a, b, c, d = key(i - 1), key(i), key(i + 1), key(i + 2)
  local eye = b + ((c - a) * t + (a * 2 - b * 5 + c * 4 - d) * t ^ 2 + (d - a + (b - c) * 3) * t ^ 3) / 2
  return eye, quat.angles(yaw(i), -15):slerp(quat.angles(yaw(i + 1), -15), t) -- Always the short way.
end

-- How far a blend has got, from 0 to 1, when a share t of its time has passed.
local function eased(t)
  -- Exercise: this goes from rest to full speed at once.
  return t
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function pane(title, color, path)
  local function step(cam, _, dt)
    local along = tune("start", 4.25, { min = 0, max = 5 }) + (tune("play", true) and time() / 2.5 or 0)
    local eye, rotation = path(math.floor(along), along % 1)
    cam.blend = clamp(cam.blend + (input.down("space") and dt or -dt), 0, 1)
    cam.eye = lerp(eye, { 0, 14, 0 }, eased(cam.blend))
    cam.rotation = rotation:slerp(quat.angles(0, -90), eased(cam.blend))
  end
  return { title = title, color = color, camera = camera.controller { state = { blend = 0 }, step = step } { fov = 45 } }
end
local right = pane("Right: a spline and slerp", "lightgreen", smooth)

local function routes()
  for i = 0, 16 do
    sphere { at = lerp(key(1), { 0, 14, 0 }, eased(i / 16)), radius = 0.2, color = "white", lit = false, shadow = false }
  end
  for i = 0, 4 do
    diagram.curve(function(t) return (straight(i, t)) end, "salmon", 1)
    diagram.curve(function(t) return (smooth(i, t)) end, "lightgreen", 12)
    label { at = key(i) + vec3(0, 1, 0), text = yaw(i) .. "°" }
  end
end
props.garden(200)
scene { camera = right.camera }
split { pane("Wrong: lerp the places and the angles", "salmon", straight), right }
inspect { eye = { 0, 31, 21 }, look_at = { -1, 4, 1 }, matrices = false, dim = false, reach = 2.5, draw = routes }

submit { eased = eased }
