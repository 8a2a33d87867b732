-- Walk over hills. The terrain is solid, so the eye keeps its height above it, uphill and down.
local noise = require("noise")
local scatter = require("scatter")

local ground = noise.hills { height = 22, width = 70, layers = 4, roughness = 0.35, seed = 3 }

scene {
  title = "Walk on a terrain",
  camera = camera.walk { eye = { 0, ground(0, 0) + 1.7, 0 }, speed = 4, smoothing = 0.08, fov = 60 },
  light = light.sun { direction = { -1, -0.8, -0.3 }, ambient = 0.35, intensity = 1.2 },
  fog = { near = 20, far = 190 },
}

-- Grass in patches of two greens, giving way to earth where it is steep.
local grass, dry_grass, earth = vec3(0.40, 0.60, 0.30), vec3(0.64, 0.70, 0.38), vec3(0.56, 0.47, 0.36)
local function paint(x, z, _, slope)
  local green = grass:lerp(dry_grass, 0.5 + 0.3 * perlin(x / 12, z / 12) + 0.2 * perlin(x / 2.5, z / 2.5))
  return green:lerp(earth, math.max(0, math.min((slope - 22) / 12, 1)))
end

terrain { size = 400, cells = 200, height = ground, paint = paint, solid = true }

for _, place in ipairs(scatter.points { count = 900, size = 380, apart = 4, clear = 8, ground = ground }) do
  local size = 0.7 + 0.7 * math.random()
  transform.push { at = place, scale = size }
  cylinder { at = { 0, 0.5, 0 }, radius = 0.22, height = 2.4, color = "#6b4f3a", solid = true }
  cone { on = { 0, 1.6, 0 }, radius = 1.6, height = 3.2, color = "#35704a", solid = true }
  cone { on = { 0, 3.2, 0 }, radius = 1.15, height = 2.8, color = "#3f8052", solid = true }
  transform.pop()
end
