note [[
# 7. Depth precision and z-fighting
The depth buffer follows 1/z in 2²⁴ steps, so nearly all of them lie just past `near`. Each poster is 5 cm off its board.
Try: drag a little, to see them flicker. Tab: halve `far`, which does nothing, then double `tiny_near`. F4 shows depth.
Exercise: your posters fight. Complete `near_for`, the least `near` whose step at distance `z` is no longer than `gap`.
]]
local props, diagram = require("props"), require("diagram")
local far_plane = tune("far", 2000, { min = 300, max = 100000, unit = "m", logarithmic = true })
local tiny_near = tune("tiny_near", 0.001, { min = 0.001, max = 1, unit = "m", logarithmic = true })
local GAP, BOARDS = 0.05, { 10, 40, 80, 160 }

-- What the buffer stores for a point at distance z: from 0 at near to 1 at far.
local function stored(z, near, far) return (1 / near - 1 / z) / (1 / near - 1 / far) end

-- How far z must change for that to change by one step. Surfaces that are closer together than this fight.
local function step_length(z, near, far) return z * z * (1 / near - 1 / far) / 2 ^ 24 end

local function near_for(z, gap, far)
  -- Exercise: this guess is much too small.
  return gap / z
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function place(i) return quat.angles(45 - 18 * i) * vec3(0, 0, -BOARDS[i]) end
for i, z in ipairs(BOARDS) do -- The boards grow with their distance, so that all look the same size.
  transform.push { at = place(i), rotation = { yaw = 65 - 18 * i, pitch = 80 } }
  plane { at = { 0, GAP, -0.14 * z }, size = 0.23 * z, color = "crimson", lit = false }
  plane { at = { 0, 0, -0.14 * z }, size = 0.28 * z, color = "white", lit = false }
  transform.pop()
end

local function panes(verdict, color, near)
  local function steps()
    for i, z in ipairs(BOARDS) do
      local text = ("%d m\n%.2f cm"):format(z, 100 * step_length(z, near, far_plane))
      local fights = step_length(z, near, far_plane) > GAP
      label { at = place(i) - vec3(0, 0.035 * z, 0), text = text, color = fights and "salmon" or "white" }
    end
    note("Each board's distance, and one step there")
  end
  local function curve(x) return stored(math.max(near, 20 * x), near, far_plane) end
  local cam = camera.walk { eye = { 0, 0.3, 0 }, pitch = 6, fov = 40, near = near, far = far_plane, sensitivity = 0.02 }
  return { title = ("%s: near = %.3g m"):format(verdict, near), color = color, camera = cam, draw = steps },
    diagram.graph { title = "What the buffer stores, by distance", color = color, line = curve, across = "20 m" }
end
local wrong, wrong_graph = panes("Wrong", "salmon", tiny_near)
local right, right_graph = panes("Yours", "lightgreen", clamp(near_for(160, GAP / 10, far_plane), 0.001, 9))

props.lawn(2000)
scene { camera = right.camera }
split { wrong, right, wrong_graph, right_graph }

submit { near_for = near_for }
