-- A hard place for a third-person camera: a corridor, a corner, a low ceiling, thin poles and a
-- doorway. Follow the arrows with WASD, drag to look, and press Tab to tune how the camera copes.
local cam = camera.follow {
  target = { 0, 0.9, 4 },
  distance = 5,
  pitch = -18,
  offset = { 0.5, 0.6, 0 },
  speed = 3.5,
  radius = 0.4,
  smoothing = 0.06,
  smooth_look = false,
  lag = 0.1,
  look_ahead = 0.15,
  recovery = 0.25,
  fov = 60,
}

-- The character. The camera's target is its middle, 0.9 above its feet.
local function draw()
  transform.push { at = cam.target, rotation = { yaw = cam.yaw } }
  cylinder { on = { 0, -0.9, 0 }, radius = 0.3, height = 1.1, color = "#e8604c" }
  sphere { at = { 0, 0.2, 0 }, radius = 0.3, color = "#e8604c" }
  sphere { at = { 0, 0.68, 0 }, radius = 0.22, color = "#f6d7b8" }
  cube { at = { 0, 0, 0.3 }, size = { 0.4, 0.5, 0.2 }, color = "#3d4a63" }
  transform.pop()
end

scene {
  title = "Obstacle course",
  camera = cam,
  light = light.sun { direction = { 0.8, -1, -0.45 }, intensity = 1.25, ambient = 0.35 },
  fog = { near = 40, far = 120 },
  draw = draw,
}

plane { size = 320, texture = checker { squares = 80, color = "#8bb176", other_color = "#81a76d" }, solid = true }

-- A solid box between two opposite corners.
local function block(x1, y1, z1, x2, y2, z2, color)
  local low, high = vec3(x1, y1, z1), vec3(x2, y2, z2)
  cube { at = (low + high) / 2, size = high - low, color = color, solid = true }
end

-- The corridor runs north, and the corner turns it east.
block(-1.9, 0, -15.9, -1.5, 3, -2, "#7fa8cf")
block(1.5, 0, -12.5, 1.9, 3, -2, "#7fa8cf")
block(-1.5, 0, -15.9, 6, 3, -15.5, "#86bfae")
block(1.9, 0, -12.5, 6, 3, -12.1, "#86bfae")

-- The low ceiling, which is translucent so that you can watch from outside.
block(6, 0, -15.9, 13, 2.1, -15.5, "#e6c27a")
block(6, 0, -12.5, 13, 2.1, -12.1, "#e6c27a")
block(6, 2.1, -15.9, 13, 2.5, -12.1, "#f2d9a0b0")

-- The thin poles, in rows that leave no straight way through.
for row = 0, 4 do
  for z = -18 + row % 2, -10, 2 do
    cylinder { on = { 17 + 1.8 * row, 0, z }, radius = 0.06, height = 4, color = "#56617a", solid = true }
  end
end

-- The doorway, and the goal beyond it.
block(29, 0, -22, 29.4, 4, -14.7, "#b79bd0")
block(29, 0, -13.3, 29.4, 4, -6, "#b79bd0")
block(29, 2.2, -14.7, 29.4, 4, -13.3, "#b79bd0")
cylinder { on = { 35, 0, -14 }, radius = 1.5, height = 0.15, color = "gold", solid = true }

-- Arrows painted on the ground show the way.
local function sign(x, z, yaw)
  mesh {
    vertices = { { 0, 0, -0.5 }, { -0.5, 0, 0.4 }, { 0, 0, 0.1 }, { 0.5, 0, 0.4 } },
    faces = { { 1, 2, 3 }, { 1, 3, 4 } },
    at = { x, 0.01, z },
    rotation = { yaw = yaw },
    color = "white",
  }
end
for z = 1, -11, -4 do
  sign(0, z, 0)
end
for x = 0, 32, 4 do
  sign(x, -14, -90)
end

-- Trees, clear of the course.
for _, place in ipairs(require("scatter").points { count = 300, size = 160, apart = 4 }) do
  if place.x < -7 or place.x > 42 or place.z < -26 or place.z > 14 then
    cone { on = place, radius = 1.4, height = 4 + 3 * math.random(), color = "#4c855c", solid = true }
  end
end
