local trials = require("trials")
local number = trials.number

trials.expect("It stops at the limit, and knows where it looks", function(submitted)
  local limit = number(10, 89)
  local yaw, pitch, dyaw, dpitch = number(-180, 180), number(-limit, limit), number(-90, 90), number(-90, 90)
  local new_yaw, new_pitch = submitted.turn(yaw, pitch, dyaw, dpitch, limit)
  trials.agree(wrap_angle(trials.typed(new_yaw, "number") - yaw), dyaw, 0.001, "the change of yaw")
  trials.agree(new_pitch, clamp(pitch + dpitch, -limit, limit), 0.001, "the pitch")
  trials.agree(submitted.direction(yaw, pitch), quat.angles(yaw, pitch) * vec3(0, 0, -1))
end)
