--- Usage: lua5.4 hills.lua FILE TRIANGLES
--- For scripts/bench: rolling ground of about that many triangles, as OBJ or binary STL by the file's extension.
-- luacheck: read globals io
---@diagnostic disable: undefined-global
local path, triangles = ...
local squares = math.floor(math.sqrt(tonumber(triangles) / 2))
local file = assert(io.open(path, "wb"))

local function corner(column, row)
  local x, z = 100 * column / squares, 100 * row / squares
  return x, 2 * math.sin(x / 7) * math.cos(z / 9), z
end

local function write_obj()
  for row = 0, squares do
    for column = 0, squares do
      file:write(("v %.5f %.5f %.5f\n"):format(corner(column, row)))
      local at = row * (squares + 1) + column + 1
      if row > 0 and column > 0 then
        file:write(("f %d %d %d %d\n"):format(at, at - squares - 1, at - squares - 2, at - 1))
      end
    end
  end
end

local function write_stl()
  local function packed(column, row) return string.pack("<fff", corner(column, row)) end
  local no_normal, no_attributes = ("\0"):rep(12), "\0\0"
  file:write(string.pack("<c80I4", "", 2 * squares * squares))
  for row = 1, squares do
    for column = 1, squares do
      local near, far = packed(column, row), packed(column - 1, row - 1)
      file:write(no_normal, near, packed(column, row - 1), far, no_attributes)
      file:write(no_normal, near, far, packed(column - 1, row), no_attributes)
    end
  end
end

if path:find("%.stl$") then
  write_stl()
else
  write_obj()
end
file:close()
