note [[
# 1. Motion needs references
All four panes are one camera. We never see a camera move: we see near things slide past far ones.
Try: walk with WASD, and drag to look. Which panes can tell? Tab shows the sliders; Page Down is the next lesson.
Exercise: each pink line is how far a pole would slide if you stepped right. All are equally long. Complete `slide`.
]]
local spacing = tune("spacing", 2, { min = 1, max = 8, unit = "m", doc = "From one pole to the next." })
local cam = camera.walk { eye = { 0.9, 1.9, 1.6 }, yaw = 8, pitch = -14, fov = 45, speed = 3, smoothing = 0.08 }

-- You look through a sheet of glass that moves with you, `glass` metres in front of your eye. A pole stands `depth`
-- metres ahead. You step `step` metres to the right. How many metres to the right does the pole move on the glass?
local function slide(step, depth, glass)
  -- Exercise: this is a guess that takes no account of `depth`.
  return -step * glass * 0.06
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local function streak(top)
  local depth = (top - cam.eye):dot(cam.forward)
  if depth > 0.5 then
    line { from = top, to = top + cam.right * (slide(0.5, depth, 1) * depth), color = "deeppink", width = 3 }
  end
end

local function world(with)
  local pole = stamp(cylinder, { on = { 0, 0, 0 }, radius = 0.08, color = "#3f7fd0", lit = with.light or false })
  return function()
    note(("x = %.1f m, z = %.1f m"):format(cam.eye.x, cam.eye.z))
    plane { size = 2000, color = "#c4c8be", lit = with.light or false }
    if with.grid then grid { size = 2000, spacing = spacing / 2 } end
    if not with.poles then return end
    local middle = vec3(math.floor(cam.eye.x / spacing), 0, math.floor(cam.eye.z / spacing)) -- The poles go on for ever.
    for x = -6, 6 do
      for z = -6, 6 do
        local foot = (middle + vec3(x, 0, z)) * spacing
        pole(foot)
        if not with.light then streak(foot + vec3(0, 1, 0)) end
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

submit { slide = slide }
