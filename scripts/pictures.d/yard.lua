-- The level of docs/survey.md, with its three faults.
local hero = character { at = { 0, 0, 6 }, jump_height = 0.8 }

local function block(x1, y1, z1, x2, y2, z2, color)
  local low, high = vec3(x1, y1, z1), vec3(x2, y2, z2)
  cube { at = (low + high) / 2, size = high - low, color = color or "#c9b79c", solid = true }
end

block(-12, -2, -12, 4, 0, 12, "#7fa66a")
block(7, -2, -12, 12, 0, 12, "#7fa66a")
block(4, -2, -12, 7, 0, -7, "#7fa66a")
block(4, -2, -4, 7, 0, 12, "#7fa66a")
block(4, -2, -7, 7, -1.1, -4, "#5b7fa8") -- The pond.
block(-13, -2, -13, 13, 3, -12)
block(-13, -2, 12, 13, 3, 13)
block(12, -2, -12, 13, 3, 12)
block(-13, -2, -12, -12, 3, -3)
block(-13, -2, -1, -12, 3, 12) -- The west wall.
cylinder { on = { -3, 0, 1 }, radius = 0.8, height = 5, color = "#efe6d2", solid = true }

scene {
  title = "Yard",
  camera = camera.follow { target = hero, distance = 5, recovery = 0 },
  draw = function() require("props").figure(hero.at, hero.yaw) end,
}
