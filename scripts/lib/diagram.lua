--- Drawings that explain cameras: curves, rings, named arrows and graphs. The lessons use them.
---
---     require("diagram").ring({ 0, 1, 0 }, { 0, 1, 0 }, vec3(2, 0, 0), "gold")
local diagram = {}

local props = require("props")

local function running_track()
  props.lawn()
  cube { on = { 0, 0, -25 }, size = { 10, 0.02, 62 }, color = "#434a57" }
  for z = 0, -54, -2 do
    cube { on = { 0, 0, z }, size = { 10, 0.04, z == 0 and 0.2 or 0.04 }, color = z == 0 and "white" or "#8a93a3" }
    props.tree({ z % 4 == 0 and -7 or 7, 0, z - 16 }, 3)
  end
  props.house { 0, 0, -58 }
end

-- A held key types once, waits half a second, then repeats ten times a second.
local function letters_after(seconds) return seconds > 0 and 1 + math.max(0, math.floor(10 * seconds - 4.5)) or 0 end

local function runner(entry, start)
  local function step(cam, cmd, dt)
    if input.down("r") then
      cam.eye, cam.yaw = start, 0
    end
    local held = cmd.forward ~= 0 and cam.held + dt or 0
    cam.held, cam.letters_typed = held, math.max(0, letters_after(held) - letters_after(cam.held))
    entry.step(cam, cmd, dt)
  end
  local cam =
    camera.controller { name = "runner", state = { held = 0, letters_typed = 0 }, step = step } { eye = start }
  for _ = 1, 2 * entry.rate do
    step(cam, { forward = 1, right = 0, up = 0, yaw = 0, pitch = 0, roll = 0, zoom = 0, run = false }, 1 / entry.rate)
  end
  return cam
end

