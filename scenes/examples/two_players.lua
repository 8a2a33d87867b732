-- Football for two, in one frame. With two gamepads, the players have one each.
note "Red plays with `WASD` and `Space`, and blue with the arrows and `Enter`."

local red = character { name = "red", at = { -4, 0, 0 }, yaw = -90, speed = 7, gravity = 24 }
local arrows = { forward = "up", back = "down", left = "left", right = "right", jump = { "enter", "pad_a" } }
local blue = character { name = "blue", at = { 4, 0, 0 }, yaw = 90, speed = 7, gravity = 24, keys = arrows }
-- The ball is a character too, which takes no keys and is slow to stop.
local ball = character { name = "ball", height = 0.9, radius = 0.45, acceleration = 5, air_control = 0, keys = false }

-- The camera centres the three, and backs away until they fit.
local group = { red, blue, ball }
local cam = camera.fixed {
  name = "main",
  eye = { 0, 10, 12 },
  pitch = -38,
  fov = 45,
  stages = {
    stage.frame { target = group, dead_zone = 0.08, lag = 0.2 },
    stage.fit { target = group, margin = 2.5, min_distance = 13, lag = 0.2 },
    stage.shake {},
  },
}

local score = keep("score", { red = 0, blue = 0 })

local function update()
  for _, player in ipairs { red, blue } do
    local away = ball.at - player.at
    if away:length() < 0.9 and ball.grounded then
      ball.velocity = vec3(away.x, 0, away.z):normalized() * (2 + player.velocity:length()) + vec3(0, 2.5, 0)
    end
  end
  if math.abs(ball.at.x) > 16 and math.abs(ball.at.z) < 3 then
    local scorer = ball.at.x > 0 and "red" or "blue"
    score[scorer] = score[scorer] + 1
    impulse { strength = 1.5, duration = 0.6 }
    ball:push(-ball.velocity)
    ball:teleport { 0, 3, 0 }
  end
end

local patches = checker { squares = 4, color = "white", other_color = "#30343c" }

local function draw()
  require("props").figure(red.at, red.yaw, "#e8503a")
  require("props").figure(blue.at, blue.yaw, "#3a7be8")
  local roll = { roll = -127 * ball.at.x, pitch = 127 * ball.at.z }
  sphere { at = ball.at + vec3(0, 0.45, 0), radius = 0.45, texture = patches, rotation = roll }
  local width, height = input.viewport()
  local middle, unit = width / 2, height / 30
  screen.box { at = { middle - 3 * unit, 0 }, size = { 6 * unit, 2.6 * unit }, color = "#14171dd0", filled = true }
  screen.text { text = score.red, at = { middle - unit, 0.3 * unit }, align = "right", size = 2, color = "#ff8a75" }
  screen.text { text = score.blue, at = { middle + unit, 0.3 * unit }, size = 2, color = "#8ab8ff" }
end

scene { title = "Two players", camera = cam, light = light.sun { ambient = 0.45 }, update = update, draw = draw }

plane { size = 240, texture = checker { squares = 60, color = "#5ea653", other_color = "#569c4c" }, solid = true }

local function paint(x, z, width, depth) plane { at = { x, 0.01, z }, size = { width, depth }, color = "#f2f5ee" } end

-- A low board, under a clear wall that keeps the players and the ball in.
local function board(x, z, width, depth)
  cube { on = { x, 0, z }, size = { width, 0.6, depth }, color = "#f6ead0" }
  cube { on = { x, 0, z }, size = { width, 6, depth }, color = "#00000000", solid = true, shadow = false }
end

paint(0, 0, 0.15, 20)
for angle = 0, 350, 10 do
  transform.push { rotation = { yaw = angle } }
  paint(0, 3, 0.55, 0.15)
  transform.pop()
end
for side = -1, 1, 2 do
  local color = side < 0 and "#e8503a" or "#3a7be8"
  paint(16 * side, 0, 0.15, 20)
  board(0, 10.2 * side, 36.8, 0.4)
  board(18.2 * side, 0, 0.4, 20)
  cube { at = { 16 * side, 2.4, 0 }, size = { 0.25, 0.25, 6.25 }, color = color }
  for z = -3, 3, 6 do
    cylinder { on = { 16 * side, 0, z }, radius = 0.12, height = 2.4, color = color, solid = true }
  end
end
for _, place in ipairs(require("scatter").points { count = 150, size = 110, apart = 4 }) do
  if math.abs(place.x) > 22 or place.z < -13 then require("props").tree(place, 3 + place.x % 2) end
end
