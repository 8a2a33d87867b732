note [[
# 9. Held keys and dt
Six walkers have held W for two seconds. Only those that move `speed * dt` are smooth, and keep pace at any frame rate.
Try: press R for the start line, then hold W. Key repeat stalls, then stutters. Tab: change the two frame rates.
Exercise: A and D turn the per-second walkers by one degree a frame. Make that 60 degrees a second.
]]
local diagram, agree = require("diagram"), require("agree")
local SPEED = 3 -- Metres a second.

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

local function per_second(cam, cmd, dt)
  -- Right: distance = speed × time, so a longer frame takes a longer stride.
  cam.eye = cam.eye + cam.forward * cmd.forward * (SPEED * dt)

  -- Exercise: this turn has the same mistake as `per_frame`.
  cam.yaw = cam.yaw - cmd.right
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local slow = tune("slow", 30, { min = 5, max = 60, unit = "Hz", integer = true })
local fast = tune("fast", 144, { min = 60, max = 240, unit = "Hz", integer = true })
local walkers = diagram.race {
  { title = "Key repeat", step = key_repeat, rate = slow, color = "gold" },
  { title = "Key repeat", step = key_repeat, rate = fast, color = "gold" },
  { title = "Per frame", step = per_frame, rate = slow, color = "salmon" },
  { title = "Per frame", step = per_frame, rate = fast, color = "salmon" },
  { title = "Per second", step = per_second, rate = slow, color = "lightgreen" },
  { title = "Per second", step = per_second, rate = fast, color = "lightgreen" },
}
scene { camera = walkers[6] }

expect {
  "Degrees turned by a second of A, at each rate",
  take = "0 down a\n1 up a\n1.5 end",
  check = function() return agree({ walkers[5].yaw, walkers[6].yaw }, { 60, 60 }, 3) end,
}
