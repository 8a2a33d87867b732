-- A walled yard with pillars, crates, a ramp and a stair, laid out by `seed`. It is sound, unless
-- `fault` plants one at `x`, `z`.
local SIDE, TALL = 28, 5
local fault = tune("fault", "none", { choices = { "none", "fell", "stuck", "hidden", "clipped", "jolt" } })
local rig = tune("rig", "walk", { choices = { "walk", "follow", "character", "lua" } })
local seed = tune("seed", 0, { min = 0, max = 1e6 })
local site = vec3(tune("x", 8, { min = -12, max = 12 }), 0, tune("z", 8, { min = -12, max = 12 }))
math.randomseed(math.floor(seed))

local function between(low, high) return low + (high - low) * math.random() end

local function block(x1, y1, z1, x2, y2, z2)
  local low, high = vec3(x1, y1, z1), vec3(x2, y2, z2)
  cube { at = (low + high) / 2, size = high - low, solid = true }
end

-- The floor is four slabs around the site, which a fifth fills unless it is a hole or a pit.
local edge, half = SIDE / 2, between(0.8, 1.5)
local x1, x2, z1, z2 = site.x - half, site.x + half, site.z - half, site.z + half
block(-edge, -4, -edge, x1, 0, edge)
block(x2, -4, -edge, edge, 0, edge)
block(x1, -4, -edge, x2, 0, z1)
block(x1, -4, z2, x2, 0, edge)
if fault ~= "fell" then block(x1, -4, z1, x2, fault == "stuck" and -between(1.8, 3) or 0, z2) end
for side = -1, 1, 2 do
  cube { on = { side * (edge + 0.5), -4, 0 }, size = { 1, TALL + 4, SIDE + 2 }, solid = true }
  cube { on = { 0, -4, side * (edge + 0.5) }, size = { SIDE + 2, TALL + 4, 1 }, solid = true }
end

local taken = { site, vec3(0, 0, 0) }
local function is_free(place)
  for _, other in ipairs(taken) do
    if (place - other):length() < 5 then return false end
  end
  return true
end

local furniture = {
  function(on) cylinder { on = on, radius = between(0.1, 0.8), height = TALL, solid = true } end,
  function(on) cube { on = on, size = between(0.5, 1.1), rotation = { yaw = between(0, 90) }, solid = true } end,
  function(on) cube { on = on, size = { 3, 3, 0.3 }, rotation = { yaw = between(0, 180) }, solid = true } end,
  function(on) cube { at = on, size = { 2, 0.2, 4 }, rotation = { pitch = 20 }, solid = true } end,
  function(on)
    for step = 1, 4 do
      cube { on = on + vec3(0.4 * step - 1, 0, 0), size = { 0.4, 0.2 * step, 2 }, solid = true }
    end
  end,
}
for _ = 1, 30 do
  local place = vec3(between(-11, 11), 0, between(-11, 11))
  if is_free(place) then
    table.insert(taken, place)
    furniture[#taken % #furniture + 1](place)
  end
end

local function is_at_site(point) return math.max(math.abs(point.x - site.x), math.abs(point.z - site.z)) < half end

-- A first-person walker with gravity of its own, on a ball that `camera.slide` keeps out of solids.
local lua_walker = camera.controller {
  name = "walker",
  state = { fall = 0 },
  step = function(cam, cmd, dt)
    cam.yaw = cam.yaw + cmd.yaw
    local move = quat.angles(cam.yaw) * vec3(cmd.right, 0, -cmd.forward) * 4 * dt
    local knee = cam.eye - vec3(0, 1, 0)
    if move:length() > 0 and not raycast(knee, move, 0.4) then camera.slide(cam, move, 0.3) end
    local ground = raycast(cam.eye, { 0, -1, 0 }, 1000)
    local drop = ground and ground.distance - 1.6 or 1000
    cam.fall = drop > 0 and math.min(cam.fall + 10 * dt, 6) or 0
    camera.slide(cam, { 0, -clamp(drop, -4 * dt, cam.fall * dt), 0 }, 0.3)
  end,
}

local hero = rig == "character" and character { at = { 0, 0, 0 } }
local cam = rig == "walk" and camera.walk { eye = { 0, 1.7, 0 } }
  or rig == "lua" and lua_walker { eye = { 0, 1.6, 0 } }
  or camera.follow { target = hero or { 0, 1, 0 }, distance = 5, lag = 0.1, offset = { 0.4, 0.4, 0 } }

-- The other faults are the camera's: a stage that misbehaves while the body is at the site.
local function body() return hero and hero.at or rig == "follow" and cam.target or cam.eye end
local misbehave = {
  hidden = function(shown, share) shown.pitch = math.min(shown.pitch + 100 * share, 89) end,
  clipped = function(shown, share)
    local feet = raycast(body() + vec3(0, 0.1, 0), { 0, -1, 0 }, 10).point
    if share > 0 then shown.eye = lerp(shown.eye, feet + vec3(0, 0.03, 0), share) end
  end,
  jolt = function(shown)
    if is_at_site(body()) then shown.yaw = shown.yaw + 15 end
  end,
}
if misbehave[fault] then
  local faulty = stage.custom {
    name = "faulty",
    step = function(shown)
      local from_site = body() - site
      misbehave[fault](shown, clamp(2.5 - vec3(from_site.x, 0, from_site.z):length() / 1.2, 0, 1))
    end,
  }
  cam.stages = { faulty {} }
end

scene { camera = cam }
