--- Fields of poles, which give the eye something to measure motion by.
---
---     require("poles").field { size = 40, spacing = 2, solid = true }
local poles = {}

local with_defaults = require("options").with_defaults

---@class PoleField
---@field size? number The field's width in metres, centred on the origin. Default 40.
---@field spacing? number Metres from one pole to the next. Default 2.
---@field radius? number Default 0.05.
---@field height? number Default 1.
---@field color? Color
---@field solid? boolean Whether the poles stop cameras. Default false.
---@field clear? number No pole stands this near the origin, or nearer. Default 0.
---@field ground? fun(x: number, z: number): number The height to stand each pole on. Default 0.

--- Makes a pole at each multiple of `spacing`, from -size / 2 up to but not including size / 2.
---@param options? PoleField
---@return integer count How many poles there are.
function poles.field(options)
  local field = with_defaults("poles.field", options, {
    size = 40,
    spacing = 2,
    radius = 0.05,
    height = 1,
    solid = false,
    clear = 0,
    ground = function() return 0 end,
  }, { "color" })
  if field.spacing <= 0 then error("'spacing' wants a number above 0, got " .. field.spacing, 2) end

  local pole = stamp(
    cylinder,
    { on = { 0, 0, 0 }, radius = field.radius, height = field.height, color = field.color, solid = field.solid }
  )
  local reach = field.size / 2 / field.spacing
  local first, last = math.ceil(-reach - 1e-9), math.ceil(reach - 1e-9) - 1
  local count = 0
  for column = first, last do
    for row = first, last do
      local x, z = column * field.spacing, row * field.spacing
      if x * x + z * z > field.clear * field.clear then
        pole(x, field.ground(x, z), z)
        count = count + 1
      end
    end
  end
  return count
end

return poles
