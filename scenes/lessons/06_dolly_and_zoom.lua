note [[
# 6. Dolly, zoom, dolly zoom and orthographic
At distance d a camera sees a height of `2 d tan(fov / 2)`. Only moving changes perspective; zooming just crops.
Try: compare the house with the figure in each pane. Tab: turn `animate` off, and set `amount` by hand.
Exercise: an orthographic lens ignores distance. Set its `ortho_height` so that its figure is as tall as the dolly's.
]]
local props, agree = require("props"), require("agree")
local SUBJECT, DISTANCE, FOV = vec3(0, 1.2, 0), 10, 36

-- The metres from the bottom of the picture to the top at a distance, and the same solved for the fov.
local function height_seen(distance, fov) return 2 * distance * math.tan(math.rad(fov) / 2) end
local function fov_to_see(height, distance) return 2 * math.deg(math.atan(height / 2 / distance)) end

local start, dolly, zoom, both = camera.fixed {}, camera.fixed {}, camera.fixed {}, camera.fixed {}
local ortho = camera.fixed { projection = "orthographic", eye = { 0, 8, 40 }, look_at = SUBJECT }
local function place(cam, distance, fov)
  cam.eye, cam.fov = SUBJECT + vec3(0, 0, distance), fov
end

-- Ways to make the figure `amount` times larger.
local function enlarge(amount)
  local height, closer = height_seen(DISTANCE, FOV), DISTANCE / amount
  place(start, DISTANCE, FOV)
  place(dolly, closer, FOV) -- Move in.
  place(zoom, DISTANCE, fov_to_see(height / amount, DISTANCE)) -- Stay, and narrow the lens.
  place(both, closer, fov_to_see(height, closer)) -- Move in, and widen the lens to cancel that.
  -- Exercise: this is the height that it sees, at any distance.
  ortho.ortho_height = 8
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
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
  { title = "Dolly zoom: the figure holds", camera = both, color = "hotpink", draw = lens },
}
inspect { eye = { 17, 14, 8 }, look_at = { 0, 1, 3.5 }, matrices = false, dim = false, trail = false, reach = 3 }

local function size(cam) return cam:project(SUBJECT + cam.right) - cam:project(SUBJECT) end
expect { "A metre covers as many pixels", time = 1, check = function() return agree(size(ortho), size(dolly), 0.5) end }
