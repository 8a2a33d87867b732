local trials = require("trials")
local number = trials.number

trials.expect("Depth from 1 to 0, and z up to y up", function(submitted)
  local near, far = number(0.05, 5), number(6, 200)
  local a, b = submitted.reversed(near, far)
  a, b = trials.typed(a, "number"), trials.typed(b, "number")
  trials.agree({ b / near - a, b / far - a }, { 1, 0 }, 1e-5, "z / w at near and far")
  local point = trials.point(9)
  trials.agree(submitted.from_z_up(point), quat.axis_angle({ 1, 0, 0 }, -90) * point)
end)
