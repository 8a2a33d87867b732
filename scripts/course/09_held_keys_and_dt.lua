local trials = require("trials")
local number = trials.number

trials.expect("The same pace at any frame rate", function(submitted)
  local speed, turn_speed, dt = number(0.5, 9), number(20, 200), number(0.4, 20) / 100
  trials.agree({ submitted.advance(speed, turn_speed, dt) }, { speed * dt, turn_speed * dt }, 1e-5)
end)
