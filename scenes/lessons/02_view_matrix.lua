note [[
# 2. The view matrix is the inverse of the pose
Moving the camera, or the world the opposite way, gives one picture. Undo the last step first: `(T R)⁻¹ = R⁻¹ T⁻¹`.
Try: drag to turn. The right order turns on the spot; the wrong one swings round the origin. WASD walks.
Exercise: the pose is rolled, but your picture is level. Undo the `roll` (Tab) in `view`, in the right place.
]]
local props = require("props")
local X, Y, Z = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)
local T, R = mat4.translation, mat4.rotation -- T(offset) moves, and R(axis, degrees) turns.

-- The pose puts a camera in the world. Read a product from the right: roll, pitch, yaw, then move to the eye.
local function pose(cam) return T(cam.eye) * R(Y, cam.yaw) * R(X, cam.pitch) * R(Z, cam.roll) end

-- The view undoes each of those steps, the last one first.
local function view(cam)
  -- Exercise: one step is not undone.
  return R(X, -cam.pitch) * R(Y, -cam.yaw) * T(-cam.eye)
end

-- Wrong: it undoes them in the order in which they were done.
local function wrong_view(cam) return T(-cam.eye) * R(Y, -cam.yaw) * R(X, -cam.pitch) end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local rig = camera.walk { eye = { 4.5, 1.6, 5.5 }, yaw = 40, speed = 3, fov = 40 }
local right, wrong, home = camera.fixed { fov = 40 }, camera.fixed { fov = 40 }, camera.fixed { fov = 40 }
local function draw()
  rig.roll = tune("roll", 20, { min = -45, max = 45, unit = "degrees" })
  right:set_view_matrix(view(rig))
  wrong:set_view_matrix(wrong_view(rig))
end

local above = camera.fixed { eye = { 0, 24, 22 }, look_at = { 0, 0, -0.5 }, fov = 32 }
local function map(cam, world_matrix)
  grid { size = 80, spacing = 2, at = { 0, -3, 0 }, color = "#00000030" }
  frustum { camera = cam, far = 4.5, width = 3, color = "gold" }
  label { at = pose(cam):column(4) + X * 5, text = cam == home and "at the origin" or "moved", color = "gold" }
  transform.push(world_matrix)
  props.garden()
  transform.pop()
end

local function garden() props.garden(200) end

scene { camera = rig, draw = draw }
split {
  { title = "Move the camera by T R", camera = above, draw = function() map(rig, mat4()) end },
  { title = "Or move the world by R⁻¹ T⁻¹", camera = above, draw = function() map(home, view(rig)) end },
  { title = "Wrong: view = T⁻¹ R⁻¹", camera = wrong, color = "salmon", draw = garden },
  { title = "Yours: view = R⁻¹ T⁻¹", camera = right, color = "lightgreen", draw = garden },
}

submit { view = view }
