-- Many kinds of work, one at a time: `--set case=lines --set scale=10`. Ten times the scale is ten
-- times the shapes on the same ground. scripts/bench makes the images that `textures` reads.
local random, sin, cos = math.random, math.sin, math.cos
local scale = tune("scale", 1, { min = 1, max = 100, integer = true })
local shrink = scale ^ -0.5
local kinds = { cube, sphere, cylinder, cone }

local function somewhere() return vec3(80 * random() - 40, 0.5 + 6 * random(), 80 * random() - 40) end

local function scatter(count, more)
  for i = 1, count * scale do
    local shape, size = kinds[i % 4 + 1], (0.5 + random()) * shrink
    local options = { at = somewhere(), color = { random(), random(), random() } }
    options.rotation = { yaw = 360 * random(), pitch = 180 * random() - 90 }
    if shape == cube then
      options.size = size
    else
      options.radius = size / 2
    end
    if shape == cylinder or shape == cone then options.height = 1.5 * size end
    if more then more(options, i) end
    shape(options)
  end
end

local settings = {
  camera = camera.fixed { eye = { 0, 22, 62 }, look_at = { 0, 0, 8 }, fov = 50 },
}
local cases = {}

function cases.mixed() scatter(3000) end

function cases.translucent()
  scatter(1000, function(options) options.color[4] = 0.5 end)
end

function cases.wireframe()
  scatter(1000, function(options) options.wireframe = true end)
end

function cases.textures()
  scatter(300, function(options, i) options.texture = ("image-%05d.png"):format(math.floor(i / 4) % (30 * scale)) end)
end

function cases.lamps()
  settings.light, settings.fog = {}, { near = 40, far = 150 }
  for i = 1, 8 do
    settings.light[i] = light.point { at = somewhere(), range = 40, color = { random(), random(), random() } }
  end
  scatter(1000)
end

function cases.terrain()
  local function height(x, z) return 5 + 3 * sin(x / 11) * cos(z / 7) + sin(x / 2 + z / 3) end
  terrain { size = 400, cells = math.floor(316 / shrink), height = height }
end

function cases.terrains()
  local function height(x, z) return 3 + sin(x / 11) * cos(z / 7) end
  local across = math.floor(6.4 / shrink)
  local size = 80 / across
  for i = 0, across * across - 1 do
    local at = vec3(i % across + 0.5, 0, math.floor(i / across) + 0.5) * size - vec3(40, 0, 40)
    terrain { at = at, size = size, cells = 32, height = height }
  end
end

function cases.rods()
  for _ = 1, 100 * scale do
    local rotation = { yaw = 360 * random(), pitch = 90 }
    cylinder { at = somewhere(), rotation = rotation, radius = 0.05 * shrink, height = 100 }
  end
end

function cases.lines()
  for _ = 1, 10000 * scale do
    local from = somewhere()
    line { from = from, to = from + vec3(random() - 0.5, random(), random() - 0.5) * (2 * shrink) }
  end
end

function cases.labels()
  for i = 1, 100 * scale do
    label { text = "Label " .. i, at = somewhere() }
  end
end

function cases.outside()
  inspect {}
  scatter(1000)
end

-- Every step makes several vectors for each ball, all of them garbage by the next.
function cases.vectors()
  local ball, places, speeds = stamp(sphere, { radius = 0.4 * shrink }), {}, {}
  for i = 1, 1000 * scale do
    places[i], speeds[i] = somewhere(), vec3(random(), 0, random()) * 9
  end
  function settings.update(dt)
    for i, place in ipairs(places) do
      speeds[i] = speeds[i] + (vec3(0, 4, 0) - place) * (0.2 * dt)
      places[i] = place + speeds[i] * dt
    end
  end
  function settings.draw()
    for _, place in ipairs(places) do
      ball(place)
    end
  end
end

-- The swarm, with an options table for each call.
function cases.tables()
  local reach = math.floor(16 / shrink)
  function settings.draw()
    local t = time()
    for x = -reach, reach - 1 do
      for z = -reach, reach - 1 do
        local y = 2 + sin(t + 0.2 * x) * cos(0.2 * z)
        cube { at = { x * 2.4 * shrink, y, z * 2.4 * shrink }, size = shrink }
      end
    end
  end
end

-- The same few shapes are in view at any scale.
function cases.unseen()
  for x = -30, 30, 2 do
    cone { on = { x, 0, 0 } }
  end
  for _ = 1, 100000 * scale do
    cube { at = { 1600 * random() - 800, 100 * random(), 100 + 1600 * random() } }
  end
end

local names = {}
for name in pairs(cases) do
  names[#names + 1] = name
end
cases[tune("case", "mixed", { choices = names })]()
plane { size = 200, texture = checker { squares = 20 } }
scene(settings)
