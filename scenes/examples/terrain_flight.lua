-- Fly over mountains at a cruising speed. A and D bank into a turn, S pulls up, and W dives.
local noise = require("noise")

local SIZE = 5000
local mountains = noise.hills { height = 620, width = 800, layers = 6, roughness = 0.47, seed = 2 }

-- An island: the mountains sink under the sea towards the edge.
local function ground(x, z) return mountains(x, z) + 110 - 520 * ((x * x + z * z) / (SIZE / 2) ^ 2) ^ 2 end

scene {
  title = "Fly over a terrain",
  camera = camera.fly {
    eye = { 0, 330, 1900 },
    pitch = -5,
    level = false,
    cruise = 70, -- Metres a second, with no key held.
    bank_turn = 40,
    turn_speed = 50,
    smoothing = 0.15,
    radius = 4,
    near = 2,
    far = 6000,
    keys = {
      look_down = { "w", "up" },
      look_up = { "s", "down" },
      roll_left = { "a", "left" },
      roll_right = { "d", "right" },
    },
  },
  light = light.sun { direction = { -1, -0.7, -0.4 }, intensity = 1.15 },
  fog = { near = 300, far = 5000 },
}

local function paint(_, _, height, slope)
  if height < 8 then return "#d9cc9e" end -- Sand.
  if height > 270 + slope then return "#f4f6fa" end -- Snow.
  if slope > 36 or height > 230 then return "#8a8378" end -- Rock.
  return height > 110 and "#55804a" or "#76a057"
end

terrain { size = SIZE, cells = 250, height = ground, paint = paint, solid = true }
plane { size = 100 * SIZE, color = "#3f7cac", lit = false, solid = true }
