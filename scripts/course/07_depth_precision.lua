local trials = require("trials")
local number = trials.number

trials.expect("One step is as long as the gap", function(submitted)
  local z, gap = number(50, 3000), number(0.01, 0.2)
  local far = z + number(1, 3000)
  local near = trials.typed(submitted.near_for(z, gap, far), "number")
  trials.agree(1000 * z * z * (1 / near - 1 / far) / 2 ^ 24, 1000 * gap, gap, "the step in mm")
end)
