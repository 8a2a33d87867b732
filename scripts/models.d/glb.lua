--- Writes a binary glTF file, for the generators beside this one. They run in plain Lua 5.4.
-- luacheck: read globals io
---@diagnostic disable: undefined-global

---@class Glb
---@field json table
---@field chunks string[]
---@field size integer
local Glb = {}
Glb.__index = Glb

local FLOAT, UNSIGNED_SHORT, UNSIGNED_INT = 5126, 5123, 5125

local function encode(value)
  if type(value) == "number" then
    return math.tointeger(value) and ("%d"):format(value) or ("%.9g"):format(value)
  elseif type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local items, is_list = {}, value[1] ~= nil
  for key, item in (is_list and ipairs or pairs)(value) do
    items[#items + 1] = (is_list and "" or ("%q:"):format(key)) .. encode(item)
  end
  if is_list then return "[" .. table.concat(items, ",") .. "]" end
  table.sort(items)
  return "{" .. table.concat(items, ",") .. "}"
end

local function pack(code, numbers)
  local parts = {}
  for first = 1, #numbers, 200 do
    local last = math.min(first + 199, #numbers)
    parts[#parts + 1] = ("<" .. code:rep(last - first + 1)):pack(table.unpack(numbers, first, last))
  end
  local bytes = table.concat(parts)
  return bytes .. ("\0"):rep(-#bytes % 4)
end

--- Appends to one of the file's lists, such as "nodes", and returns the index there.
---@param list string
---@param item table
---@return integer
function Glb:add(list, item)
  self.json[list] = self.json[list] or {}
  table.insert(self.json[list], item)
  return #self.json[list] - 1
end

---@param accessor table
---@param bytes string
---@return integer
function Glb:add_accessor(accessor, bytes)
  local view = { buffer = 0, byteOffset = self.size, byteLength = #bytes }
  accessor.bufferView = self:add("bufferViews", view)
  table.insert(self.chunks, bytes)
  self.size = self.size + #bytes
  return self:add("accessors", accessor)
end

---@param numbers number[] Three for each vector.
---@return integer
function Glb:add_vectors(numbers)
  local min, max = {}, {}
  for i, number in ipairs(numbers) do
    local axis = (i - 1) % 3 + 1
    min[axis], max[axis] = math.min(min[axis] or number, number), math.max(max[axis] or number, number)
  end
  local accessor = { type = "VEC3", componentType = FLOAT, count = #numbers / 3, min = min, max = max }
  return self:add_accessor(accessor, pack("f", numbers))
end

--- Stores triangles, and returns an item for a mesh's `primitives`.
---@param data { positions: number[], normals?: number[], indices: integer[] } Indices are from 0.
---@param material? integer
---@return table
function Glb:primitive(data, material)
  local short = #data.positions < 3 * 65535
  local indices = { type = "SCALAR", componentType = short and UNSIGNED_SHORT or UNSIGNED_INT, count = #data.indices }
  return {
    attributes = {
      POSITION = self:add_vectors(data.positions),
      NORMAL = data.normals and self:add_vectors(data.normals),
    },
    indices = self:add_accessor(indices, pack(short and "I2" or "I4", data.indices)),
    material = material,
  }
end

--- Adds a node to the scene.
---@param node table
function Glb:place(node) table.insert(self.json.scenes[1].nodes, self:add("nodes", node)) end

---@param path string
function Glb:write(path)
  self.json.buffers = { { byteLength = self.size } }
  local json = encode(self.json)
  json = json .. (" "):rep(-#json % 4)
  local file = assert(io.open(path, "wb"))
  assert(file:write(("<c4I4I4I4c4"):pack("glTF", 2, 28 + #json + self.size, #json, "JSON"), json))
  assert(file:write(("<I4c4"):pack(self.size, "BIN"), table.concat(self.chunks)))
  assert(file:close())
end

---@return Glb
return function()
  local json = { asset = { version = "2.0" }, scene = 0, scenes = { { nodes = {} } } }
  return setmetatable({ json = json, chunks = {}, size = 0 }, Glb)
end
