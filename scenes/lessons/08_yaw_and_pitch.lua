note [[
# 8. Yaw and pitch from the mouse
Mouse x turns about the world's up, and mouse y tips the view. Both cameras have just been dragged 160° downwards.
Try: drag sideways. Past 90° the world is upside down, and left is right. Tab: change the `limit`.
Exercise: the wheel zooms, and then the mouse is far too quick. Make `gain` shrink with the field of view.
]]
local props, agree = require("props"), require("agree")
local X, Y = vec3(1, 0, 0), vec3(0, 1, 0)

-- Called once a frame. `cmd.yaw` and `cmd.pitch` are the mouse's pixels times `sensitivity`; `cmd.zoom` is the wheel.
local function step(cam, cmd)
  cam.fov = clamp(cam.fov * 0.9 ^ cmd.zoom, 10, 70)

  -- Exercise: make it 1 when cam.fov is 70, and smaller in proportion.
  local gain = 1

  -- A mouse movement is a distance, so dt has no part in it.
  cam.heading = cam.heading + cmd.yaw * gain
  cam.tilt = cam.tilt + cmd.pitch * gain

  local limit = tune("limit", 50, { min = 10, max = 89, unit = "degrees", doc = "How far it may look up or down." })
  if cam.clamped then cam.tilt = clamp(cam.tilt, -limit, limit) end
  cam.rotation = quat.axis_angle(Y, cam.heading) * quat.axis_angle(X, cam.tilt)
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local looker = camera.controller { params = { clamped = true }, state = { heading = 0, tilt = 0 }, step = step }
local wrong, right = looker { eye = { 0, 6, 6 }, fov = 70, clamped = false }, looker { eye = { 0, 6, 6 }, fov = 70 }
step(wrong, { yaw = 0, pitch = -160, zoom = 0 })
step(right, { yaw = 0, pitch = -160, zoom = 0 })

local function report(cam) -- The same direction, from sines and cosines.
  local yaw, pitch = math.rad(cam.heading), math.rad(cam.tilt)
  local x, y, z = 0 - math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch)
  note(("yaw %.0f°, pitch %.0f°: forward = (%.2f, %.2f, %.2f)"):format(cam.heading, cam.tilt, x, y, z))
end

props.village()
scene { camera = right }
split {
  { title = "Wrong: pitch runs past the pole", camera = wrong, color = "salmon", draw = report },
  { title = "Right: pitch is clamped", camera = right, color = "lightgreen", draw = report },
}

expect {
  "At a seventh of the fov, a 70 degree drag turns it 10",
  take = "0 wheel 30\n0.1 down mouse_left\n0.2 move -350 0\n0.3 end",
  set = { ["camera.sensitivity"] = 0.2 },
  check = function(cam) return agree(cam.heading, 10, 1.5) end,
}
