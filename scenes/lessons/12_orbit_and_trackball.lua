note [[
# 12. Orbit and trackball
Both sit on a sphere and face its centre, and both had the same drag. An orbit keeps two angles; a trackball, a rotation.
Try: drag over the top, where the orbit stops. Draw small circles: the trackball rolls, and the orbit comes back.
Exercise: each wheel notch moves 1 m, which crawls far out and leaps close in. Make a notch scale the distance by 0.9.
]]
local props, diagram, agree = require("props"), require("diagram"), require("agree")
local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)

local function orbit(cam, cmd)
  local limit = tune("limit", 89, { min = 10, max = 89, unit = "degrees", doc = "How far the orbit may pitch." })
  return quat.axis_angle(Y, cam.yaw + cmd.yaw) * quat.axis_angle(X, clamp(cam.pitch + cmd.pitch, -limit, limit))
end

local function trackball(cam, cmd) -- It turns about the axis on the screen that lies across the drag.
  local axis = X * cmd.pitch + Y * cmd.yaw
  return axis:length() > 0 and cam.rotation * quat.axis_angle(axis, axis:length()) or cam.rotation
end

local function angles(cam) note(("yaw %.0f°, pitch %.0f°, roll %.0f°"):format(cam.yaw, cam.pitch, cam.roll + 0.01)) end
local function pane(title, color, turn)
  local function step(cam, cmd)
    cam.distance = clamp(cam.distance - cmd.zoom, 3, 40) -- Exercise
    cam.rotation = turn(cam, cmd)
    cam.eye = cam.target + cam.rotation * Z * cam.distance -- A camera looks along -z, so +z is behind it.
  end
  local cam = camera.controller { state = { target = Y, distance = 8 }, step = step } { fov = 50 }
  step(cam, { yaw = 0, pitch = -40, zoom = 0 })
  step(cam, { yaw = 55, pitch = 0, zoom = 0 })
  return { title = title, color = color, camera = cam, draw = angles }
end
local level = pane("Orbit: level, with poles", "gold", orbit)
local free = pane("Trackball: no poles, and no up", "skyblue", trackball)

local function circles() -- A sideways drag takes each camera round its own circle.
  diagram.ring(Y, Y, level.camera.eye - Y, "gold")
  diagram.ring(Y, free.camera.up, free.camera.eye - Y, "skyblue")
end
props.garden(12)
scene { camera = level.camera, background = "#2b3444" }
split { level, free }
inspect { eye = { 23, 12, -8 }, look_at = { 0, 2, 0 }, matrices = false, dim = false, reach = 1.5, draw = circles }

local function zoomed(cam) return agree(cam.distance, 8 / 0.9 ^ 5, 0.01) end
expect { "Five notches out from 8 m", take = "0 wheel -2\n0.1 wheel -3\n0.2 end", check = zoomed }
