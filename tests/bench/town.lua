-- A walled town with a third-person camera, for timing the commands. Its area grows with `houses`, of which each
-- has its own colour. `carts` are solids that move on every frame.
local houses = tune("houses", 200, { min = 0, max = 1000000, integer = true })
local carts = tune("carts", 0, { min = 0, max = 100000, integer = true })
local reach = 4 * math.sqrt(houses + carts)

local function place() return quat.angles(360 * math.random()) * vec3(0, 0, 5 + (reach - 5) * math.sqrt(math.random())) end

plane { size = 2 * reach + 2, solid = true }
for yaw = 0, 270, 90 do
  local rotation = quat.angles(yaw)
  cube { on = rotation * vec3(0, 0, reach), size = { 2 * reach, 5, 1 }, rotation = rotation, solid = true }
end
for _ = 1, houses do
  cube {
    on = place(),
    size = { 1 + 3 * math.random(), 0.3 + 4 * math.random(), 1 + 3 * math.random() },
    rotation = { yaw = 360 * math.random() },
    color = { math.random(), math.random(), math.random() },
    solid = true,
  }
end

local routes = {}
for i = 1, carts do
  routes[i] = place()
end

local hero = character {}
local function draw()
  require("props").figure(hero.at, hero.yaw)
  for i, route in ipairs(routes) do
    cube { on = { route.x + 2 * math.sin(time() + i), 0, route.z }, solid = true }
  end
end

scene { camera = camera.follow { target = hero, lag = 0.1, stages = { stage.shake { amplitude = 0.2 } } }, draw = draw }
