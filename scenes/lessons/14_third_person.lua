note [[
# 14. Third person: a rigid arm, lag and look-ahead
A rigid arm passes on every jolt. Lag is calm, but trails and hides the way ahead. Aiming ahead wins that back.
Try: `lag`, `look_ahead` and `pace` (Tab). Drag to swing the arms. Where is the runner in each picture?
Exercise: with lag alone, the runner nearly leaves the picture. Complete `leashed`, to keep the aim near their chest.
]]
local props = require("props")
local lag = tune("lag", 0.35, { min = 0.01, max = 1.5, unit = "s", doc = "The half-life of the aim's gap." })
local look_ahead = tune("look_ahead", 0.9, { min = 0, max = 2, unit = "s" })
local leash = tune("leash", 1.2, { min = 0.2, max = 4, unit = "m" })
local ARM = 6 -- Metres.

-- The point nearest to `aim` that is no more than `length` metres from `chest`.
local function leashed(aim, chest, length)
  -- Exercise: this leash is never taut.
  return aim
end

-- Called once a frame. With a `half_life` and a `lead` of 0 seconds, it is a rigid arm.
local function follow(cam, chest, velocity, half_life, lead, dt)
  local goal = chest + velocity * lead -- Where the runner will be.
  local aim = damp(cam.target, goal, half_life, dt) -- The half-life smoothing of lesson 13.
  cam.target = lead > 0 and aim or leashed(aim, chest, leash)
  cam.eye = cam.target - cam.forward * ARM
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local pace = tune("pace", 7, { min = 1, max = 12, unit = "m/s" })
local function runner(t) -- Their chest, which bounds to and fro along x, and their velocity over the ground.
  local phase = t * pace / 10
  return vec3(10 * math.sin(phase), 1 + 0.3 * math.abs(math.sin(7 * t)), 6), vec3(pace * math.cos(phase), 0, 0)
end

local function pane(title, color, half_life, lead)
  local function step(cam, cmd, dt, t)
    local chest, velocity = runner(t or time())
    cam.yaw, cam.pitch = cam.yaw + cmd.yaw, clamp(cam.pitch + cmd.pitch, -80, 0)
    follow(cam, chest, velocity, half_life, lead, dt)
  end
  local cam = camera.controller { state = { target = vec3() }, step = step } { pitch = -10, fov = 45 }
  for frame = -180, 0 do -- The run began three seconds ago.
    step(cam, { yaw = 0, pitch = 0 }, 1 / 60, frame / 60)
  end
  return { title = title, color = color, camera = cam }
end
local rigid, lagging = pane("Rigid arm", "gold", 0, 0), pane("Yours: lag on a leash", "salmon", lag, 0)
local leading = pane("Lag and look-ahead", "lightgreen", lag, look_ahead)

local function draw()
  local chest, velocity = runner(time())
  props.figure(chest - vec3(0, 1, 0), velocity.x > 0 and -90 or 90)
  arrow { at = { chest.x, 0.1, chest.z }, to = velocity / 2, radius = 0.06, color = "white" }
end
props.village()
scene { camera = leading.camera, draw = draw }
split { lagging, rigid, leading }
inspect { eye = { 0, 12, 18 }, look_at = { 0, 0, 2.5 }, follow = true, matrices = false, dim = false, reach = 1 }

submit { leashed = leashed }
