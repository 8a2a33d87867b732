note [[
# 1. Motion needs references
All four panes are one camera. We never see a camera move: we see near things slide past far ones.
Try: walk with WASD, and drag to look. Which panes can tell? Tab shows the sliders; Page Down is the next lesson.
Exercise: run off with Shift+W, and the poles end. Complete `middle_pole`, so that they go on for ever.
]]
local agree = require("agree")
local spacing = tune("spacing", 2, { min = 1, max = 8, unit = "m", doc = "From one pole to the next." })
local cam = camera.walk { eye = { 0.9, 1.3, 1.6 }, yaw = 8, pitch = -10, fov = 45, speed = 3, smoothing = 0.08 }

-- The poles are laid out around this point. To seem to stand still, it must be at whole multiples of `spacing`.
local function middle_pole()
  -- Exercise: return the one nearest to cam.eye.x and cam.eye.z. The whole number nearest to x is math.floor(x + 0.5).
  return vec3(0, 0, 0)
end

-- The rest sets up the picture, and tests the exercise. --------------------------------------------------------------
local function world(with)
  local pole = stamp(cylinder, { on = { 0, 0, 0 }, radius = 0.08, color = "#3f7fd0", lit = with.light or false })
  return function()
    note(("x = %.1f m, z = %.1f m"):format(cam.eye.x, cam.eye.z))
    plane { size = 2000, color = "#c4c8be", lit = with.light or false }
    if with.grid then grid { size = 2000, spacing = spacing / 2 } end
    if not with.poles then return end
    for x = -6, 6 do
      for z = -6, 6 do
        pole(middle_pole() + vec3(x, 0, z) * spacing)
      end
    end
  end
end

scene { camera = cam, light = light.at_camera { range = 20, intensity = 2.2, ambient = 0.08 } }
split {
  { title = "Blank ground: am I moving?", draw = world {} },
  { title = "A grid shows speed", draw = world { grid = true } },
  { title = "Poles show depth", draw = world { grid = true, poles = true } },
  { title = "A light at the camera shows shape", draw = world { grid = true, poles = true, light = true } },
}

expect {
  "After a 60 m run, the middle pole is the nearest",
  set = { spacing = 4, ["camera.eye"] = { 7, 1, 0 }, ["camera.yaw"] = 0, ["camera.speed"] = 3 },
  take = "0 down w\n0 down shift\n6.7 end",
  check = function() return agree(middle_pole(), vec3(8, 0, -60)) end,
}
