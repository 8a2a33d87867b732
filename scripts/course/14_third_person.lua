local trials = require("trials")
local number = trials.number

trials.expect("The leash pulls only when it is taut", function(submitted, index)
  local chest, length = trials.point(9), number(0.5, 4)
  local offset = index == 50 and vec3() or trials.point(3)
  local wanted = chest + offset:normalized() * math.min(offset:length(), length)
  trials.agree(submitted.leashed(chest + offset, chest, length), wanted)
end)
