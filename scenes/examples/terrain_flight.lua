-- Fly over mountains at a cruising speed, steering as an aircraft does.
local noise = require("noise")

scene {
  title = "Fly over a terrain",
  camera = camera.fly {
    eye = { 0, 330, 1900 },
    pitch = -4,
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
  light = light.sun { direction = { -1, -0.6, -0.4 }, intensity = 1.3, ambient = 0.25 },
  fog = { near = 300, far = 5000 },
}

note("`A` and `D` bank into a turn, `S` pulls up, `W` dives, and `Shift` speeds up.")

-- An island: the mountains sink under the sea towards the edge.
local SIZE = 5000
local mountains = noise.hills { height = 600, width = 1000, layers = 5, roughness = 0.45, seed = 6 }
local function ground(x, z) return mountains(x, z) + 110 - 520 * ((x * x + z * z) / (SIZE / 2) ^ 2) ^ 2 end

local function paint(_, _, height, slope)
  if height < 6 then return "#d9cc9e" end -- Sand.
  if height > 240 + slope then return "#f4f6fa" end -- Snow.
  if height > 250 - 3 * slope then return "#8d877e" end -- Rock.
  return height > 70 and "#55804a" or "#76a057"
end

terrain { size = SIZE, cells = 160, height = ground, paint = paint, solid = true }
plane { size = 100 * SIZE, color = "#3f7cac", lit = false, solid = true }
