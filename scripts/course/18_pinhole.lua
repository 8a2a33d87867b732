local trials = require("trials")
local number = trials.number

trials.expect("The intrinsics of any lens", function(submitted)
  local focal_length, sensor, shift_x, shift_y = number(10, 200), number(5, 60), number(-0.5, 0.5), number(-0.5, 0.5)
  local width, height = math.random(300, 4000), math.random(300, 3000)
  local fx, fy, cx, cy = submitted.intrinsics(focal_length, sensor, shift_x, shift_y, width, height)
  local focal = focal_length / sensor * height
  trials.agree({ fx, fy }, { focal, focal }, 0.01, "fx and fy")
  -- OpenCV counts from the middle of the first pixel, which is half a pixel from its corner. Either will do.
  trials.agree({ cx, cy }, { width * (0.5 - shift_x), height * (0.5 + shift_y) }, 0.51, "cx and cy")
end)
