note [[
# 9. Held keys and dt
Six walkers have held W for two seconds. Each way of walking runs on a slow computer and on a fast one.
Try: press R for the start line, then hold W. Key repeat stalls, then stutters. Tab: change the two frame rates.
Exercise: your two walkers should keep pace with each other, and turn alike with A and D. Complete `advance`.
]]
local diagram = require("diagram")
local SPEED, TURN_SPEED = 3, 60 -- Metres a second, and degrees a second.

-- Each way of walking is called once a frame, and `dt` is the seconds since the frame before.
-- `cmd.forward` is 1 while W is held, -1 for S, and otherwise 0. `cmd.right` is the same for D and A.

local function key_repeat(cam, cmd)
  -- Wrong: a stride for each letter that the key types. That is one, a pause, then ten a second.
  cam.eye = cam.eye + cam.forward * cmd.forward * (SPEED / 10) * cam.letters_typed
end

local function per_frame(cam, cmd)
  -- Wrong: the same stride on every frame. It was tuned at 60 Hz, and is right only there.
  cam.eye = cam.eye + cam.forward * cmd.forward * (SPEED / 60)
end

-- How many metres to walk and how many degrees to turn, in a frame of `dt` seconds with the keys held.
local function advance(speed, turn_speed, dt)
  -- Exercise: both have the same mistake as `per_frame`.
  return speed / 60, turn_speed / 60
end

local function per_second(cam, cmd, dt)
  local stride, turn = advance(SPEED, TURN_SPEED, dt)
  cam.eye = cam.eye + cam.forward * cmd.forward * stride
  cam.yaw = cam.yaw - cmd.right * turn
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local slow = tune("slow", 30, { min = 5, max = 60, unit = "Hz", integer = true })
local fast = tune("fast", 144, { min = 60, max = 240, unit = "Hz", integer = true })
local walkers = diagram.race {
  { title = "Key repeat", step = key_repeat, rate = slow, color = "gold" },
  { title = "Key repeat", step = key_repeat, rate = fast, color = "gold" },
  { title = "Per frame", step = per_frame, rate = slow, color = "salmon" },
  { title = "Per frame", step = per_frame, rate = fast, color = "salmon" },
  { title = "Yours", step = per_second, rate = slow, color = "lightgreen" },
  { title = "Yours", step = per_second, rate = fast, color = "lightgreen" },
}
scene { camera = walkers[6] }

submit { advance = advance }
