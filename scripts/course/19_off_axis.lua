local trials = require("trials")
local number = trials.number

trials.expect("The frustum passes through the frame", function(submitted)
  local eye, near = vec3(number(-4, 4), number(-4, 4), number(1, 9)), number(0.1, 0.9)
  local half = vec3(number(0.2, 3), number(0.2, 3), 0)
  local low, high = (-half - eye) * (near / eye.z), (half - eye) * (near / eye.z)
  trials.agree({ submitted.window(eye, half.x, half.y, near) }, { low.x, high.x, low.y, high.y }, 1e-4)
end)
