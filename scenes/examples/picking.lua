-- Find what is under the cursor. The camera gives the ray through it, and `raycast` gives the first
-- solid along that ray. (`pick` would meet every shape, the pins too.)
local cam = camera.orbit { target = { 0, -0.5, 0 }, distance = 13, yaw = 25, pitch = -32, fov = 40, smoothing = 0.04 }
local pins = keep("pins", {})

-- Every shape call returns a number, and a hit says which number it met.
local names = {}
names[cube { on = { 0, -0.3, 0 }, size = { 10, 0.3, 7 }, color = "#e4e0d6", solid = true }] = "table"
for z = -2, 2, 2 do
  names[cube { on = { -3.3, 0, z }, rotation = { yaw = 15 * z }, solid = true }] = "cube"
  names[sphere { on = { -1.1, 0, z }, radius = 0.6, solid = true }] = "sphere"
  names[cone { on = { 1.1, 0, z }, radius = 0.6, height = 1.4, solid = true }] = "cone"
  names[cylinder { on = { 3.3, 0, z }, solid = true }] = "cylinder"
end

-- A drag turns the camera, so a click is a press and a release in one place.
local pressed_x, pressed_y = 0, 0
local function clicked()
  local x, y = input.mouse()
  if input.pressed("mouse_left") then
    pressed_x, pressed_y = x, y
  end
  return input.released("mouse_left") and math.abs(x - pressed_x) + math.abs(y - pressed_y) < 5
end

local function draw()
  local hit = raycast(cam:ray(input.mouse()))
  if hit then
    arrow { from = hit.point, to = hit.point + hit.normal, radius = 0.03 }
    label {
      at = hit.point + vec3(0, 1.5, 0),
      text = ("%s, %.1f m away"):format(names[hit.shape], hit.distance),
    }
  end
  if clicked() and hit then table.insert(pins, hit) end
  for _, pin in ipairs(pins) do
    line { from = pin.point, to = pin.point + pin.normal * 0.4, width = 2 }
    sphere { at = pin.point + pin.normal * 0.4, radius = 0.09, color = "crimson" }
  end
end

scene { title = "Picking", camera = cam, light = light.sun { direction = { 0.7, -1, -0.2 } }, draw = draw }

note("Point at a shape to find it, and click to stick a pin in it.")
