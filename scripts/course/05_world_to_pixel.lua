local trials = require("trials")
local number = trials.number

trials.expect("The ray stops at the ground", function(submitted, index)
  local origin = vec3(number(-9, 9), number(0.5, 9), number(-9, 9))
  local spot = vec3(number(-30, 30), 0, number(-30, 30))
  local direction = (spot - origin):normalized()
  trials.agree(submitted.on_ground(origin, direction), spot)
  local missed = submitted.on_ground(origin, index % 2 == 0 and direction:flatten():normalized() or -direction)
  trials.require(not missed, ("got %s, wanted nil"):format(missed))
end)
