--- Hills for terrain, and random numbers for places. They depend only on their arguments, never on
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

---@class Hills
---@field height? number Nothing is higher than this, or lower than minus this. Default 5.
---@field width? number About how many metres there are between the largest hills. Default 30.
---@field layers? integer Each layer adds bumps half as wide as the one before. Default 4.
---@field roughness? number How high each layer is beside the one before. Default 0.45.
---@field seed? integer Each whole number gives another landscape. Default 0.

--- Makes a `height` function for `terrain`, from layers of `perlin` noise.
---@param options? Hills
---@return fun(x: number, z: number): number
function noise.hills(options)
  local hills =
    with_defaults("noise.hills", options, { height = 5, width = 30, layers = 4, roughness = 0.45, seed = 0 })
  if hills.width <= 0 then error("'width' wants a number above 0, got " .. hills.width, 2) end
  if hills.layers < 1 or hills.layers > 16 then error("'layers' wants 1 to 16, got " .. hills.layers, 2) end
  if hills.roughness < 0 or hills.roughness > 1 then error("'roughness' wants 0 to 1, got " .. hills.roughness, 2) end

  local height, width, seed, layers, roughness = hills.height, hills.width, hills.seed, hills.layers, hills.roughness
  return function(x, z) return height * perlin(x / width, z / width, seed, layers, roughness) end
end

return noise
