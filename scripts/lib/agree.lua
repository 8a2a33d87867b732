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

-- Rounding leaves values such as 1e-7, which a reader would take for a fault.
local function show_number(value) return ("%.4g"):format(math.abs(value) < 1e-5 and 0 or value) end

local function show(value)
  if type(value) == "number" then return show_number(value) end
  if type(value) == "userdata" and tostring(value):find("^vec3") then
    return ("(%s, %s, %s)"):format(show_number(value.x), show_number(value.y), show_number(value.z))
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for i = 1, #value do
    parts[i] = show(value[i])
  end
  return table.concat(parts, " and ")
end

---@param got any The answer.
---@param wanted number|vec3|(number|vec3)[] A number, a point, or a list of them.
---@param tolerance? number How far each may be out. Default 0.001.
---@return boolean passed
---@return string seen What was got and, if that is wrong, what was wanted.
return function(got, wanted, tolerance)
  if is_near(got, wanted, tolerance or 0.001) then return true, show(got) end
  return false, ("got %s, wanted %s"):format(show(got), show(wanted))
end
