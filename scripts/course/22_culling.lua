local trials = require("trials")
local number = trials.number
local DISTANCES = { 3, -3, 0.5, -0.5, -0.97, -1.03, 1.03 } -- Of the centre inside the plane, in radii.

trials.expect("Only a sphere that is wholly outside is culled", function(submitted, index)
  local normal, center, radius = trials.point(3) * number(0.1, 2), trials.point(9), number(0.2, 3)
  local distance = radius * DISTANCES[index % #DISTANCES + 1]
  local offset = distance * normal:length() - normal:dot(center)
  local got, wanted = submitted.is_culled(normal, offset, center, radius), distance < -radius
  trials.require((got or false) == wanted, ("got %s, wanted %s"):format(got, wanted))
end)
