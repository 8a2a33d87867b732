local trials = require("trials")
local number = trials.number

trials.expect("It moves just enough, and only when it must", function(submitted)
  local seen, wanted, zone, span = number(-0.2, 1.2), number(0.2, 0.8), number(0, 0.6), number(2, 30)
  local nearest = clamp(seen, wanted - zone / 2, wanted + zone / 2)
  trials.agree(submitted.correction(seen, wanted, zone, span), (seen - nearest) * span)
end)
