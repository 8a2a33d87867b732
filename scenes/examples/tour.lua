-- A camera tour. A path camera glides through a ring of points at an even speed, and an orbit camera
-- that you steer shows its route.
local route = {
  { 8, 3, 27 },
  { 2.9, 2.4, 11 },
  { 5.5, 2.8, 1 },
  { 1, 3.5, -5.5 },
  { -7.8, 5, -7.8 },
  { -22, 11, -2 },
  { -15, 7, 24 },
}
local tour = camera.path { points = route, speed = 4, loop = true, target = { 0, 3.5, 0 }, fov = 55 }
local overview =
  camera.orbit { target = { -5, 0, 6 }, distance = 60, yaw = 40, pitch = -35, fov = 45, smoothing = 0.04 }

local function update()
  if input.pressed("space") then camera.use(camera.active() == tour and overview or tour, 1.5) end
end

local function draw()
  if camera.active() == tour then return end
  frustum { camera = tour, far = 6, width = 2 }
  for _, point in ipairs(route) do
    sphere { at = point, radius = 0.35, color = "orangered" }
  end
end

scene {
  title = "Camera tour",
  camera = tour,
  light = light.sun { direction = { -1, -0.75, -0.1 }, color = "#fff6e8", intensity = 1.4, ambient = 0.27 },
  fog = { near = 70, far = 220 },
  update = update,
  draw = draw,
}

note("`Space` blends between the tour and a view of its route.")

plane { size = 600, color = "#93b578" }

-- A round temple, with a monument in the middle.
local stone = "#efe6d5"
cylinder { on = { 0, 0, 0 }, radius = 13, height = 0.3, color = "#cfc4ae" }
cylinder { on = { 0, 0.3, 0 }, radius = 12, height = 0.3, color = "#ddd3bf" }
for angle = 0, 330, 30 do
  transform.push { rotation = { yaw = angle } }
  cube { on = { 0, 0.6, 11 }, size = { 1.3, 0.3, 1.3 }, color = stone }
  cylinder { on = { 0, 0.9, 11 }, radius = 0.45, height = 6.5, color = stone }
  cube { on = { 0, 7.4, 11 }, size = { 1.3, 0.3, 1.3 }, color = stone }
  transform.pop()
  transform.push { rotation = { yaw = angle + 15 } }
  cube { on = { 0, 7.7, 10.6 }, size = { 5.95, 0.7, 1 }, color = "#e0d5c0" }
  transform.pop()
end
cube { on = { 0, 0.6, 0 }, size = { 2.4, 1.2, 2.4 } }
cone { on = { 0, 1.8, 0 }, radius = 1, height = 3 }
sphere { on = { 0, 4.7, 0 }, radius = 0.6 }

for _, place in ipairs(require("scatter").points { count = 250, size = 200, apart = 5, clear = 34 }) do
  cone { on = place, radius = 1.5, height = 6 + 4 * math.random(), color = "#477a55" }
end
