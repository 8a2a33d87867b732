note [[
# 13. Smoothing: fixed lerp, half-life and spring
Three cameras chase a figure that jumps. Each graph shows how much of a jump is done, at two frame rates.
Try: slide `rate` (Tab). The fixed lerp changes its curve. The spring does not, and it starts gently, with no jolt.
Exercise: your dots leave your line. Make `remaining` halve the gap every `half_life` seconds, at any frame rate.
]]
local props, diagram = require("props"), require("diagram")
local rate = tune("rate", 20, { min = 5, max = 144, unit = "Hz", integer = true })
local share = tune("share", 0.05, { min = 0.01, max = 0.5, doc = "Of the gap, that the lerp closes in a frame." })
local lag = tune("half_life", 0.2, { min = 0.02, max = 1, unit = "s" })

-- What is left of a gap after a frame of `dt` seconds.
local function remaining(gap, half_life, dt)
  -- Exercise: this is about right at 60 Hz, and nowhere else.
  return gap * (1 - 0.0112 / half_life)
end

-- Each takes the gap to the goal and its rate of change, and returns them one frame later.
local function by_lerp(gap) return gap * (1 - share), 0 end -- Wrong: it ignores dt.

local function by_half_life(gap, _, dt) return remaining(gap, lag, dt), 0 end

local function by_spring(gap, velocity, dt) -- Critically damped, and solved exactly: (gap + push t) e^(-k t).
  local k = 1.678 / lag -- From rest, this closes half the gap in that time.
  local push, decay = velocity + k * gap, math.exp(-k * dt)
  return (gap + push * dt) * decay, (velocity - k * push * dt) * decay
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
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
add(2, "Yours: half-life", "lightgreen", by_half_life)
add(3, "Right: spring", "skyblue", by_spring)

props.village()
scene { camera = panes[2].camera, draw = function() props.figure({ goal(), 0, 5 }, 180) end }
split(panes)

submit { remaining = remaining }
