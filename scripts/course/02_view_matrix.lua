local trials = require("trials")
local number = trials.number

trials.expect("The view undoes the pose", function(submitted)
  local cam = { eye = trials.point(9), yaw = number(-180, 180), pitch = number(-89, 89), roll = number(-180, 180) }
  local view, point = trials.typed(submitted.view(cam), "mat4"), trials.point(5)
  local pose = mat4.pose(cam.eye, quat.angles(cam.yaw, cam.pitch, cam.roll))
  trials.agree(view * (pose * point), point, 0.001, "view × pose × a point")
end)
