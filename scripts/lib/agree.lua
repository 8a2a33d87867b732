--- Compares an answer with the right one, for the `check` of an `expect`.
---
---     check = function(cam) return require("agree")(cam.eye, vec3(0, 1, -3), 0.01) end

local function is_near(got, wanted, tolerance)
  if type(wanted) == "userdata" then
    local is_point, distance = pcall(wanted.distance, wanted, got)
    return is_point and distance <= tolerance
  end
  if type(got) ~= type(wanted) then return false end
  if type(wanted) == "number" then return math.abs(got - wanted) <= tolerance end
  for i = 1, #wanted do
    if not is_near(got[i], wanted[i], tolerance) then return false end
  end
  return true
end

local FEWEST_DIGITS, MOST_DIGITS = 4, 17

-- Rounding leaves values such as 1e-7, which a reader would take for a fault.
local function show_number(value, digits)
  return ("%." .. digits .. "g"):format(math.abs(value) < 10 ^ -(digits + 1) and 0 or value)
end

local function show(value, digits)
  if type(value) == "number" then return show_number(value, digits) end
  if type(value) == "string" and tonumber(value) then return '"' .. value .. '"' end
  if type(value) == "userdata" and tostring(value):find("^vec3") then
    local x, y, z = show_number(value.x, digits), show_number(value.y, digits), show_number(value.z, digits)
    return ("(%s, %s, %s)"):format(x, y, z)
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for i = 1, #value do
    parts[i] = show(value[i], digits)
  end
  return table.concat(parts, " and ")
end

-- With as many digits as it takes to tell the two apart.
local function contrast(got, wanted)
  for digits = FEWEST_DIGITS, MOST_DIGITS do
    local got_text, wanted_text = show(got, digits), show(wanted, digits)
    if got_text ~= wanted_text then return ("got %s, wanted %s"):format(got_text, wanted_text) end
  end
  return ("got a %s, wanted a %s: %s"):format(type(got), type(wanted), show(wanted, FEWEST_DIGITS))
end

---@param got any The answer.
---@param wanted number|vec3|(number|vec3)[] A number, a point, or a list of them.
---@param tolerance? number How far each may be out. Default 0.001.
---@return boolean passed
---@return string seen What was got and, if that is wrong, what was wanted.
return function(got, wanted, tolerance)
  if is_near(got, wanted, tolerance or 0.001) then return true, show(got, FEWEST_DIGITS) end
  return false, contrast(got, wanted)
end
