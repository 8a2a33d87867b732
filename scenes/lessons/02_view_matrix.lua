note [[
# 2. The view matrix is the inverse of the pose
Moving the camera, or the world the opposite way, gives one picture. Undo the last step first: `(T R)⁻¹ = R⁻¹ T⁻¹`.
Try: drag to turn. The right order turns on the spot; the wrong one swings round the origin. WASD walks.
Exercise: the `roll` slider (Tab) tilts the pose but not the picture. Undo the roll in `view`, in the right place.
]]
local props, agree = require("props"), require("agree")
local X, Y, Z, T, R = vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), mat4.translation, mat4.rotation
local rig = camera.walk { eye = { 4.5, 1.6, 5.5 }, yaw = 40, speed = 3, fov = 40 }

-- Read a product from the right: roll, pitch, yaw, then move to the eye.
local function pose(c) return T(c.eye) * R(Y, c.yaw) * R(X, c.pitch) * R(Z, c.roll) end
local function view(c) return R(X, -c.pitch) * R(Y, -c.yaw) * T(-c.eye) end -- Exercise
local function wrong_view(c) return T(-c.eye) * R(Y, -c.yaw) * R(X, -c.pitch) end

local right, wrong, home = camera.fixed { fov = 40 }, camera.fixed { fov = 40 }, camera.fixed { fov = 40 }
local function draw()
  rig.roll = tune("roll", 0, { min = -45, max = 45, unit = "degrees" })
  right:set_view_matrix(view(rig))
  wrong:set_view_matrix(wrong_view(rig))
end

local above = camera.fixed { eye = { 0, 24, 22 }, look_at = { 0, 0, -0.5 }, fov = 32 }
local function map(cam, world_matrix)
  grid { size = 80, spacing = 2, at = { 0, -3, 0 }, color = "#00000030" }
  frustum { camera = cam, far = 4.5, width = 3, color = "gold" }
  label { at = cam.eye + X * 5, text = cam == home and "at the origin" or "moved", color = "gold" }
  transform.push(world_matrix)
  props.garden()
  transform.pop()
end

scene { camera = rig, draw = draw }
split {
  { title = "Move the camera by T R", camera = above, draw = function() map(rig, mat4()) end },
  { title = "Or move the world by R⁻¹ T⁻¹", camera = above, draw = function() map(home, view(rig)) end },
  { title = "Wrong: view = T⁻¹ R⁻¹", camera = wrong, color = "salmon", draw = function() props.garden(200) end },
  {
    title = "Right: view = R⁻¹ T⁻¹",
    camera = right,
    color = "lightgreen",
    draw = function() props.garden(200) end,
  },
}

local tilted = { eye = vec3(1, 2, 3), yaw = 40, pitch = -25, roll = 30 }
expect { "View × pose leaves a point alone", check = function() return agree(view(tilted) * pose(tilted) * X, X) end }
