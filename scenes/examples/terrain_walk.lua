-- Walk over hills. The terrain is solid, so the eye keeps its height above it, uphill and down.
local noise = require("noise")
local scatter = require("scatter")

local ground = noise.hills { height = 20, width = 90, layers = 4, roughness = 0.35, seed = 3 }

scene {
  title = "Walk on a terrain",
  camera = camera.walk {
    eye = { 0, ground(0, 0) + 1.7, 0 },
    pitch = -4,
    speed = 4,
    smoothing = 0.08,
    smooth_look = false,
  },
  light = light.sun { direction = { -1, -0.8, -0.5 }, ambient = 0.35, intensity = 1.25 },
  fog = { near = 25, far = 190 },
}

-- Sand by the lakes, and grass in patches of two greens.
local WATER = -4
local grass, dry_grass = vec3(0.36, 0.58, 0.29), vec3(0.66, 0.72, 0.38)
local function paint(x, z, height)
  if height < WATER + 0.4 then return "#d9cc9e" end
  return grass:lerp(dry_grass, 0.5 + 0.5 * perlin(x / 14, z / 14, 0, 3, 0.7))
end

terrain { size = 360, cells = 150, height = ground, paint = paint, solid = true }
plane { at = { 0, WATER, 0 }, size = 2000, color = "#5b9bc8", lit = false, solid = true }

for _, place in ipairs(scatter.points { count = 900, size = 350, apart = 4, clear = 12, ground = ground }) do
  if place.y > WATER + 1 then
    transform.push { at = place, scale = 0.9 + 0.6 * math.random() }
    cylinder { at = { 0, 1, 0 }, radius = 0.2, height = 3, color = "#6b4f3a", solid = true }
    cone { on = { 0, 2.4, 0 }, radius = 1.6, height = 3.2, color = "#35704a", solid = true }
    cone { on = { 0, 4, 0 }, radius = 1.15, height = 2.8, color = "#3f8052", solid = true }
    transform.pop()
  end
end
