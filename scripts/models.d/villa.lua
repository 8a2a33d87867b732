--- Usage: lua5.4 villa.lua FILE
--- The example level: a courtyard with arcades, a stair to a terrace, and a house of two storeys.
--- Metres, with y up and north along -z. Faces are flat, so the file needs no normals.
local glb = require("glb")()

local BAY, STOREY = 3.2, 4

local function material(name, rgb, alpha, glow)
  local color = {}
  for i = 1, 3 do
    color[i] = ((math.floor(rgb / 256 ^ (3 - i)) % 256 / 255 + 0.055) / 1.055) ^ 2.4
  end
  return glb:add("materials", {
    name = name,
    alphaMode = alpha and "BLEND",
    emissiveFactor = glow and color,
    pbrMetallicRoughness = { baseColorFactor = { color[1], color[2], color[3], alpha or 1 }, metallicFactor = 0 },
  })
end

local plaster, stone = material("plaster", 0xf3e6d0), material("stone", 0xd9cbb2)
local pale, dark = material("pale paving", 0xe3d8c4), material("dark paving", 0xcdbda4)
local tile, wood = material("terracotta", 0xc4694a), material("wood", 0x7a5238)
local grass, leaves = material("grass", 0x93ad6a), material("leaves", 0x6d9555)
local cypress, shutter = material("cypress", 0x46704a), material("shutter", 0x4f8790)
local water, lamp = material("water", 0x58b4c8, 0.7), material("lamp", 0xffd28a, nil, true)

-- Solids. Each adds its faces to the mesh that is being made.

local faces = {} -- By material.

