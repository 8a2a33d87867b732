note [[
# Assignment: the camera's matrices
Write the four functions at the top of this file, as the handout describes. The picture is drawn with yours.
Try: drag to look and walk with WASD. `flat` in the panel (Tab) changes the projection.
]]
-- luacheck: no unused args

-- The view matrix of a camera at `eye` that faces `target`.
local function look_at(eye, target, up) return mat4.translation(0, -2, -12) end

-- OpenGL's perspective projection. `fov` is vertical, in degrees.
local function perspective(fov, aspect, near, far) return mat4.scale(0.1, 0.1, -0.01) end

-- OpenGL's orthographic projection of a view that is `height` metres tall.
local function orthographic(height, aspect, near, far) return mat4.scale(0.1, 0.1, -0.01) end

-- The pixel at which a point appears, from the top left; nil if it is behind a perspective camera.
local function to_pixel(point, view, projection, width, height) return width / 2, height / 2 end

-- The rest draws the picture, and hands in your functions. ----------------------------------------------------------
local cam = camera.walk { eye = { 4, 2.5, 13 }, yaw = 12, pitch = -5 }
local ball = vec3(1.5, 0.4, 5)

local function use_matrices()
  local width, height = input.viewport()
  local view = look_at(cam.eye, cam.eye + cam.forward, vec3(0, 1, 0))
  local aspect = math.max(width, 1) / math.max(height, 1)
  local projection = tune("flat", false) and orthographic(12, aspect, 0.1, 200) or perspective(50, aspect, 0.1, 200)
  cam:set_view_matrix(view)
  cam:set_projection_matrix(projection)
  local x, y = to_pixel(ball, view, projection, width, height)
  if x then screen.box { at = { x - 30, y - 30 }, size = { 60, 60 }, color = "#ffffff60" } end
end

-- A mistake in one function must not stop the others from being marked.
local function draw()
  local worked, problem = pcall(use_matrices)
  if not worked then screen.text { at = { 20, 20 }, text = tostring(problem), color = "tomato" } end
end

require("props").village()
sphere { at = ball, radius = 0.4, color = "hotpink" }
scene { camera = cam, draw = draw }

submit { look_at = look_at, perspective = perspective, orthographic = orthographic, to_pixel = to_pixel }
