--- Smooth random numbers, for terrain and for wobble. They depend only on their arguments, never on
--- `math.random`, so a landscape is the same on every load.
---
---     terrain { size = 200, height = require("noise").hills { height = 8, width = 40 } }
local noise = {}

local with_defaults = require("options").with_defaults
local floor = math.floor

local PRIME = 2147483647

--- A number from 0 up to 1 that looks unrelated for any two different sets of whole numbers.
---@param x integer
---@param z? integer
---@param seed? integer
---@return number
function noise.random(x, z, seed)
  local hash = floor(seed or 0) % PRIME
  hash = (hash * hash + hash * 1103515245 + floor(z or 0) % PRIME * 742938285 + 12345) % PRIME
  hash = (hash * hash + floor(x) % PRIME * 950706376 + 1013904223) % PRIME
  hash = (hash * hash + 1226874159) % PRIME
  return (hash * hash + hash * 62089911) % PRIME / PRIME
end

-- Each corner of the grid picks a slope through these tables, so the pattern repeats after PERIOD.
local PERIOD = 1024
local shuffled, slope_x, slope_z = {}, {}, {}
for i = 1, PERIOD do
  local other = floor(noise.random(i, 1) * i) + 1
  shuffled[i] = shuffled[other]
  shuffled[other] = i
  local angle = 2 * math.pi * noise.random(i, 2)
  slope_x[i], slope_z[i] = math.cos(angle), math.sin(angle)
end

--- Gradient noise: from -1 to 1, with about one bump in each unit of x and z.
---@param x number
---@param z? number
---@param seed? integer Each whole number gives another pattern.
---@return number
function noise.at(x, z, seed)
  z, seed = z or 0, seed or 0
  local column, row = floor(x), floor(z)
  x, z = x - column, z - row

  column, row = column + shuffled[seed % PERIOD + 1], row + seed * 37
  local left, right = shuffled[column % PERIOD + 1] + row, shuffled[(column + 1) % PERIOD + 1] + row
  local a, b, c, d = left % PERIOD + 1, right % PERIOD + 1, (left + 1) % PERIOD + 1, (right + 1) % PERIOD + 1
  local near, near_right = slope_x[a] * x + slope_z[a] * z, slope_x[b] * (x - 1) + slope_z[b] * z
  local far, far_right = slope_x[c] * x + slope_z[c] * (z - 1), slope_x[d] * (x - 1) + slope_z[d] * (z - 1)

  local ease_x, ease_z = x * x * x * (x * (x * 6 - 15) + 10), z * z * z * (z * (z * 6 - 15) + 10)
  near, far = near + (near_right - near) * ease_x, far + (far_right - far) * ease_x
  return (near + (far - near) * ease_z) * 1.414
end

---@class Hills
---@field height? number Nothing is higher than this, or lower than minus this. Default 5.
---@field width? number About how many metres there are between the largest hills. Default 30.
---@field layers? integer Each layer adds bumps half as wide as the one before. Default 4.
---@field roughness? number How high each layer is beside the one before. Default 0.45.
---@field seed? integer Each whole number gives another landscape. Default 0.

--- Makes a `height` function for `terrain`, from layers of noise.
---@param options? Hills
---@return fun(x: number, z: number): number
function noise.hills(options)
  local hills =
    with_defaults("noise.hills", options, { height = 5, width = 30, layers = 4, roughness = 0.45, seed = 0 })
  if hills.width <= 0 then error("'width' wants a number above 0, got " .. hills.width, 2) end
  if hills.layers < 1 or hills.layers > 30 then error("'layers' wants 1 to 30, got " .. hills.layers, 2) end

  local total = 0
  for layer = 1, hills.layers do
    total = total + math.abs(hills.roughness) ^ (layer - 1)
  end
  local at, width, roughness, first_height = noise.at, hills.width, hills.roughness, hills.height / total
  local first_seed = floor(hills.seed) * 31
  local last_seed = first_seed + floor(hills.layers) - 1
  return function(x, z)
    local sum, height = 0, first_height
    x, z = x / width, z / width
    for seed = first_seed, last_seed do
      sum = sum + height * at(x, z, seed)
      -- Turning each layer hides the grid that they would otherwise share.
      x, z, height = 1.6 * x - 1.2 * z + 0.3, 1.2 * x + 1.6 * z + 0.7, height * roughness
    end
    return sum
  end
end

return noise
