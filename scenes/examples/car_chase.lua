-- A car chase. The car is a character, whose limited acceleration makes it drift, and fly off ramps.
note "Catch the yellow car. `W` and `S` drive and `A` and `D` steer, as do a gamepad's triggers and stick."

local RADIUS = 60 -- Of the ring road.
local car = character {
  name = "car",
  at = { RADIUS, 0, 0 },
  radius = 0.9,
  height = 2.2,
  speed = 28,
  acceleration = 18,
  air_control = 0,
  turn_speed = 0,
  gravity = 16,
  keys = false,
}

-- The camera swings in behind, lets lamp posts pass, and widens and trembles with speed.
local cam = camera.follow {
  name = "chase",
  target = car,
  pitch = -12,
  fov = 58,
  offset = { 0, 0.7, 0 },
  lag = { 0.08, 0.2, 0.03 },
  recenter = true,
  recenter_delay = 0.1,
  recenter_lag = 0.18,
  occlusion_delay = 0.4,
  stages = { stage.shake {} },
}
local function show_speed(share, dt)
  cam.fov, cam.stages[1].amplitude = damp(cam.fov, 58 + 16 * share, 0.15, dt), 0.12 * share ^ 2
end

local chase = keep("chase", { angle = 18, caught = 0 }) -- The angle is the yellow car's, round the ring.

local function on_ring(angle, radius) return vec3(math.cos(math.rad(angle)), 0, -math.sin(math.rad(angle))) * radius end
local function quarry() return on_ring(chase.angle, RADIUS + 3 * math.sin(math.rad(5 * chase.angle))) end
local function held(a, b) return (input.down(a) or input.down(b)) and 1 or 0 end
local function heading(yaw) return quat.angles(yaw, 0, 0) * vec3(0, 0, -1) end

local function update(dt)
  local throttle = held("w", "up")
    - held("s", "down") / 3
    + input.axis("right_trigger")
    - input.axis("left_trigger") / 3
  local wheel = clamp(held("a", "left") - held("d", "right") - input.axis("left_x"), -1, 1)
  local speed = car.velocity:dot(heading(car.yaw))
  local turn = car.grounded and math.deg(wheel * speed / (8 + math.abs(speed) / 2)) * dt or 0
  car:steer(heading(car.yaw + turn / 2) * throttle)
  car.yaw = car.yaw + turn
  show_speed(math.abs(speed) / car.speed, dt)

  -- The yellow car waits when it is far ahead, and gets a new start when it is caught.
  local gap = (quarry() - car.at):length()
  chase.angle = chase.angle + 23 * clamp(2 - gap / 30, 0.2, 1) * dt
  if gap < 3 then
    chase.angle, chase.caught = chase.angle + 40, chase.caught + 1
    impulse { strength = 3, duration = 0.6 }
  end
end

local function draw_car(at, yaw, color)
  transform.push { at = at, rotation = { yaw = yaw } }
  cube { on = { 0, 0.25, 0 }, size = { 1.8, 0.55, 3.9 }, color = color }
  cube { on = { 0, 0.8, 0.25 }, size = { 1.55, 0.45, 1.9 }, color = "#27313f" }
  cube { on = { 0, 1.25, 0.25 }, size = { 1.6, 0.06, 1.8 }, color = color }
  for side = -1, 1, 2 do
    cube { on = { 0.6 * side, 0.55, 1.95 }, size = { 0.4, 0.15, 0.05 }, color = "#ff3b30" }
    for z = -1.25, 1.25, 2.5 do
      cylinder { at = { 0.85 * side, 0.36, z }, radius = 0.36, height = 0.3, rotation = { roll = 90 }, color = "#16181d" }
    end
  end
  transform.pop()
end

local function draw()
  draw_car(car.at, car.yaw, "#eef2f8")
  draw_car(quarry(), chase.angle, "#ffc21a")
  local siren = time() % 0.5 < 0.25 and "#ff3b30" or "#2f7bff"
  cube { on = car.at + vec3(0, 1.31, 0), size = { 0.9, 0.14, 0.3 }, rotation = { yaw = car.yaw }, color = siren }
  local text = ("%.0f km/h    caught %d"):format(3.6 * car.velocity:length(), chase.caught)
  screen.text { text = text, at = { 20, 16 }, size = 1.4 }
end

scene {
  title = "Car chase",
  camera = cam,
  background = sky { top = "#4f7fd0", horizon = "#ffd9b0" },
  light = light.sun { direction = { -0.3, -0.8, -0.6 }, color = "#fff0dc", ambient = 0.45 },
  fog = { near = 70, far = 260 },
  update = update,
  draw = draw,
}

local walls = { [0] = "#e9b384", [10] = "#bcd7f5", [20] = "#f6ead0", [30] = "#d98880" }
plane { size = 2000, color = "#76a566", solid = true }
cylinder { on = { 0, 0, 0 }, radius = RADIUS + 8, height = 0.02, color = "#4b505b", shadow = false }
cylinder { on = { 0, 0, 0 }, radius = RADIUS - 8, height = 0.05, color = "#76a566", shadow = false }
for angle = 0, 355, 5 do
  transform.push { rotation = { yaw = angle } }
  cube { on = { RADIUS, 0, 0 }, size = { 0.2, 0.04, 2.4 }, color = "#f2f0e4", shadow = false }
  if angle % 10 == 0 then
    cylinder { on = { RADIUS - 8.5, 0, 0 }, radius = 0.1, height = 6, color = "#39404d", solid = true }
    sphere { at = { RADIUS - 8.5, 6, 0 }, radius = 0.35, color = "#fff3c4" }
    local floors, color = 3 + angle * 7 % 50 / 10, walls[angle % 40]
    cube { on = { RADIUS + 17, 0, 0 }, size = { 10, 3 * floors + 1, 10 }, color = color, solid = true }
    for floor = 1, floors do
      cube { at = { RADIUS + 17, 3 * floor - 1, 0 }, size = { 10.1, 1.2, 8 }, color = "#46586e", shadow = false }
    end
  end
  if angle % 120 == 60 then
    cube { at = { RADIUS + 5.5, 0, 0 }, size = { 4, 1, 12 }, rotation = { pitch = 12 }, color = "#f08a24", solid = true }
  end
  transform.pop()
end
for _, place in ipairs(require("scatter").points { count = 120, size = 90, apart = 6 }) do
  if place:length() < RADIUS - 13 then require("props").tree(place, 5 + place.x % 3) end
end
