local trials = require("trials")
local number = trials.number
local AXES = { vec3(0, 1, 0), vec3(1, 0, 0), vec3(0, 0, 1) }

marking { withhold = { "mat4.look_at", "quat.looking", "Camera:look_at" } }

trials.expect("Three axes, wherever it looks", function(submitted, index)
  local eye, target, hint = trials.point(9), trials.point(9), trials.point(1)
  local is_along_hint = index % 2 == 1
  if is_along_hint then
    hint = AXES[index % 3 + 1] * (index % 5 < 3 and 1 or -1)
    eye = target + hint * (number(1, 9) * (index % 7 < 4 and 1 or -1))
  end
  local right, up, forward = submitted.look_at(eye, target, hint)
  trials.agree(forward, (target - eye):normalized(), 0.001, "forward")
  trials.agree(trials.typed(right, "vec3"):length(), 1, 0.001, "the length of right")
  trials.agree(right:dot(forward), 0, 0.001, "right · forward")
  trials.agree(up, right:cross(forward), 0.001, "up")
  if not is_along_hint then trials.agree(right, forward:cross(hint):normalized(), 0.001, "right") end
end)
