local trials = require("trials")
local number = trials.number

trials.expect("Near things slide farther than far ones", function(submitted)
  local step, depth, glass = number(-2, 2), number(1, 40), number(0.2, 1)
  trials.agree(submitted.slide(step, depth, glass), -step * glass / depth, 1e-5)
end)
