note [[
# 9. Held keys and dt
Six walkers have held W for two seconds. Only those that move `speed * dt` are smooth, and level at any frame rate.
Try: press R for the start line, then hold W. Key repeat stalls, then stutters. Tab: change the two frame rates.
Exercise: A and D turn the per-second walkers by one degree a frame. Make that 60 degrees a second.
]]
local diagram, agree = require("diagram"), require("agree")
local slow = tune("slow", 30, { min = 5, max = 60, unit = "Hz", integer = true })
local fast = tune("fast", 144, { min = 60, max = 240, unit = "Hz", integer = true })
local SPEED, panes = 3, {}

-- A held key types once, waits half a second, then repeats ten times a second. Each stride is one frame's metres.
local function typed(held) return held > 0 and 1 + math.max(0, math.floor(10 * held - 4.5)) or 0 end
local function key_repeat(cam, dt) return (typed(cam.held + dt) - typed(cam.held)) * SPEED / 10 end
local function per_frame() return SPEED / 60 end -- Tuned at 60 Hz, and right only there.
local function per_second(_, dt) return SPEED * dt end

local function enter(name, color, stride, rate)
  local start = vec3(1.6 * #panes - 4, 1.9, 0)
  local function step(cam, cmd, dt)
    if input.down("r") then cam.eye = start end
    if input.down("r") then cam.yaw = 0 end
    if stride == per_second then cam.yaw = cam.yaw - cmd.right end -- Exercise
    cam.eye = cam.eye + cam.forward * (cmd.forward * stride(cam, dt))
    cam.held = cmd.forward ~= 0 and cam.held + dt or 0
  end
  local cam = camera.controller { state = { held = 0 }, step = step } { eye = start }
  for _ = 1, 2 * rate do
    step(cam, { forward = 1, right = 0 }, 1 / rate)
  end
  table.insert(panes, { title = ("%s, %d Hz"):format(name, rate), color = color, camera = cam, rate = rate })
end
enter("Key repeat", "gold", key_repeat, slow)
enter("Key repeat", "gold", key_repeat, fast)
enter("Per frame", "salmon", per_frame, slow)
enter("Per frame", "salmon", per_frame, fast)
enter("Per second", "lightgreen", per_second, slow)
enter("Per second", "lightgreen", per_second, fast)

local runners = diagram.race(panes)
scene { camera = panes[6].camera }
split(panes)
inspect { eye = { 16, 24, -6 }, look_at = { 0, 0.5, -6 }, reach = 0.3, draw = runners }
inspect { matrices = false, dim = false, trail = false }

local function turned() return agree({ panes[5].camera.yaw, panes[6].camera.yaw }, { 60, 60 }, 3) end
expect { "A second of A, at both rates", take = "0 down a\n1 up a\n1.5 end", check = turned }
