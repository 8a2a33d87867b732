-- Point at a shape to find it, and click to stick a pin in it. The camera gives the ray through the
-- cursor, and `raycast` gives the first solid along that ray. (`pick` would meet every shape, the pins too.)
local cam = camera.orbit { target = { 0, 0, 0 }, distance = 14, yaw = 25, pitch = -32, fov = 40 }
local pins = keep("pins", {})

-- Every shape call returns a number, and a hit says which number it met.
local names = {}
names[plane { size = 10, solid = true }] = "floor"
grid { size = 10, color = { 0, 0, 0, 0.2 } }
for i = 0, 15 do
  local options = { on = { i % 4 * 2.4 - 3.6, 0, math.floor(i / 4) * 2.4 - 3.6 }, solid = true }
  local kind = (i + math.floor(i / 4)) % 4 + 1
  local make, name = ({ cube, sphere, cone, cylinder })[kind], ({ "cube", "sphere", "cone", "cylinder" })[kind]
  names[make(options)] = name .. " " .. i + 1
end

local function draw()
  local hit = raycast(cam:ray(input.mouse()))
  if hit then
    arrow { from = hit.point, to = hit.point + hit.normal, radius = 0.03 }
    label { at = hit.point + hit.normal * 1.3, text = ("%s, %.1f m away"):format(names[hit.shape], hit.distance) }
    if input.pressed("mouse_left") then pins[#pins + 1] = { point = hit.point, normal = hit.normal } end
  end
  for _, pin in ipairs(pins) do
    line { from = pin.point, to = pin.point + pin.normal * 0.4, width = 2 }
    sphere { at = pin.point + pin.normal * 0.4, radius = 0.09, color = "crimson" }
  end
end

scene { title = "Picking", camera = cam, draw = draw }
