-- Islands in the sky, with moving platforms between them and a guardian on the last.
note "`WASD` runs, `Space` jumps, a drag looks around, and `F` locks on to the guardian."

local hero = character { name = "hero", at = { 0, 0, 2 }, speed = 6, jump_height = 1.6, gravity = 24 }

-- The camera is slow to follow up and down, so that it does not ride every jump.
local cam = camera.follow {
  name = "main",
  target = hero,
  distance = 7,
  pitch = -20,
  lag = { 0.08, 0.35, 0.08 },
  occlusion_delay = 0.25,
  stages = { stage.shake {} },
}
local function steer_camera(enemy, landing_speed)
  cam.lock_on = enemy
  if landing_speed > 10 then impulse { strength = math.min(landing_speed / 8, 3), duration = 0.4 } end
end

local game = keep("game", { locked = false, fall_speed = 0, checkpoint = vec3(0, 0, 2), taken = {} })
local coins = { vec3(0, 1.5, -9.5), vec3(0, 2, -15), vec3(0, 2, -26), vec3(0, 6, -35.5), vec3(0, 1, -47) }

local function guardian() return vec3(5 * math.cos(0.8 * time()), 1.8, -50 + 4 * math.sin(0.8 * time())) end

local function update()
  if input.pressed("f") or input.pressed("pad_x") then game.locked = not game.locked end
  steer_camera(game.locked and guardian() or nil, hero.grounded and game.fall_speed or 0)
  game.fall_speed = -hero.velocity.y

  for i, coin in ipairs(coins) do
    if (hero.at + vec3(0, 1, 0) - coin):length() < 1.2 then
      game.taken[i], game.checkpoint = true, coin - vec3(0, 0.9, 0)
    end
  end
  if hero.at.y < -12 then hero:teleport(game.checkpoint) end
end

local function platform(x, top, z)
  cube { at = { x, top - 0.2, z }, size = { 3.6, 0.4, 3.6 }, color = "#f2b544", solid = true }
end

local function draw()
  require("props").figure(hero.at, hero.yaw, "#e8503a")
  platform(2.5 - 2.5 * math.cos(time() - 4), 1, -20.5)
  platform(0, 3 - 2 * math.cos(time() - 6), -31)

  local count = 0
  for i, coin in ipairs(coins) do
    local spin = { yaw = 150 * time(), pitch = 90 }
    count = count + (game.taken[i] and 1 or 0)
    if not game.taken[i] then cylinder { at = coin, radius = 0.35, height = 0.08, rotation = spin, color = "gold" } end
  end
  screen.text { text = ("● %d / %d"):format(count, #coins), at = { 20, 16 }, size = 1.5, color = "#ffe066" }

  sphere { at = guardian(), radius = 0.7, color = "#8a4fd8" }
  cylinder { at = guardian(), radius = 1.1, height = 0.08, rotation = { roll = 20 }, color = "#e3ccff" }
  local x, y, _, visible = cam:project(guardian())
  if game.locked and visible then screen.box { at = { x - 24, y - 24 }, size = 48, color = "#ff5a5a", width = 3 } end
end

scene {
  title = "Platformer",
  camera = cam,
  light = light.sun { direction = { -0.35, -1, -0.25 }, ambient = 0.45 },
  fog = { near = 50, far = 220 },
  update = update,
  draw = draw,
}

local function island(x, top, z, width)
  cylinder { at = { x, top - 0.25, z }, radius = width / 2, height = 0.5, color = "#6dbb5a", solid = true }
  local rock = { x, top - 0.5 - 0.35 * width, z }
  cone { at = rock, radius = 0.48 * width, height = 0.7 * width, rotation = { roll = 180 }, color = "#a07c58" }
end

island(0, 0, 0, 12)
island(0, 0.5, -9.5, 4)
island(0, 1, -15, 4)
island(0, 1, -26, 4.5)
island(0, 5, -35.5, 4)
island(0, 0, -48, 19)
require("props").tree({ -4, 0, -2 }, 4)
require("props").tree({ 4.2, 0, -1 }, 3)
for angle = 30, 330, 60 do
  local foot = { 8 * math.sin(math.rad(angle)), 0, -48 + 8 * math.cos(math.rad(angle)) }
  cylinder { on = foot, radius = 0.35, height = 3.5, color = "#efe6d2", solid = true }
end

-- Far islands, and the sea below.
for i, place in ipairs(require("scatter").points { count = 40, size = 220, apart = 22 }) do
  if math.abs(place.x) > 20 then
    island(place.x, i % 7 * 2 - 8, place.z - 30, 6 + i % 4 * 2)
    require("props").tree({ place.x, i % 7 * 2 - 8, place.z - 30 }, 3 + i % 3)
  end
end
plane { at = { 0, -25, 0 }, size = 2000, color = "#4f9bd6", shadow = false }
