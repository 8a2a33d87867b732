note [[
# 6. Dolly, zoom, dolly zoom and orthographic
Only moving changes perspective; zooming just crops. Do both at once, and the subject holds while the background moves.
Try: compare the house with the figure in each pane. Tab: turn `animate` off, and set `amount` by hand.
Exercise: in the dolly zoom the figure should stay the size that it is at the start. Complete `fov_to_hold`.
]]
local props = require("props")
local SUBJECT, DISTANCE, FOV = vec3(0, 1.2, 0), 10, 36
local FOCAL_LENGTH, SENSOR = 36.93, 24 -- The same lens, in millimetres.

-- A camera sees the subject from `distance` metres with a field of view of `fov` degrees, then moves to `new_distance`.
-- This gives the field of view that keeps the subject the same size in the picture.
local function fov_to_hold(fov, distance, new_distance)
  -- Exercise: this leaves the lens alone, so it is a plain dolly.
  return fov
end

local start, dolly, zoom, both = camera.fixed {}, camera.fixed {}, camera.fixed {}, camera.fixed {}
local ortho = camera.fixed { projection = "orthographic", eye = { 0, 8, 40 }, look_at = SUBJECT }
local function place(cam, distance, fov)
  cam.eye, cam.fov = SUBJECT + vec3(0, 0, distance), fov
end

-- Ways to make the figure `amount` times larger.
local function enlarge(amount)
  local closer = DISTANCE / amount
  place(start, DISTANCE, FOV)
  place(dolly, closer, FOV) -- Move in.
  zoom.eye, zoom.focal_length = start.eye, FOCAL_LENGTH * amount -- Stay, and lengthen the lens.
  ortho.ortho_height = SENSOR * closer / FOCAL_LENGTH -- It sees this height at any distance.
  place(both, closer, fov_to_hold(FOV, DISTANCE, closer)) -- Move in, and widen the lens to cancel that.
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function update()
  local amount = tune("amount", 2.2, { min = 1, max = 4, doc = "How many times larger the figure becomes." })
  if tune("animate", true) then amount = amount ^ (0.5 + 0.5 * math.cos(time())) end
  enlarge(amount)
end
local function lens(cam) note(("%.1f m away, fov %.0f°"):format(cam.eye:distance(SUBJECT), cam.fov)) end

props.avenue()
props.figure({ 0, 0, 0 }, 180)
scene { camera = dolly, update = update }
split {
  { title = "The start", camera = start, color = "white", draw = lens },
  { title = "Dolly: near things grow most", camera = dolly, color = "gold", draw = lens },
  { title = "Zoom: all things grow alike", camera = zoom, color = "skyblue", draw = lens },
  { title = "Orthographic: nothing shrinks", camera = ortho, color = "lightgreen" },
  { title = "Yours: the dolly zoom", camera = both, color = "hotpink", draw = lens },
}
inspect { eye = { 17, 14, 8 }, look_at = { 0, 1, 3.5 }, matrices = false, dim = false, trail = false, reach = 3 }

submit { fov_to_hold = fov_to_hold }
