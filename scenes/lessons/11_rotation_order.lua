note [[
# 11. Rotation order, head tilt and gimbal lock
All had the same drag. Yaw outside pitch stays level. A frame turned about its own axes never locks, but it tilts.
Try: draw circles with the mouse. Look straight down: the roll axis falls on the yaw axis, and `roll` (Tab) only yaws.
Exercise: make `frame` yaw about the world's up instead of its own, so that it stays level too.
]]
local props, diagram, agree = require("props"), require("diagram"), require("agree")
local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)
local about = quat.axis_angle -- about(axis, degrees) is a rotation.
local function roll() return tune("roll", 0, { min = -90, max = 90, unit = "degrees" }) end

-- In a product, the rotation on the left is about the world's axes, and the one on the right about the camera's own.
-- These two build the rotation afresh from two angles: `heading` is all the yaw so far, and `tilt` all the pitch.
local function pitch_outside(cam) return about(X, cam.tilt) * about(Y, cam.heading) end
local function yaw_outside(cam) return about(Y, cam.heading) * about(X, cam.tilt) * about(Z, roll()) end

-- This one keeps no angles. It turns the last rotation by this frame's mouse movement.
local function frame(cam, cmd)
  -- Exercise: move the yaw to where it acts about the world's Y.
  return cam.rotation * about(Y, cmd.yaw) * about(X, cmd.pitch)
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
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
local free = pane("A frame, turned about its own axes", "skyblue", frame, { 15, 4, 9 })

local function rings() diagram.gimbal(right.camera, right.camera.heading) end
props.village()
scene { camera = right.camera }
split { wrong, right, free }
inspect { eye = { 9, 10, 22 }, look_at = { 9, 4.4, 9 }, matrices = false, dim = false, reach = 1.3, draw = rings }

local function angles(cam) return { cam.yaw, cam.pitch, cam.roll } end
expect {
  "Yaw, pitch and roll after a square drawn with the mouse",
  take = "0 down mouse_left\n0.1 move 200 0\n0.2 move 0 -200\n0.3 move -200 0\n0.4 move 0 200\n0.5 end",
  set = { roll = 0 },
  check = function(cam) return agree(angles(free.camera), angles(cam), 0.1) end,
}
