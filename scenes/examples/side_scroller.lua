-- A side-scroller whose zones choose the camera: close in the cave, wide on the bridge, and low at
-- the tower.
note "`A` and `D` run, `Space` jumps, and `F2` shows the zones."

local hero = character { name = "hero", yaw = -90, speed = 6.5, jump_height = 2, gravity = 26 }

-- The cameras. The tower's zone lies within the bridge's, and wins by its priority.
local near = stage.frame { target = hero, distance = 18, screen = { 0.4, 0.6 }, dead_zone = { 0.1, 0.3 }, lag = 0.2 }
local close = stage.frame { target = hero, distance = 10, screen = { 0.45, 0.55 }, dead_zone = { 0.1, 0.3 }, lag = 0.2 }
local far = stage.frame { target = hero, distance = 34, screen = { 0.35, 0.6 }, dead_zone = 0.1, lag = 0.3 }
local main =
  camera.fixed { name = "main", pitch = -8, fov = 40, stages = { near, stage.confine { min = { 4, 1, 0 } } } }
local cave = camera.fixed { name = "cave", fov = 40, stages = { close } }
local wide = camera.fixed { name = "wide", pitch = -12, fov = 40, stages = { far } }
local tower =
  camera.fixed { name = "tower", eye = { 72, 3.5, 15 }, stages = { stage.aim { target = hero, lag = 0.2 } } }
zone { name = "in_cave", at = { 34, 2, 0 }, size = { 14, 6, 4 }, camera = cave, blend = 0.8 }
zone { name = "on_bridge", at = { 68, 5, 0 }, size = { 42, 14, 4 }, camera = wide, blend = 1.5 }
zone { name = "at_tower", at = { 82, 5, 0 }, size = { 12, 10, 3 }, camera = tower, priority = 1, blend = 1.2 }

-- The script steers, which keeps the hero on one line whichever way the camera faces.
local function held(a, b) return (input.down(a) or input.down(b)) and 1 or 0 end
local function update()
  local run = held("d", "right") - held("a", "left") + input.axis("left_x")
  hero:steer({ run, 0, 0 }, held("space", "pad_a") > 0)
  if hero.at.y < -8 then hero:teleport { 12, 2, 0 } end
end

scene {
  title = "Side-scroller",
  camera = main,
  background = sky { top = "#5d8fe0", horizon = "#ffe3c2" },
  light = light.sun { direction = { 0.3, -0.6, -0.75 }, ambient = 0.45 },
  fog = { near = 40, far = 190 },
  update = update,
  draw = function() require("props").figure(hero.at, hero.yaw, "#e8503a") end,
}

local function block(left, right, bottom, top, color, depth)
  local middle, size = { (left + right) / 2, (bottom + top) / 2, 0 }, { right - left, top - bottom, depth or 4 }
  cube { at = middle, size = size, color = color, solid = true }
end

local function ground(left, right, top)
  block(left, right, -12, top - 0.35, "#a9794e")
  block(left, right, top - 0.35, top, "#67b84f", 4.3)
end

ground(-16, -6, 5)
ground(-6, 9, 0)
ground(9, 16, 1)
ground(19, 48, 0)
ground(74, 92, 0)
ground(92, 104, 9)
block(-6, -4.5, 3, 3.4, "#e0a040", 2)
block(-3.5, -1.5, 1.3, 1.7, "#e0a040", 2)

-- The cave, with crystals.
block(27, 41, 3.2, 7, "#77708a")
cube { on = { 34, 0, -2.2 }, size = { 14, 7, 0.4 }, color = "#4a4560" }
for x = 28, 40, 1.5 do
  cone { on = { x, 0, -1.4 }, radius = 0.3, height = 0.7 + x % 2, color = x % 3 < 1.5 and "#6fe3e8" or "#e58ae8" }
end

-- The bridge, and the tower beyond it.
block(48, 74, -0.3, 0, "#b5834f", 2.4)
cube { at = { 61, 1, -1.1 }, size = { 26, 0.1, 0.1 }, color = "#7a5636" }
for x = 50, 72, 2.75 do
  cylinder { on = { x, -12, -1.1 }, radius = 0.14, height = 13.2, color = "#7a5636" }
end
cylinder { on = { 87, -12, -4.5 }, radius = 2.6, height = 21, color = "#efe6d2" }
cone { on = { 87, 9, -4.5 }, radius = 3.2, height = 4, color = "#c8503c" }
cube { on = { 87, 0, -2 }, size = { 1.3, 2.3, 0.4 }, color = "#2f5fa8" }

-- Trees beside the way, and hills at two depths for parallax.
for _, x in ipairs { 2, 6.5, 21.5, 24, 44, 77 } do
  require("props").tree({ x, 0, -1.5 }, 3 + x % 2)
end
plane { at = { 40, -7, 0 }, size = 900, color = "#58a8d8" }
for i = -4, 16 do
  sphere { at = { 13 * i, -13, -30 - i % 3 * 5 }, radius = 11 + i % 4, color = "#6fae68" }
  cone { on = { 26 * i - 80, -7, -95 - i % 2 * 20 }, radius = 26, height = 24 + i % 3 * 7, color = "#7f8fb8" }
end
