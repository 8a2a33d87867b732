note [[
# 24. Framing and dead zones
Say where the subject belongs in the picture, and move only when it leaves a zone round that place. Small moves are free.
Try: watch the trees in each pane while the runner dithers. Tab: move the `place`, and widen the `zone`.
Exercise: your camera copies every twitch. Make `correction` move it just enough to keep the runner in the white box.
]]
local props, diagram = require("props"), require("diagram")
local place = tune("place", 0.4, { min = 0.2, max = 0.8, doc = "Where the runner belongs, from the left." })
local zone = tune("zone", 0.3, { min = 0, max = 0.6, doc = "The whole width of the dead zone." })

-- How many metres to move the camera to its right. The subject is `seen` at a fraction of the picture's width from the
-- left, and belongs within a zone `zone_width` wide whose middle is `wanted`. At its depth the picture is `span` m wide.
local function correction(seen, wanted, zone_width, span)
  -- Exercise: this has no dead zone.
  return (seen - wanted) * span
end

-- The rest sets up the picture, and hands in the exercise. ----------------------------------------------------------
local EYE, FOV = vec3(0, 1.6, 13), 36
local function chest(t) return vec3(5 * math.sin(t / 2 + 0.5) + 0.8 * math.sin(2.5 * t), 1, 5) end

local function step(cam)
  local width, height = input.viewport()
  local span = 2 * 8 * math.tan(math.rad(FOV) / 2) * math.max(width, 1) / math.max(height, 1)
  cam.eye = cam.eye + cam.right * correction(0.5 + (chest(time()).x - cam.eye.x) / span, place, zone, span)
end
local framing = stage.frame { target = chest(0), screen = { place, 0.6 }, dead_zone = { zone, 1 }, lag = 0 }
local staged = camera.fixed { eye = EYE, fov = FOV, stages = { framing } }
local yours = camera.controller { step = step } { eye = EYE, fov = FOV }

local function box(cam)
  local function at(side, y) return diagram.on_picture(cam, place + side * zone / 2, y) end
  diagram.outline({ at(-1, 0.3), at(1, 0.3), at(1, 0.88), at(-1, 0.88) }, "white")
end
local function update() framing.target = chest(time()) end
local function draw()
  props.figure(chest(time()) - vec3(0, 1, 0), chest(time() + 0.01).x > chest(time()).x and -90 or 90)
end

props.village()
scene { camera = yours, update = update, draw = draw }
split {
  { title = "Right: the built-in stage.frame", camera = staged, color = "lightgreen", draw = box },
  { title = "Yours", camera = yours, color = "gold", draw = box },
}

submit { correction = correction }
