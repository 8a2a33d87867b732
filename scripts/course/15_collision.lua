local trials = require("trials")
local number = trials.number

trials.expect("The sphere just holds the near plane", function(submitted)
  local near, fov, aspect = number(0.05, 1), number(20, 120), number(0.4, 3)
  local corner = mat4.perspective(fov, aspect, near, 10):inverse() * vec3(1, 1, -1)
  trials.agree(submitted.radius_for(near, fov, aspect), corner:length())
end)
