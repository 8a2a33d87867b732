--- Usage: lua5.4 tori.lua FILE MESHES TRIANGLES [flat]
--- For scripts/bench: a square of different tori, each with about that many triangles. Flat ones have no normals.
local path, meshes, triangles, flat = ...
local glb = require("glb")()

local across = math.max(3, math.floor(math.sqrt(tonumber(triangles) / 4) + 0.5))
local around = math.max(3, math.floor(tonumber(triangles) / (2 * across)))
local side = math.ceil(math.sqrt(tonumber(meshes) --[[@as number]]))

local function append(list, ...) table.move({ ... }, 1, select("#", ...), #list + 1, list) end

local function torus(thickness)
  local data = { positions = {}, normals = {}, indices = {} }
  for i = 0, around - 1 do
    local x, z = math.cos(2 * math.pi * i / around), math.sin(2 * math.pi * i / around)
    for j = 0, across - 1 do
      local out, y = math.cos(2 * math.pi * j / across), math.sin(2 * math.pi * j / across)
      local radius = 1 + thickness * out
      append(data.positions, radius * x, thickness * y, radius * z)
      append(data.normals, out * x, y, out * z)
      local row, next_row, k = i * across, (i + 1) % around * across, (j + 1) % across
      append(data.indices, row + j, row + k, next_row + k, row + j, next_row + k, next_row + j)
    end
  end
  if flat then data.normals = nil end
  return data
end

for i = 0, tonumber(meshes) - 1 do
  local mesh = glb:add("meshes", { primitives = { glb:primitive(torus(0.4 - i % 97 / 500)) } })
  glb:place { mesh = mesh, translation = { 3 * (i % side), 0, 3 * math.floor(i / side) } }
end
glb:write(path)
