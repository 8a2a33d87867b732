note [[
# 10. Walk against fly
The arrows are the velocities of the eight key combinations. A walker's must all end on the level circle, at any pitch.
Try: drag up and down to change the arrows. Hold W, then W and D, and compare the speeds. R brings them home.
Exercise: looking straight down, forward has nothing left on the ground, and W is dead. Get `ahead` from `cam.right`.
]]
local props, diagram, agree = require("props"), require("diagram"), require("agree")
local UP = vec3(0, 1, 0)
local speed = tune("speed", 2, { min = 0.5, max = 3, unit = "m/s" })

-- Each turns the keys into a velocity. f is 1 for W, -1 for S, or else 0; r is the same for D and A.
local function fly(cam, f, r) return (cam.forward * f + cam.right * r):normalized() * speed end

-- Wrong: without its y, forward is shorter than 1. And two keys add up to more than 1.
local function drop_y(cam, f, r) return (vec3(cam.forward.x, 0, cam.forward.z) * f + cam.right * r) * speed end

local function walk(cam, f, r)
  -- Exercise: this projects forward on the ground. Use a cross product of UP and cam.right, as in a:cross(b).
  local ahead = cam.forward - UP * cam.forward:dot(UP)
  if ahead:length() > 0.001 then ahead = ahead:normalized() end
  return (ahead * f + cam.right * r) * speed / math.max(1, math.sqrt(f * f + r * r)) -- Two keys are no faster.
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local function pane(title, color, velocity, home)
  local function step(cam, cmd, dt)
    cam.yaw, cam.pitch = cam.yaw + cmd.yaw, clamp(cam.pitch + cmd.pitch, -90, 90)
    local f, r = math.floor(cmd.forward + 0.5), math.floor(cmd.right + 0.5) -- Whole keys again.
    cam.eye = input.down("r") and home or cam.eye + velocity(cam, f, r) * dt
  end
  local function speeds(cam)
    local w, wd = velocity(cam, 1, 0), velocity(cam, 1, 1)
    note(("W %.1f m/s, W+D %.1f m/s, height %.1f m"):format(w:length(), wd:length(), cam.eye.y))
  end
  local cam = camera.controller { step = step } { eye = home, pitch = -35, fov = 100 }
  return { title = title, color = color, camera = cam, draw = speeds }
end
local flier = pane("Fly: W goes into the ground", "skyblue", fly, { 8, 2.5, 18 })
local wrong = pane("Wrong: slow ahead, fast diagonals", "salmon", drop_y, { 8, 2.5, 12 })
local right = pane("Right: project, then normalise", "lightgreen", walk, { 8, 2.5, 6 })

local function roses()
  diagram.rose(flier, fly, speed)
  diagram.rose(wrong, drop_y, speed)
  diagram.rose(right, walk, speed)
end
props.village()
scene { camera = right.camera }
split { flier, wrong, right }
inspect { eye = { 12, 8, 6 }, look_at = { 0, -0.4, 6 }, follow = true, draw = roses }
inspect { matrices = false, dim = false, reach = 0.3 }

local function walked(cam, start) return agree(cam.eye - start.eye, vec3(0, 0, -speed), 0.05) end
expect { "A second of W, looking down", take = "0 down mouse_left\n0 move 0 2000\n0.1 down w\n1.1 up w", check = walked }
