note [[
# Assignment: a walking camera
Write `step` at the top of this file, as the handout describes. Until you do, the camera stands still.
Try: WASD, Shift and a drag. The panel (Tab) has a slider for each of the `params`.
]]
-- luacheck: no unused args

-- Moves the camera through one frame that lasts `dt` seconds.
local function step(cam, cmd, dt) end

local walker = camera.controller {
  name = "walker",
  params = {
    speed = { 3, min = 0, max = 12, unit = "m/s", doc = "How fast it walks." },
    run_factor = { 2, min = 1, max = 5, doc = "How many times faster it goes with Shift held." },
    half_life = { 0.1, min = 0, max = 1, unit = "s", doc = "How long it takes to get half way to a new velocity." },
    pitch_limit = { 80, min = 10, max = 89, unit = "degrees", doc = "How far it can look up or down." },
  },
  state = { velocity = vec3() },
  step = step,
}

require("props").village()
scene { camera = walker { eye = { 0, 1.7, 12 } } }
