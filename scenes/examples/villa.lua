-- A level from a glTF file. Walk round the fountain, up the stair on the right and into the house.
-- Keys 1, 2 and 3 switch between your own camera and the two that the file has.
local props = require("props")

model { "villa.glb", solid = true }
plane { at = { 0, -0.08, 0 }, size = 600, color = "#93ad6a", solid = true }

local level = model_info("villa.glb")
local hero = character { at = level.nodes.start.at, jump_height = 0.9 }

--- One of the file's cameras, which stays where it was put.
---@param name string
local function view(name)
  local placed = level.cameras[name]
  local yaw, pitch = placed.rotation:angles()
  return camera.fixed { eye = placed.at, yaw = yaw, pitch = pitch, fov = placed.fov }
end

local cameras = {
  camera.follow { target = hero, distance = 6, yaw = 14, pitch = -6, offset = { 0, 0.7, 0 }, lag = 0.08 },
  view("terrace view"),
  view("aerial view"),
}

scene {
  title = "Villa",
  camera = cameras[1],
  light = light.sun { direction = { 0.62, -0.66, -0.42 }, intensity = 1.15 },
  fog = { near = 60, far = 260 },
  update = function()
    for key, chosen in ipairs(cameras) do
      if input.pressed(tostring(key)) then camera.use(chosen, 1) end
    end
  end,
  draw = function() props.figure(hero.at, hero.yaw) end,
}
