note [[
# 8. Yaw and pitch from the mouse
Mouse x turns about the world's up, and mouse y tips the view. Both cameras have just been dragged 160° downwards.
Try: drag sideways. Past 90° the world is upside down, and left is right. Tab: change the `limit`.
Exercise: make `turn` stop at the `limit`, and make `direction` put the gold ball in the middle of your picture.
]]
local props, diagram = require("props"), require("diagram")
local X, Y = vec3(1, 0, 0), vec3(0, 1, 0)

-- Gives the next yaw and pitch. `dyaw` and `dpitch` are this frame's mouse movement in degrees: a distance, so no dt.
local function turn(yaw, pitch, dyaw, dpitch, limit)
  -- Exercise: keep the pitch between -limit and limit.
  return yaw + dyaw, pitch + dpitch
end

-- The way that the camera looks, of length 1. With both angles 0 that is -z; yaw turns it left, and pitch lifts it.
local function direction(yaw, pitch)
  yaw, pitch = math.rad(yaw), math.rad(pitch)
  -- Exercise: this is right only while the pitch is 0.
  return vec3(-math.sin(yaw), math.sin(pitch), -math.cos(yaw))
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function step(cam, cmd)
  local limit = tune("limit", 50, { min = 10, max = 89, unit = "degrees", doc = "How far it may look up or down." })
  cam.heading, cam.tilt = turn(cam.heading, cam.tilt, cmd.yaw, cmd.pitch, cam.limited and limit or 1e9)
  cam.rotation = quat.axis_angle(Y, cam.heading) * quat.axis_angle(X, cam.tilt)
end
local looker = camera.controller { params = { limited = true }, state = { heading = 0, tilt = 0 }, step = step }
local wrong, yours = looker { eye = { 3, 7, 6 }, fov = 70, limited = false }, looker { eye = { 3, 7, 6 }, fov = 70 }
step(wrong, { yaw = 25, pitch = -160 })
step(yours, { yaw = 25, pitch = -160 })

local function report(cam) note(("yaw %.0f°, pitch %.0f°"):format(cam.heading, cam.tilt)) end
local function aim(cam)
  report(cam)
  diagram.ring(cam.eye + cam.forward * 2, cam.forward, cam.right * 0.1, "white")
  sphere {
    at = cam.eye + direction(cam.heading, cam.tilt) * 2,
    radius = 0.06,
    color = "gold",
    lit = false,
    shadow = false,
  }
end

props.village()
scene { camera = yours }
split {
  { title = "Wrong: pitch runs past the pole", camera = wrong, color = "salmon", draw = report },
  { title = "Yours", camera = yours, color = "lightgreen", draw = aim },
}

submit { turn = turn, direction = direction }
