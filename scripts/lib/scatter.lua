--- Random places on the ground, for trees, rocks and landmarks. They never use `math.random`, so
--- they stay put when the rest of the scene is edited.
---
---     for _, place in ipairs(require("scatter").points { count = 50, size = 80, apart = 3 }) do
---       cone { on = place, height = 3 }
---     end
local scatter = {}

local random = require("noise").random
local with_defaults = require("options").with_defaults

local GIVE_UP_AFTER = 1000 -- Misses in a row.
local COLUMN = 0x100000000 -- A cell's key is its column times this, plus its row.

--- Makes a function that claims a place, unless one already claimed is nearer than `apart`.
---@param apart number
---@return fun(x: number, z: number): boolean
local function spacer(apart)
  if apart <= 0 then
    return function() return true end
  end
  local cells, nothing = {}, {}
  return function(x, z)
    local key = math.floor(x / apart) * COLUMN + math.floor(z / apart)
    for column = -1, 1 do
      for row = -1, 1 do
        local cell = cells[key + column * COLUMN + row] or nothing
        for i = 1, #cell, 2 do
          if (cell[i] - x) ^ 2 + (cell[i + 1] - z) ^ 2 < apart * apart then return false end
        end
      end
    end
    local cell = cells[key] or {}
    cells[key], cell[#cell + 1], cell[#cell + 2] = cell, x, z
    return true
  end
end

---@class Scatter
---@field count? integer How many places to find. Default 100.
---@field size? number The width of the square that holds them, centred on the origin. Default 40.
---@field apart? number No two are nearer than this, measured across the ground. Default 0.
---@field clear? number None is nearer than this to the origin. Default 0.
---@field ground? fun(x: number, z: number): number? The height at a place, or nil to refuse it. Default 0.
---@field seed? integer Each whole number gives other places. Default 0.

--- Finds the places. There are fewer than `count` only if no more will fit.
---@param options? Scatter
---@return vec3[]
function scatter.points(options)
  local plan = with_defaults("scatter.points", options, {
    count = 100,
    size = 40,
    apart = 0,
    clear = 0,
    ground = function() return 0 end,
    seed = 0,
  })
  local points, claim = {}, spacer(plan.apart)
  local tries, misses = 0, 0
  while #points < plan.count and misses < GIVE_UP_AFTER do
    tries, misses = tries + 1, misses + 1
    local x, z = (random(tries, 0, plan.seed) - 0.5) * plan.size, (random(tries, 1, plan.seed) - 0.5) * plan.size
    local y = x * x + z * z >= plan.clear * plan.clear and plan.ground(x, z)
    if y and claim(x, z) then
      points[#points + 1], misses = vec3(x, y, z), 0
    end
  end
  return points
end

return scatter
