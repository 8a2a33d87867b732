local trials = require("trials")
local number = trials.number

trials.expect("The subject keeps its size", function(submitted)
  local fov, distance, new_distance = number(10, 100), number(2, 30), number(2, 30)
  local half_height = distance * math.tan(math.rad(fov) / 2)
  trials.agree(
    submitted.fov_to_hold(fov, distance, new_distance),
    2 * math.deg(math.atan(half_height, new_distance)),
    0.01
  )
end)
