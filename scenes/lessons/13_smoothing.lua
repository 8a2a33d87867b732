note [[
# 13. Smoothing: fixed lerp, half-life and spring
Three cameras chase a figure that jumps. Each graph shows how much of a jump is done, at two frame rates.
Try: slide `rate` (Tab). Only the fixed lerp changes its curve. The spring also starts gently, with no jolt.
Exercise: complete `half_life_of`, which turns a lerp that was tuned at one frame rate into the same feel at all.
]]
local props, diagram, agree = require("props"), require("diagram"), require("agree")
local rate = tune("rate", 20, { min = 5, max = 144, unit = "Hz", integer = true })
local share = tune("share", 0.05, { min = 0.01, max = 0.5, doc = "Of the gap, that the lerp closes in a frame." })
local half_life = tune("half_life", 0.2, { min = 0.02, max = 1, unit = "s" })

-- Each takes the gap to the goal and its rate of change, and returns them one frame later.
local function by_lerp(gap) return gap * (1 - share), 0 end -- Wrong: it ignores dt.

local function by_half_life(gap, _, dt) return gap * 0.5 ^ (dt / half_life), 0 end

local function by_spring(gap, velocity, dt) -- Critically damped, and solved exactly: (gap + push t) e^(-k t).
  local k = 1.678 / half_life -- From rest, this closes half the gap in that time.
  local push, decay = velocity + k * gap, math.exp(-k * dt)
  return (gap + push * dt) * decay, (velocity - k * push * dt) * decay
end

local function half_life_of(lerp_share, lerp_rate)
  -- Exercise: solve (1 - lerp_share) ^ (lerp_rate * t) = 0.5 for t, with math.log.
  return 1 / (lerp_share * lerp_rate)
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local function goal() return time() % 4 < 2 and 2 or -2 end
local panes = {}
local function add(column, title, color, smooth)
  local function step(cam, _, dt)
    local gap, velocity = smooth(cam.eye.x - goal(), cam.velocity, dt)
    cam.eye, cam.velocity = vec3(goal() + gap, 1.5, 11), velocity
  end
  local cam = camera.controller { state = { velocity = 0 }, step = step } { eye = { 0, 1.5, 11 }, fov = 45 }
  panes[column] = { title = title, color = color, camera = cam, rate = rate }
  panes[column + 3] = diagram.response(smooth, rate, color)
end
add(1, "Wrong: fixed lerp", "salmon", by_lerp)
add(2, "Right: half-life", "lightgreen", by_half_life)
add(3, "Right: spring", "skyblue", by_spring)

props.village()
scene { camera = panes[2].camera, draw = function() props.figure({ goal(), 0, 5 }, 180) end }
split(panes)

local function answers() return { half_life_of(0.1, 60), half_life_of(0.5, 10) } end
expect { "0.1 at 60 Hz, and 0.5 at 10 Hz", check = function() return agree(answers(), { 0.1096, 0.1 }) end }
