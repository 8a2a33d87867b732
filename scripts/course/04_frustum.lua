local trials = require("trials")
local number = trials.number

trials.expect("The frustum's size at any depth", function(submitted)
  local fov, aspect, depth = number(10, 140), number(0.4, 3), number(0.1, 30)
  local lens = mat4.perspective(fov, aspect, 1, 2)
  trials.agree({ submitted.half_size(fov, aspect, depth) }, { depth / lens:get(1, 1), depth / lens:get(2, 2) })
end)
