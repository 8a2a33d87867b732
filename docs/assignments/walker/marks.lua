-- Marks the assignment on a walking camera, out of 20. Keep this file from the students.
local trials = require("trials")
local number = trials.number

math.randomseed(1) -- Decides every speed, angle and time below. Choose your own, and another each year.

marking {
  title = "A walking camera",
  tests = { ["frame rate"] = 3, diagonals = 1, ["mouse look"] = 1, poles = 1 },
  built_in = false,
  must_move = true,
}

local RATE = 120
local DEGREES_A_PIXEL = 0.16

-- A case on the camera's whole path. `options` are given to the camera, over a level start with no smoothing.
local function case(name, points, options, take, judge)
  local set = { ["camera.half_life"] = 0, ["camera.pitch"] = 0, ["camera.sensitivity"] = DEGREES_A_PIXEL }
  for option, value in pairs(options) do
    set["camera." .. option] = value
  end
  local function check(_, _, _, path) return judge(path) end
  expect { name, points = points, set = set, rate = RATE, take = take, check = check }
end

local function velocity_at(path, time)
  local frame = math.floor(time * RATE + 0.5)
  return (path[frame + 2].eye - path[frame].eye) * (RATE / 2)
end

local function heading(yaw) return quat.angles(yaw) * vec3(0, 0, -1) end

local function show(v) return ("(%.2f, %.2f, %.2f)"):format(v.x, v.y, v.z) end

-- Each leg is { time, wanted velocity, what is being done }. It earns the share of them that are right.
local function moves_at(legs)
  return function(path)
    local right, fault = 0, nil
    for _, leg in ipairs(legs) do
      local got, wanted = velocity_at(path, leg[1]), leg[2]
      if got:distance(wanted) <= 0.05 * wanted:length() then
        right = right + 1
      else
        fault = fault or ("%s, its velocity is %s m/s; wanted %s"):format(leg[3], show(got), show(wanted))
      end
    end
    return right / #legs, fault or ""
  end
end

do
  local speed, yaw = number(4, 7), number(20, 70)
  local ahead, right = heading(yaw) * speed, heading(yaw - 90) * speed
  local take = "0 down w\n1 up w\n1 down d\n2 up d\n2 down s\n3 up s\n3 down a\n4 up a"
  local legs =
    { { 0.9, ahead, "With W" }, { 1.9, right, "With D" }, { 2.9, -ahead, "With S" }, { 3.9, -right, "With A" } }
  case("W, A, S and D walk at its speed", 4, { speed = speed, yaw = yaw }, take, moves_at(legs))
end

do
  local speed, yaw, pitch = number(1, 2.5), number(-160, -100), number(35, 60)
  local legs = { { 0.9, heading(yaw) * speed, ("With W, looking %g degrees up"):format(pitch) } }
  case("It walks on the level", 2, { speed = speed, yaw = yaw, pitch = pitch }, "0 down w\n1 up w", moves_at(legs))
end

do
  local speed, factor, yaw = number(1, 2.5), number(3.2, 4.5), number(100, 160)
  local options = { speed = speed, run_factor = factor, yaw = yaw }
  local walks =
    moves_at { { 0.9, heading(yaw) * speed * factor, "With Shift and W" }, { 1.9, heading(yaw) * speed, "With W" } }
  case("Shift runs", 1, options, "0 down shift\n0 down w\n1 up shift\n2 up w", function(path)
    local share, seen = walks(path)
    return share == 1, seen
  end)
end

do
  local across, down = math.random(150, 400), math.random(80, 200)
  local take = ("0 down mouse_left\n0.2 move %d 0\n0.6 move 0 %d\n1 end"):format(across, down)
  case("A drag turns it", 2, { yaw = 0 }, take, function(path)
    local last, yaw, pitch = path[#path], -across * DEGREES_A_PIXEL, -down * DEGREES_A_PIXEL
    local share = (math.abs(last.yaw - yaw) < 0.5 and 0.5 or 0) + (math.abs(last.pitch - pitch) < 0.5 and 0.5 or 0)
    if share == 1 then return true end
    return share, ("it ends at yaw %.1f and pitch %.1f; wanted %.1f and %.1f"):format(last.yaw, last.pitch, yaw, pitch)
  end)
end

do
  local limit = number(40, 70)
  local take = "0 down mouse_left\n0.2 move 0 -700\n0.6 move 0 100\n1 move 0 1200\n1.4 end"
  case("Its pitch stops at the limit", 2, { pitch_limit = limit }, take, function(path)
    for _, moment in ipairs { { 0.5, limit }, { 0.9, limit - 100 * DEGREES_A_PIXEL }, { 1.3, -limit } } do
      local pitch = path[math.floor(moment[1] * RATE)].pitch
      if math.abs(pitch - moment[2]) > 0.5 then
        return false, ("at %g s its pitch is %.1f; wanted %.1f"):format(moment[1], pitch, moment[2])
      end
    end
    return true
  end)
end

-- The speed that it settles at is its own, so that a wrong speed or direction does not lose these points too.
do
  local half_life = number(0.25, 0.4)
  case("It starts and stops with its half-life", 3, { half_life = half_life }, "0 down w\n4 up w\n6 end", function(path)
    local full = velocity_at(path, 3.9):length()
    if full < 0.5 then return false, "W does not move it" end
    local function follows(start, from, to)
      for halves = 1, 3 do
        local time = start + halves * half_life
        local got, wanted = velocity_at(path, time):length() / full, lerp(to, from, 0.5 ^ halves)
        if math.abs(got - wanted) > 0.03 then
          return ("at %.2f s it has %.0f%% of its full speed; wanted %.0f%%"):format(time, 100 * got, 100 * wanted)
        end
      end
    end
    local starting, stopping = follows(0, 0, 1), follows(4, 1, 0)
    return (starting and 0 or 0.5) + (stopping and 0 or 0.5), starting or stopping or ""
  end)
end
