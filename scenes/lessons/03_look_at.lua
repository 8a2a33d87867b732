note [[
# 3. Look-at from two cross products
`right = forward × hint`, then `up = right × forward`. With forward along the hint, the first collapses to zero.
Try: watch the red arrow shrink, then flip, as the camera goes over the top. Tab: set `swing` to 0, and drag.
Exercise: straight above the target, `look_at` has no answer. Give it one whenever forward lies along the hint.
]]
local props, diagram = require("props"), require("diagram")
local UP, TARGET = vec3(0, 1, 0), vec3(0, 1.5, 0)

-- Gives a camera's right, up and forward. The hint says roughly which way is up.
local function look_at(eye, target, hint)
  local forward = (target - eye):normalized()
  local right = forward:cross(hint):normalized()
  -- Exercise: here `right` may have a length of 0. The hint can be any direction, not only UP.
  local up = right:cross(forward)
  return right, up, forward
end

-- The rows of a view matrix are the camera's axes: right, up, and the opposite of forward.
local function view_matrix(eye, r, u, f)
  local turn = mat4 { { r.x, r.y, r.z, 0 }, { u.x, u.y, u.z, 0 }, { -f.x, -f.y, -f.z, 0 }, { 0, 0, 0, 1 } }
  return turn * mat4.translation(-eye)
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function step(cam, cmd)
  cam.around, cam.lift = cam.around + cmd.yaw, cam.lift - cmd.pitch
  local swing = tune("swing", 85, { min = 0, max = 120, unit = "degrees" }) * math.cos(time() / 2) ^ 2
  local arm = quat.angles(cam.around, -cam.lift - swing)
  local eye, hint = TARGET + arm * vec3(0, 0, 6), cam.tilts and arm * UP or UP
  local r, u, f = look_at(eye, TARGET, hint)
  if r:length() > 0 then cam:set_view_matrix(view_matrix(eye, r, u, f)) end
  cam.sine = f:cross(hint):length()
end
local flyer = camera.controller { rolls = true, state = { around = 0, lift = 40, tilts = false }, step = step }
local wrong, right = flyer {}, flyer {}
right.tilts = true

local above = camera.fixed { eye = { 0, 9, 0 }, pitch = 90 } -- With no axes, it sees only the sky.
local right_axis, up_axis, ahead = look_at(above.eye, TARGET, UP)
local has_axes = right_axis:cross(up_axis):dot(ahead) < -0.01
if has_axes then above:set_view_matrix(view_matrix(above.eye, right_axis, up_axis, ahead)) end

local function construction()
  diagram.vector("hint", wrong.eye, UP * 2.2, "white")
  diagram.vector("forward", wrong.eye, wrong.forward * 2.2, "deepskyblue")
  diagram.vector("forward × hint", wrong.eye, wrong.forward:cross(UP) * 2.2, "salmon")
  diagram.vector("up", wrong.eye, wrong.up * 2.2, "lime")
end
local function sine(cam) note(("|forward × hint| = %.2f"):format(cam.sine)) end

props.garden(24)
scene { camera = right, background = "#2b3444" }
split {
  { title = "Wrong at the top: hint = world up", camera = wrong, color = "salmon", draw = sine },
  { title = "Right: the hint tilts with the arm", camera = right, color = "lightgreen", draw = sine },
  { title = has_axes and "Yours: straight down" or "Yours: no axes, so no picture", camera = above, color = "gold" },
}
inspect {
  eye = { -12, 13, 22 },
  look_at = { 0, 6, 0 },
  matrices = false,
  dim = false,
  reach = 0.4,
  draw = construction,
}

submit { look_at = look_at }
