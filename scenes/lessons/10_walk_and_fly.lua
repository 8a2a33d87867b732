note [[
# 10. Walk against fly
The arrows are the velocities of the eight key combinations. A walker's must all end on the level circle, at any pitch.
Try: drag up and down to change the arrows. Hold W, then W and D, and compare the speeds. R brings them home.
Exercise: make `walk` level, and as fast in every direction and at every pitch, even looking straight down.
]]
local props, diagram = require("props"), require("diagram")
local UP = vec3(0, 1, 0)
local pace = tune("speed", 2, { min = 0.5, max = 3, unit = "m/s" })

-- Each turns the keys into a velocity. f is 1 for W, -1 for S, or else 0; r is the same for D and A.
local function fly(cam, f, r, speed) return (cam.forward * f + cam.right * r):normalized() * speed end

-- Wrong: without its y, forward is shorter than 1. And two keys add up to more than 1.
local function drop_y(cam, f, r, speed) return (vec3(cam.forward.x, 0, cam.forward.z) * f + cam.right * r) * speed end

-- `cam.forward`, `cam.right` and `cam.up` are the camera's axes, each of length 1. It never rolls.
local function walk(cam, f, r, speed)
  -- Exercise: this removes the part of forward that is along UP, and so has both faults of `drop_y`.
  local ahead = cam.forward - UP * cam.forward:dot(UP)
  return (ahead * f + cam.right * r) * speed
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function pane(title, color, velocity, home)
  local function step(cam, cmd, dt)
    cam.yaw, cam.pitch = cam.yaw + cmd.yaw, clamp(cam.pitch + cmd.pitch, -90, 90)
    local f, r = math.floor(cmd.forward + 0.5), math.floor(cmd.right + 0.5) -- Whole keys again.
    cam.eye = input.down("r") and home or cam.eye + velocity(cam, f, r, pace) * dt
  end
  local function speeds(cam)
    local w, wd = velocity(cam, 1, 0, pace), velocity(cam, 1, 1, pace)
    note(("W %.1f m/s, W+D %.1f m/s, height %.1f m"):format(w:length(), wd:length(), cam.eye.y))
  end
  local cam = camera.controller { step = step } { eye = home, pitch = -35, fov = 100 }
  return { title = title, color = color, camera = cam, draw = speeds }
end
local flier = pane("Fly: W goes into the ground", "skyblue", fly, { 8, 2.5, 18 })
local wrong = pane("Wrong: slow ahead, fast diagonals", "salmon", drop_y, { 8, 2.5, 12 })
local right = pane("Yours", "lightgreen", walk, { 8, 2.5, 6 })

local function roses()
  diagram.rose(flier, fly, pace)
  diagram.rose(wrong, drop_y, pace)
  diagram.rose(right, walk, pace)
end
props.village()
scene { camera = right.camera }
split { flier, wrong, right }
inspect { eye = { 12, 8, 6 }, look_at = { 0, -0.4, 6 }, follow = true, draw = roses }
inspect { matrices = false, dim = false, reach = 0.3 }

submit { walk = walk }
