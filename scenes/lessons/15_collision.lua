note [[
# 15. Camera collision: nothing, a ray, a sphere
A ray keeps the eye out of the wall, but the near plane's corners still cut into it. A sphere holds them all.
Try: drag to swing the arms along the wall, into it and away from it. Tab: raise and lower `near`.
Exercise: your sphere is too small, so you see through the wall. Make `radius_for` just hold the whole near plane.
]]
local props = require("props")
local ARM = 7

-- The near plane is a rectangle, `near` ahead of the eye and `aspect` times as wide as it is high.
local function radius_for(near, fov, aspect)
  -- Exercise: this guess does not even reach its middle. `fov` is in degrees, from bottom to top.
  return near / 4
end

-- Each gives the length of the arm, on its way back from the target.
local function nothing() return ARM end

local function ray(cam, back)
  local hit = raycast(cam.target, back, ARM)
  return hit and hit.distance - 0.4 or ARM
end

local function ball(cam, back)
  local width, height = input.viewport()
  cam.radius = radius_for(cam.near, cam.fov, width / math.max(height, 1))
  local hit = spherecast(cam.target, back, cam.radius, ARM)
  return hit and hit.distance or ARM
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function pane(title, color, length)
  local function step(cam, cmd)
    cam.near = tune("near", 0.4, { min = 0.05, max = 0.55, unit = "m" })
    cam.yaw, cam.pitch = cam.yaw + cmd.yaw, clamp(cam.pitch + cmd.pitch, -80, 0)
    cam.eye = cam.target - cam.forward * length(cam, -cam.forward)
  end
  local boom = camera.controller { state = { target = vec3(0, 1.4, 6), radius = 0 }, step = step }
  return { title = title, color = color, camera = boom { yaw = 15, pitch = -5, fov = 70 } }
end
local hidden = pane("Wrong: nothing; the wall hides all", "salmon", nothing)
local cut = pane("Wrong: a ray; we see through the wall", "gold", ray)
local right = pane("Yours: a sphere", "lightgreen", ball)

local function shell()
  sphere { at = right.camera.eye, radius = right.camera.radius, color = "#90ee9055", shadow = false }
end
props.village()
props.figure { 0, 0, 6 }
props.wall { 1.3, 0, 8 }
scene { camera = right.camera }
split { hidden, cut, right }
inspect { eye = { 0.8, 12, 9 }, look_at = { 1.1, 1, 9 }, matrices = false, dim = false, reach = 0.3, draw = shell }

submit { radius_for = radius_for }