local function face(paint, corners)
  faces[paint] = faces[paint] or { positions = {}, indices = {}, known = {} }
  local data, indices = faces[paint], {}
  for i, corner in ipairs(corners) do
    local key = table.concat(corner, " ")
    if not data.known[key] then
      data.known[key] = #data.positions / 3
      table.move(corner, 1, 3, #data.positions + 1, data.positions)
    end
    indices[i] = data.known[key]
  end
  for i = 3, #indices do
    table.move({ indices[1], indices[i - 1], indices[i] }, 1, 3, #data.indices + 1, data.indices)
  end
end

--- Joins convex rings of corners, which run anticlockwise as seen from beyond the last one.
local function loft(paint, rings)
  local count, bottom = #rings[1], {}
  for i = 1, count do
    local j = i % count + 1
    bottom[i] = rings[1][count + 1 - i]
    for r = 2, #rings do
      face(paint, { rings[r - 1][i], rings[r - 1][j], rings[r][j], rings[r][i] })
    end
  end
  face(paint, bottom)
  face(paint, rings[#rings])
end

local function rectangle(x0, x1, y, z0, z1) return { { x0, y, z0 }, { x0, y, z1 }, { x1, y, z1 }, { x1, y, z0 } } end

local function box(paint, x0, x1, y0, y1, z0, z1)
  loft(paint, { rectangle(x0, x1, y0, z0, z1), rectangle(x0, x1, y1, z0, z1) })
end

--- Turns a profile about the y axis. It lists a radius and a height for each ring.
local function lathe(paint, sides, profile)
  local rings = {}
  for i = 1, #profile, 2 do
    local ring = {}
    for side = 1, sides do
      local angle = 2 * math.pi * side / sides
      ring[side] = { profile[i] * math.sin(angle), profile[i + 1], profile[i] * math.cos(angle) }
    end
    rings[#rings + 1] = ring
  end
  loft(paint, rings)
end

--- Extrudes a convex outline of x and y pairs, anticlockwise, along z.
local function extrude(paint, z0, z1, outline)
  local back, front = {}, {}
  for i = 1, #outline, 2 do
    back[#back + 1] = { outline[i], outline[i + 1], z0 }
    front[#front + 1] = { outline[i], outline[i + 1], z1 }
  end
  loft(paint, { back, front })
end

local function roof(x0, x1, y, z0, z1, rise)
  local inset = math.min(x1 - x0, z1 - z0) / 2 + 0.5
  x0, x1, z0, z1 = x0 - 0.6, x1 + 0.6, z0 - 0.6, z1 + 0.6
  box(plaster, x0 + 0.3, x1 - 0.3, y, y + 0.2, z0 + 0.3, z1 - 0.3)
  loft(tile, {
    rectangle(x0, x1, y + 0.2, z0, z1),
    rectangle(x0, x1, y + 0.32, z0, z1),
    rectangle(x0 + inset, x1 - inset, y + rise, z0 + inset, z1 - inset),
  })
end

--- One bay of a wall along x, with a round-headed opening from `sill` up.
local function pierced_wall(radius, sill, springing)
  local half = BAY / 2
  if radius < half - 0.3 then
    box(plaster, -half, -radius, 0, springing, -0.2, 0.2)
    box(plaster, radius, half, 0, springing, -0.2, 0.2)
  end
  box(plaster, -half, -radius, springing, STOREY, -0.2, 0.2)
  box(plaster, radius, half, springing, STOREY, -0.2, 0.2)
  if sill > 0 then
    box(plaster, -radius, radius, 0, sill - 0.1, -0.2, 0.2)
    box(stone, -radius - 0.1, radius + 0.1, sill - 0.1, sill, -0.3, 0.3)
  end
  for i = 1, 12 do
    local from, to = math.pi * (1 - (i - 1) / 12), math.pi * (1 - i / 12)
    local x0, y0 = radius * math.cos(from), springing + radius * math.sin(from)
    local x1, y1 = radius * math.cos(to), springing + radius * math.sin(to)
    extrude(plaster, -0.2, 0.2, { x0, y0, x1, y1, x1, STOREY, x0, STOREY })
  end
end

--- Makes a mesh of what `build` adds, and returns a function that places a copy of it.
local function piece(name, build)
  faces = {}
  build()
  local primitives = {}
  for paint = 0, lamp do
    primitives[#primitives + 1] = faces[paint] and glb:primitive(faces[paint], paint)
  end
  local mesh, copies = glb:add("meshes", { name = name, primitives = primitives }), 0
  return function(x, y, z, yaw, scale)
    local half = math.rad(yaw or 0) / 2
    copies = copies + 1
    glb:place {
      name = copies > 1 and name .. " " .. copies or name,
      mesh = mesh,
      translation = { x, y, z },
      rotation = yaw and { 0, math.sin(half), 0, math.cos(half) },
      scale = scale and { scale, scale, scale },
    }
  end
end

-- Pieces that repeat.

local arch = piece("arch", function() pierced_wall(1.35, 0, 2.3) end)
local door = piece("door", function() pierced_wall(0.85, 0, 2.1) end)
local window = piece("window", function()
  pierced_wall(0.55, 1.1, 2.4)
  box(shutter, -1.1, -0.6, 1.15, 2.7, 0.2, 0.25)
  box(shutter, 0.6, 1.1, 1.15, 2.7, 0.2, 0.25)
end)
local column = piece("column", function()
  box(stone, -0.3, 0.3, 0, 0.15, -0.3, 0.3)
  lathe(stone, 14, { 0.27, 0.15, 0.2, 0.3, 0.17, 1.95, 0.26, 2.15 })
  box(stone, -0.3, 0.3, 2.15, 2.3, -0.3, 0.3)
end)
local railing = piece("railing", function()
  box(stone, -BAY / 2, BAY / 2, -0.12, 0.12, -0.28, 0.28)
  box(stone, -BAY / 2, BAY / 2, 0.9, 1.02, -0.14, 0.14)
  for x = -1.4, 1.41, 0.4 do
    box(plaster, x - 0.06, x + 0.06, 0.12, 0.9, -0.06, 0.06)
  end
end)
local lantern = piece("lantern", function()
  lathe(wood, 4, { 0.015, -0.55, 0.015, 0 })
  lathe(lamp, 6, { 0.08, -0.9, 0.15, -0.62, 0.03, -0.55 })
end)
local tall_tree = piece("cypress", function()
  lathe(wood, 6, { 0.16, 0, 0.12, 0.8 })
  lathe(cypress, 9, { 0.4, 0.7, 0.85, 1.8, 0.8, 3.6, 0.45, 5.8, 0.02, 7.4 })
end)
local pot = piece("pot", function()
  lathe(tile, 10, { 0.26, 0, 0.42, 0.55, 0.47, 0.56, 0.47, 0.66 })
  lathe(wood, 5, { 0.05, 0.66, 0.04, 1.3 })
  lathe(leaves, 8, { 0.25, 1.2, 0.62, 1.5, 0.66, 1.9, 0.42, 2.25, 0.05, 2.4 })
end)
local bench = piece("bench", function()
  box(wood, -0.9, 0.9, 0.4, 0.48, -0.24, 0.24)
  box(stone, -0.75, -0.55, 0, 0.4, -0.2, 0.2)
  box(stone, 0.55, 0.75, 0, 0.4, -0.2, 0.2)
end)

-- The grounds.

piece("ground", function()
  box(grass, -19, 17, -0.6, -0.06, -23, 13)
  box(stone, -11.6, 11.4, -0.3, -0.01, -18, 8.4)
  box(stone, -1.6, 1.6, -0.3, -0.01, 8.4, 13)
  for i = 0, 13 do
    for j = 0, 15 do
      local x, z = 1.6 * i - 11.2, 1.6 * j - 17.6
      face((i + j) % 2 == 0 and pale or dark, rectangle(x, x + 1.6, 0, z, z + 1.6))
    end
  end
  for _, x in ipairs { -11.4, 1.8 } do
    box(plaster, x, x + 9.6, 0, 0.9, 8, 8.4)
    box(tile, x - 0.05, x + 9.65, 0.9, 1, 7.92, 8.48)
  end
end)(0, 0, 0)

piece("fountain", function()
  lathe(stone, 8, { 2.6, 0, 2.6, 0.5, 2.3, 0.5, 2.3, 0.1 })
  lathe(water, 8, { 2.29, 0.11, 2.29, 0.4 })
  lathe(stone, 12, { 0.45, 0.1, 0.2, 0.6, 0.18, 1.2, 0.95, 1.5, 0.95, 1.58, 0.1, 1.58, 0.04, 2.2 })
end)(0, 0, 0, 22.5)

for _, at in ipairs { { -6.4, -6.4 }, { 6.4, -6.4 }, { -6.4, 6.4 }, { 6.4, 6.4 } } do
  pot(at[1], 0, at[2])
end
bench(-4.8, 0, 0, 90)
bench(4.8, 0, 0, 90)
for i = 0, 5 do
  tall_tree(-15.5, -0.06, 9 - 5 * i, 40 * i, 1 + i % 3 / 10)
  tall_tree(14.5, -0.06, 4 - 4.8 * i, 70 * i, 0.9 + (i + 1) % 3 / 10)
end

-- The arcades along the north and the west, whose roofs are the terrace.

piece("terrace", function()
  box(pale, -11, 11.2, STOREY - 0.2, STOREY + 0.01, -17.4, -8.2)
  box(pale, -11, -8.2, STOREY - 0.2, STOREY + 0.01, -8.2, 8)
  box(pale, 8.3, 11.2, STOREY - 0.2, STOREY + 0.01, -8.2, -7.7)
end)(0, 0, 0)
for i = 0, 4 do
  local along = BAY * (i - 2)
  arch(along, 0, -8)
  arch(-8, 0, along, 90)
  column(along + BAY / 2, 0, -8)
  column(-8, 0, along + BAY / 2)
  railing(along, STOREY, -8)
  railing(-8, STOREY + 0.002, along, 90)
  railing(-11.2, STOREY, along, 90)
  window(-11.2, 0, along, -90)
  lantern(along, STOREY - 0.2, -9.6)
  lantern(-9.6, STOREY - 0.2, along)
end
column(-8, 0, -8)
window(-11.2, 0, -9.6, -90)
railing(-11.2, STOREY, -9.6, 90)
door(-9.6, 0, 8)
railing(-9.6, STOREY + 0.004, 8)
door(11.2, 0, -9.6, 90)
railing(11.2, STOREY, -9.6, 90)
pot(-9.6, STOREY, 6.6, 0, 0.8)

piece("stair", function()
  for step = 1, 24 do
    local x = 0.32 * step
    box(stone, x - 0.32, x, 0, STOREY * step / 24, -1.3, 1.3)
  end
  for _, z in ipairs { -1.6, 1.3 } do
    extrude(plaster, z, z + 0.3, { -0.3, 0, 7.7, 0, 7.7, STOREY + 1, -0.3, 1 })
    extrude(tile, z - 0.05, z + 0.35, { -0.35, 0.98, 7.7, STOREY + 1, 7.7, STOREY + 1.1, -0.35, 1.08 })
  end
end)(9.7, 0, -0.04, 90)

-- The house, with a belvedere on its west end.

for y = 0, STOREY, STOREY do
  for i = -3, 3 do
    local front = i % 2 == 0 and door or window
    front(BAY * i, y, -11.2)
    window(BAY * i, y, -17.6, 180)
  end
  for z = -16, -12.7, BAY do
    window(-11.2, y, z, -90)
    window(11.2, y, z, 90)
    door(-4.8, y, z, 90)
  end
  bench(3.2, y, -16.8)
end
for along = -1.6, 1.7, BAY do
  arch(-8 + along, 2 * STOREY, -11.2)
  arch(-8 + along, 2 * STOREY, -17.6)
  arch(-11.2, 2 * STOREY, -14.4 + along, 90)
  arch(-4.8, 2 * STOREY, -14.4 + along, 90)
end
for i = 0, 8 do
  if i ~= 4 then column(-11.2 + BAY * (i % 3), 2 * STOREY + 0.1, -17.6 + BAY * math.floor(i / 3)) end
end
piece("roofs", function()
  for _, x in ipairs { -11.2, 11.2 } do
    for _, z in ipairs { -17.6, -11.2 } do
      box(stone, x - 0.28, x + 0.28, 0, 2 * STOREY, z - 0.28, z + 0.28)
    end
  end
  box(stone, -11.55, -4.45, 2 * STOREY - 0.1, 2 * STOREY + 0.1, -17.95, -10.85)
  roof(-4.2, 11.4, 2 * STOREY, -17.8, -11, 2.3)
  roof(-11.4, -4.6, 3 * STOREY, -17.8, -11, 2)
end)(0, 0, 0)

-- Where to start, and two views.

local function view(name, at, yaw, pitch)
  local sin_yaw, cos_yaw = math.sin(math.rad(yaw) / 2), math.cos(math.rad(yaw) / 2)
  local sin_pitch, cos_pitch = math.sin(math.rad(pitch) / 2), math.cos(math.rad(pitch) / 2)
  local lens = { yfov = math.rad(50), znear = 0.1 }
  glb:place {
    name = name,
    camera = glb:add("cameras", { type = "perspective", perspective = lens }),
    translation = at,
    rotation = { cos_yaw * sin_pitch, sin_yaw * cos_pitch, -sin_yaw * sin_pitch, cos_yaw * cos_pitch },
  }
end

glb:place { name = "start", translation = { 1.2, 0, 4.6 } }
view("terrace view", { -8.8, 6, 5 }, -42, -12)
view("aerial view", { 13, 13, 24 }, 26, -17)

glb:write(...)
