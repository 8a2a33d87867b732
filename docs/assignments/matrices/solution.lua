-- A solution to the assignment on the camera's matrices.

local function look_at(eye, target, up)
  local back = (eye - target):normalized()
  local right = up:cross(back):normalized()
  local above = back:cross(right)
  return mat4 {
    { right.x, right.y, right.z, -right:dot(eye) },
    { above.x, above.y, above.z, -above:dot(eye) },
    { back.x, back.y, back.z, -back:dot(eye) },
    { 0, 0, 0, 1 },
  }
end

local function perspective(fov, aspect, near, far)
  local zoom = 1 / math.tan(math.rad(fov) / 2)
  return mat4 {
    { zoom / aspect, 0, 0, 0 },
    { 0, zoom, 0, 0 },
    { 0, 0, (far + near) / (near - far), 2 * far * near / (near - far) },
    { 0, 0, -1, 0 },
  }
end

local function orthographic(height, aspect, near, far)
  return mat4 {
    { 2 / (height * aspect), 0, 0, 0 },
    { 0, 2 / height, 0, 0 },
    { 0, 0, 2 / (near - far), (far + near) / (near - far) },
    { 0, 0, 0, 1 },
  }
end

local function to_pixel(point, view, projection, width, height)
  local x, y, _, w = (projection * view):transform(point)
  if w <= 0 then return nil end
  return (1 + x / w) / 2 * width, (1 - y / w) / 2 * height
end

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
