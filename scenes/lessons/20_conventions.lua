note [[
# 20. Other conventions, and reversed depth
Direct3D and Vulkan want depth from 0 to 1, and Vulkan's y points down. Reversed depth runs from 1 at near to 0 at far.
Try: drag, and slide `near` (Tab). F4 shows depth in every pane, and a second press shows the raw buffer.
Exercise: far things hide near ones in your picture: complete `reversed`. Then stand the rocket up with `from_z_up`.
]]
local props = require("props")

-- A point `depth` metres ahead gets a clip z of b - a * depth, and a w of depth. Each of these gives a and b.
local function opengl(near, far) return (far + near) / (near - far), 2 * far * near / (near - far) end

-- After the division by w, z must be 1 at the near plane and 0 at the far one.
local function reversed(near, far)
  -- Exercise: these run from -1 to 1.
  return opengl(near, far)
end

-- Takes a point from a world where x is right, y is ahead and z is up, as in Blender, to this one.
local function from_z_up(p)
  -- Exercise: here x is right, y is up, and ahead is -z.
  return vec3(p.x, p.y, p.z)
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local near, FAR = tune("near", 3, { min = 0.1, max = 6, unit = "m" }), 60
local function walker() return camera.walk { eye = { 2, 2.5, 11 }, pitch = -4, speed = 3 } end
local usual, vulkan, yours = walker(), walker(), walker()

local function projection(a, b)
  local width, height = input.viewport()
  local aspect = math.max(width, 1) / math.max(height, 1)
  return mat4 { { 3 / aspect, 0, 0, 0 }, { 0, 3, 0, 0 }, { 0, 0, a, b }, { 0, 0, -1, 0 } }
end

local function update()
  local gl = projection(opengl(near, FAR))
  local to_vulkan = mat4.translation(0, 0, 0.5) * mat4.scale(1, -1, 0.5)
  usual:set_projection_matrix(gl)
  vulkan:set_projection_matrix(to_vulkan * gl, { near_z = 0, far_z = 1 })
  yours:set_projection_matrix(projection(reversed(near, FAR)), { near_z = 1, far_z = 0 })
end

local PAD = vec3(5, 0.3, 1)
local function part(from, to, radius, color) -- The rocket was modelled with z up.
  arrow { from = PAD + from_z_up(from), to = PAD + from_z_up(to), radius = radius, color = color }
end
part(vec3(0, 0, 0), vec3(0, 0, 3.5), 0.22, "tomato")
part(vec3(0, 0, 0.8), vec3(0.9, 0, 0), 0.08, "white")
part(vec3(0, 0, 0.8), vec3(-0.9, 0, 0), 0.08, "white")

props.village()
scene { camera = yours, update = update }
split {
  { title = "OpenGL: z from -1 to 1", camera = usual, color = "skyblue" },
  { title = "Vulkan's matrix, drawn by OpenGL", camera = vulkan, color = "salmon" },
  { title = "Yours: z from 1 to 0", camera = yours, color = "lightgreen" },
  { title = "Your depth buffer", camera = yours, color = "lightgreen", depth = true, raw = true },
}

submit { reversed = reversed, from_z_up = from_z_up }
