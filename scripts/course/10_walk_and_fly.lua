local trials = require("trials")
local number = trials.number

trials.expect("Level, and at one speed", function(submitted, index)
  local yaw, pitch = number(-180, 180), index % 4 == 0 and 90 * (index % 8 == 0 and 1 or -1) or number(-89, 89)
  local f, r, speed = math.random(-1, 1), math.random(-1, 1), number(0.5, 5)
  local turn = quat.angles(yaw, pitch)
  local cam = { forward = turn * vec3(0, 0, -1), right = turn * vec3(1, 0, 0), up = turn * vec3(0, 1, 0) }
  cam.yaw, cam.pitch, cam.roll = yaw, pitch, 0
  if math.abs(pitch) == 90 then cam.forward = vec3(0, pitch / 90, 0) end -- Rounding would leave it a heading.
  trials.agree(submitted.walk(cam, f, r, speed), quat.angles(yaw) * vec3(r, 0, -f):normalized() * speed)
end)
