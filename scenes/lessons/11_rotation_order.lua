note [[
# 11. Rotation order, head tilt and gimbal lock
All had the same drag. Yaw outside pitch stays level. A frame turned about its own axes never locks, but it tilts.
Try: draw circles with the mouse. Look straight down: the roll axis falls on the yaw axis, and `roll` (Tab) only yaws.
Exercise: make `frame` stay level, and stop it at `limit` degrees up or down, so that it never turns upside down.
]]
local props, diagram = require("props"), require("diagram")
local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)
local about = quat.axis_angle -- about(axis, degrees) is a rotation.
local function roll() return tune("roll", 0, { min = -90, max = 90, unit = "degrees" }) end

-- In a product, the rotation on the left is about the world's axes, and the one on the right about the camera's own.
-- These two build the rotation afresh from two angles: `heading` is all the yaw so far, and `tilt` all the pitch.
local function pitch_outside(cam) return about(X, cam.tilt) * about(Y, cam.heading) end
local function yaw_outside(cam) return about(Y, cam.heading) * about(X, cam.tilt) * about(Z, roll()) end

-- This one keeps no angles. It turns the last rotation by this frame's mouse movement.
local function frame(rotation, dyaw, dpitch, limit)
  -- Exercise: one of these turns is about the wrong axis, and nothing stops the other.
  return rotation * about(Y, dyaw) * about(X, dpitch)
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function turned(cam, cmd) return frame(cam.rotation, cmd.yaw, cmd.pitch, 89) end
local function tilt(cam) note(("head tilt %.0f°"):format(math.abs(cam.roll))) end
local function pane(title, color, rotation, eye)
  local function step(cam, cmd)
    cam.heading, cam.tilt = cam.heading + cmd.yaw, clamp(cam.tilt + cmd.pitch, -90, 90)
    cam.rotation = rotation(cam, cmd)
  end
  local cam = camera.controller { state = { heading = 0, tilt = 0 }, step = step } { eye = eye }
  step(cam, { yaw = 0, pitch = -35 })
  step(cam, { yaw = 40, pitch = 15 })
  return { title = title, color = color, camera = cam, draw = tilt }
end
local wrong = pane("Wrong order: pitch × yaw", "salmon", pitch_outside, { 3, 4, 9 })
local right = pane("Right order: yaw × pitch × roll", "lightgreen", yaw_outside, { 9, 4, 9 })
local free = pane("Yours: a frame, turned step by step", "skyblue", turned, { 15, 4, 9 })

local function rings() diagram.gimbal(right.camera, right.camera.heading) end
props.village()
scene { camera = right.camera }
split { wrong, right, free }
inspect { eye = { 9, 10, 22 }, look_at = { 9, 4.4, 9 }, matrices = false, dim = false, reach = 1.3, draw = rings }

submit { frame = frame }
