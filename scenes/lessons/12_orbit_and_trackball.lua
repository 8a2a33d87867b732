note [[
# 12. Orbit and trackball
Both sit on a sphere and face its centre, and both had the same drag. An orbit keeps two angles; a trackball, a rotation.
Try: drag over the top, where the orbit stops. Draw small circles: the trackball rolls, and the orbit comes back.
Exercise: a wheel notch moves 1 m, which crawls far out and leaps close in. Make each take a tenth off the distance.
]]
local props, diagram = require("props"), require("diagram")
local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)

-- Each gives the next rotation, from this frame's drag in degrees: `cmd.yaw` and `cmd.pitch`.
local function orbit(cam, cmd)
  local limit = tune("limit", 89, { min = 10, max = 89, unit = "degrees", doc = "How far the orbit may pitch." })
  local yaw, pitch = cam.yaw + cmd.yaw, clamp(cam.pitch + cmd.pitch, -limit, limit)
  return quat.axis_angle(Y, yaw) * quat.axis_angle(X, pitch)
end

local function trackball(cam, cmd)
  local axis = X * cmd.pitch + Y * cmd.yaw -- On the screen, across the drag, and as long as it.
  if axis:length() == 0 then return cam.rotation end
  return cam.rotation * quat.axis_angle(axis, axis:length())
end

-- The distance after this frame's notches of the wheel, such as 0, 1, -3 or, on a touchpad, 0.25.
local function zoomed(distance, notches)
  -- Exercise: a notch out must undo a notch in, and two half notches must make one.
  return distance - notches
end

local function move(cam, cmd, turn)
  cam.distance = clamp(zoomed(cam.distance, cmd.zoom), 3, 40)
  cam.rotation = turn(cam, cmd)
  cam.eye = cam.target + cam.rotation * Z * cam.distance -- A camera looks along -z, so +z is behind it.
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function angles(cam) note(("yaw %.0f°, pitch %.0f°, roll %.0f°"):format(cam.yaw, cam.pitch, cam.roll + 0.01)) end
local function pane(title, color, turn)
  local function step(cam, cmd) move(cam, cmd, turn) end
  local cam = camera.controller { state = { target = Y, distance = 18 }, step = step } { fov = 50 }
  step(cam, { yaw = 0, pitch = -40, zoom = 8 })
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
inspect { eye = { 27, 14, -9 }, look_at = { 0, 2, 0 }, matrices = false, dim = false, reach = 1.5, draw = circles }

submit { zoomed = zoomed }
