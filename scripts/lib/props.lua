--- Things for a camera to look at, each easy to recognise from any side and any way up.
---
---     require("props").village()
local props = {}

--- A level lawn with squares 2 m wide.
---@param size? number Its width in metres, a multiple of 4. Default 200.
function props.lawn(size)
  size = size or 200
  plane { size = size, texture = checker { squares = size / 2, color = "#8fab7c", other_color = "#87a375" } }
end

local roof = stamp(mesh, {
  vertices = {
    { -1.7, 0, 1.5 },
    { 1.7, 0, 1.5 },
    { 1.7, 0, -1.5 },
    { -1.7, 0, -1.5 },
    { 0, 1.3, 1.5 },
    { 0, 1.3, -1.5 },
  },
  faces = { { 1, 2, 5 }, { 2, 3, 6, 5 }, { 3, 4, 6 }, { 4, 1, 5, 6 }, { 4, 3, 2, 1 } },
  color = "#c8503c",
})

--- A house 3 m wide, with its door towards +z and a chimney on its right.
---@param on Point The middle of its floor.
---@param color? Color Of its walls.
function props.house(on, color)
  transform.push { at = on }
  cube { on = { 0, 0, 0 }, size = { 3, 2, 2.6 }, color = color or "#f6ead0" }
  cube { on = { -0.6, 0, 1.3 }, size = { 0.7, 1.4, 0.1 }, color = "#2f5fa8" }
  cube { on = { 0.65, 0.8, 1.3 }, size = { 0.8, 0.6, 0.1 }, color = "#ffd766" }
  cube { on = { 0.9, 2.2, -0.6 }, size = { 0.45, 1.3, 0.45 }, color = "#6b5b56" }
  roof(0, 2, 0)
  transform.pop()
end

--- A fir tree.
---@param on Point The foot of its trunk.
---@param height? number Default 3.
function props.tree(on, height)
  transform.push { at = on, scale = height or 3 }
  cylinder { on = { 0, 0, 0 }, radius = 0.05, height = 0.25, color = "#7a5636" }
  cone { on = { 0, 0.2, 0 }, radius = 0.27, height = 0.8, color = "#4a8a5a" }
  transform.pop()
end

--- A person 1.7 m tall, who faces -z at a yaw of 0.
---@param on Point Where they stand.
---@param yaw? number Default 0.
---@param color? Color Of their coat.
function props.figure(on, yaw, color)
  transform.push { at = on, rotation = { yaw = yaw or 0 } }
  cylinder { on = { 0, 0, 0 }, radius = 0.28, height = 1, color = color or "#f08a24" }
  sphere { at = { 0, 1, 0 }, radius = 0.28, color = color or "#f08a24" }
  sphere { at = { 0, 1.47, 0 }, radius = 0.23, color = "#ffe0bd" }
  cube { at = { 0, 1.51, -0.17 }, size = { 0.32, 0.09, 0.14 }, color = "#22262e" }
  transform.pop()
end

--- Stands a figure under the active camera's target, if that is a follow camera. Give it to `scene` as `draw`.
function props.figure_at_target()
  local cam = camera.active()
  -- From closer than this, the figure's head would fill the picture.
  if not tostring(cam):find("^camera.follow") or cam.eye:distance(cam.target) < 0.8 then return end
  local floor = raycast(cam.target, { 0, -1, 0 }, 1.6)
  props.figure(floor and floor.point or cam.target - vec3(0, 1.35, 0), cam.yaw)
end

--- A solid brick wall along z, 16 m long and 3.2 m high.
---@param on Point The middle of its foot.
function props.wall(on)
  local bricks = checker { squares = 30, color = "#cf8a5b", other_color = "#b9744a" }
  -- Most of it is below the ground, which keeps its bricks square.
  cube { on = vec3(0, -12.8, 0) + on, size = { 0.2, 16, 16 }, texture = bricks, solid = true }
end

--- A house at the origin and four trees, on a lawn.
---@param size? number The lawn's width. Default 16.
function props.garden(size)
  props.lawn(size or 16)
  props.house { 0, 0, 0 }
  props.tree({ -3.5, 0, -1 }, 4)
  props.tree({ -4.5, 0, 2 }, 2.5)
  props.tree({ 4, 0, -3 }, 3)
  props.tree({ 1, 0, -4.5 }, 3.5)
end

--- The garden on a wide lawn, ringed by more trees and houses.
function props.village()
  props.garden(200)
  for i = 1, 24 do
    local place = { 0, 0, -24 - 3 * (i % 3) }
    transform.push { rotation = { yaw = 15 * i } }
    if i % 5 == 2 then
      props.house(place, ({ "#bcd7f5", "#f7d98b", "#e9bcd8" })[i % 3 + 1])
    else
      props.tree(place, 4 + i % 5 / 2)
    end
    transform.pop()
  end
end

--- Two rows of trees that lead from the origin along -z, to a house.
function props.avenue()
  props.lawn()
  props.house { 0, 0, -12 }
  for z = 0, -12, -3 do
    props.tree({ -2.8, 0, z }, 2.5)
    props.tree({ 2.8, 0, z }, 2.5)
  end
end

return props