local function draw_runner(pane)
  local feet, yaw = pane.camera.eye:flatten(), pane.camera.yaw
  local progress = ("%.1f m"):format(0 - feet.z) .. (math.abs(yaw) >= 0.5 and (", %.0f°"):format(yaw) or "")
  props.figure(feet, yaw, pane.color)
  line { from = { feet.x, 0.1, 0 }, to = feet + vec3(0, 0.1, 0), color = pane.color, width = 6 }
  label { at = { feet.x, 0, 3.4 }, text = pane.title, color = pane.color }
  label { at = feet - vec3(0, 0, 0.7 + 0.18 * #progress), text = progress, color = pane.color }
end

---@class RaceEntry
---@field title string
---@field step fun(cam: Camera, cmd: table, dt: number) As for `camera.controller`.
---@field rate integer Its frames a second.
---@field color Color

--- Races up to six cameras along -z, with a pane each and a view from outside. They begin as if W had been held for two
--- seconds, and R takes them back to the line. In `step`, `cam.letters_typed` counts this frame's key repeats.
---@param entries RaceEntry[]
---@return Camera[]
function diagram.race(entries)
  local cameras, panes = {}, {}
  for i, entry in ipairs(entries) do
    cameras[i] = runner(entry, vec3(1.6 * i - 5.6, 1.9, 0))
    local title = ("%s, %d Hz"):format(entry.title, entry.rate)
    panes[i] = { title = title, color = entry.color, camera = cameras[i], rate = entry.rate }
  end
  local function draw()
    for _, pane in ipairs(panes) do
      draw_runner(pane)
    end
  end
  running_track()
  split(panes)
  inspect { eye = { 16, 24, -6 }, look_at = { 0, 0.5, -6 }, reach = 0.3, draw = draw }
  inspect { matrices = false, dim = false, trail = false }
  return cameras
end

--- A line through the points that a function gives as its argument goes from 0 to 1.
---@param point_at fun(t: number): Point
---@param color Color
---@param pieces? integer How many straight pieces it has. Default 48.
function diagram.curve(point_at, color, pieces)
  pieces = pieces or 48
  local from = point_at(0)
  for i = 1, pieces do
    local to = point_at(i / pieces)
    line { from = from, to = to, color = color, width = 3 }
    from = to
  end
end

--- The circle that the tip of `spoke` sweeps out about an axis.
---@param center Point
---@param axis Point
---@param spoke vec3
---@param color Color
function diagram.ring(center, axis, spoke, color)
  diagram.curve(function(t) return quat.axis_angle(axis, 360 * t) * spoke + center end, color)
end

--- An arrow with its name beyond its tip.
---@param text string
---@param from vec3
---@param vector vec3
---@param color Color
function diagram.vector(text, from, vector, color)
  arrow { from = from, to = from + vector, radius = 0.06, color = color, lit = false, shadow = false }
  label { text = text, at = from + vector + vector:normalized() * (0.4 + 0.05 * #text), color = color }
end

--- A point just past a camera's near plane, from which to draw over its picture. Call it from a callback.
---@param cam Camera
---@param x number A fraction of the picture's width, from the left.
---@param y number A fraction of its height, from the top.
---@return vec3
function diagram.on_picture(cam, x, y)
  local width, height = input.viewport()
  local origin, direction = cam:ray(x * width, y * height)
  return origin + direction * (1.05 * cam.near / direction:dot(cam.forward))
end

--- The outline through a list of points.
---@param corners Point[]
---@param color Color
function diagram.outline(corners, color)
  for i, corner in ipairs(corners) do
    line { from = corner, to = corners[i % #corners + 1], color = color, width = 3 }
  end
end

--- The rings and axes of yaw, pitch and roll about a camera. Each ring carries those inside it.
---@param cam Camera
---@param yaw number Its yaw, which the camera itself cannot tell from roll when it looks straight up or down.
function diagram.gimbal(cam, yaw)
  local up, side = vec3(0, 1, 0), quat.angles(yaw) * vec3(1, 0, 0)
  diagram.ring(cam.eye, up, side * 1.7, "lime")
  diagram.ring(cam.eye, side, up * 1.45, "tomato")
  diagram.ring(cam.eye, cam.forward, side * 1.2, "deepskyblue")
  diagram.vector("yaw", cam.eye, up * 2, "lime")
  diagram.vector("pitch", cam.eye, side * 2.2, "tomato")
  diagram.vector("roll", cam.eye, cam.forward * 2.6, "deepskyblue")
end

--- An arrow from a camera for each of the eight ways to hold the move keys, and a level circle to measure them by.
---@param pane table As for `split`, with a camera and a colour.
---@param velocity fun(cam: Camera, forward: integer, right: integer, speed: number): vec3
---@param speed number The circle's radius.
function diagram.rose(pane, velocity, speed)
  local cam = pane.camera
  diagram.ring(cam.eye, { 0, 1, 0 }, vec3(speed, 0, 0), "white")
  for forward = -1, 1 do
    for right = -1, 1 do
      arrow {
        at = cam.eye,
        to = velocity(cam, forward, right, speed),
        radius = 0.05,
        color = pane.color,
        lit = false,
        shadow = false,
      }
    end
  end
  label { at = cam.eye + velocity(cam, 1, 0, speed) * 1.2, text = "W", color = pane.color }
end

---@class Graph
---@field line fun(x: number): number The curve. Both x and the result run from 0 to 1.
---@field dots? fun(x: number): number A second curve, to mark with dots.
---@field count? integer How many dots follow the one at x = 0.
---@field color Color Of the dots, or else of the line.
---@field title? string
---@field across string What x = 1 stands for.

--- A pane for `split` that shows a graph, which it draws far below the ground.
---@param graph Graph
---@return table
function diagram.graph(graph)
  local function at(x, y) return vec3(1.5 * x - 0.75, y - 1000.55, -1) end
  local function sample(curve, count)
    local points = {}
    for i = 0, count do
      points[i + 1] = at(i / count, curve(i / count))
    end
    return points
  end
  local joined, marked = sample(graph.line, 72), graph.dots and sample(graph.dots, graph.count) or {}
  local dot = stamp(sphere, { radius = 0.022, color = graph.color, lit = false })
  local cam = camera.fixed { eye = { 0, -1000, 0 }, projection = "orthographic", far = 3 }

  local function draw()
    local width, height = input.viewport()
    cam.ortho_height = math.max(1.45, 1.8 * height / math.max(width, 1))
    cube { at = { 0, -1000, -2 }, size = { 100, 100, 0.1 }, color = "#1b1f27", lit = false }
    line { from = at(0, 0), to = at(0, 1), color = "#566074" }
    for y = 0, 1 do
      line { from = at(0, y), to = at(1, y), color = "#566074" }
      label { at = at(-0.04, y), text = y }
    end
    label { at = at(0.95, -0.08), text = graph.across }
    for i = 2, #joined do
      line { from = joined[i - 1], to = joined[i], color = graph.dots and "white" or graph.color, width = 3 }
    end
    for _, point in ipairs(marked) do
      dot(point)
    end
  end
  return { title = graph.title, color = graph.color, camera = cam, draw = draw }
end

--- A graph of how much of a gap is closed in one second: a line at 144 frames a second, and dots at `rate`.
---@param smooth fun(gap: number, velocity: number, dt: number): number, number One frame's work.
---@param rate integer
---@param color Color
---@return table
function diagram.response(smooth, rate, color)
  local function closed_at(hertz)
    local closed, gap, velocity = { [0] = 0 }, 1, 0
    for frame = 1, hertz do
      gap, velocity = smooth(gap, velocity, 1 / hertz)
      closed[frame] = 1 - gap
    end
    return function(t) return closed[math.floor(t * hertz + 0.5)] end
  end
  local title = ("Dots at %d Hz, line at 144 Hz"):format(rate)
  return diagram.graph {
    title = title,
    color = color,
    line = closed_at(144),
    dots = closed_at(rate),
    count = rate,
    across = "1 s",
  }
end

return diagram
