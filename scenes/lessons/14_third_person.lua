note [[
# 14. Third person: a rigid arm, lag and look-ahead
A rigid arm passes on every jolt. Lag is calm, but trails and hides the way ahead. Aiming ahead wins that back.
Try: `lag`, `look_ahead` and `pace` (Tab). Drag to swing the arms. Where is the runner in each picture?
Exercise: at a high `pace` the runner leaves the picture. Keep the aim within `LEASH` metres of their chest.
]]
local props, agree = require("props"), require("agree")
local lag = tune("lag", 0.35, { min = 0.01, max = 1.5, unit = "s", doc = "The half-life of the aim's gap." })
local look_ahead = tune("look_ahead", 0.9, { min = 0, max = 2, unit = "s" })
local LEASH, ARM = 2.5, 6 -- Metres.

-- Called once a frame. With a `half_life` and a `lead` of 0 seconds, it is a rigid arm.
local function follow(cam, chest, velocity, half_life, lead, dt)
  local goal = chest + velocity * lead -- Where the runner will be.
  local left = half_life > 0 and 0.5 ^ (dt / half_life) or 0 -- The share of the gap that outlasts this frame.
  local aim = goal + (cam.target - goal) * left
  -- Exercise: if aim - chest is longer than LEASH, shorten it. A vec3 has :length() and :normalized().
  cam.target = aim
  cam.eye = cam.target - cam.forward * ARM
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local pace = tune("pace", 4, { min = 1, max = 12, unit = "m/s" })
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
local rigid, lagging = pane("Rigid arm", "gold", 0, 0), pane("Lag", "salmon", lag, 0)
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

local function held() return agree(lagging.camera.target:distance((runner(time()))), LEASH, 0.01) end
expect { "At a sprint, the aim's distance from the runner", set = { pace = 12, lag = 1 }, time = 2.6, check = held }
