local trials = require("trials")
local number = trials.number

trials.expect("Level, and never upside down", function(submitted)
  local limit = number(30, 89)
  local yaw, pitch, dyaw, dpitch = number(-180, 180), number(-limit, limit), number(-90, 90), number(-90, 90)
  local got = trials.typed(submitted.frame(quat.angles(yaw, pitch), dyaw, dpitch, limit), "quat")
  local wanted = quat.angles(yaw + dyaw, clamp(pitch + dpitch, -limit, limit))
  if got:angle(wanted) > 0.01 then trials.agree({ got:angles() }, { wanted:angles() }, 0, "yaw, pitch and roll") end
end)
