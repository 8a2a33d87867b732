local trials = require("trials")
local number = trials.number
local DEEPER = { -3, 3, 0, 0.9, 1.1, -0.5 } -- Than what is stored, in biases.

trials.expect("A point is found in the map, and compared", function(submitted, index)
  local ndc, size = trials.point(0.99) + vec3(0.0003, 0.0003, 0), math.random(8, 64) -- Never on a texel's edge.
  local unit = (ndc + vec3(1, 1, 1)) / 2
  trials.agree({ submitted.lookup(ndc, size) }, { math.ceil(unit.x * size), math.ceil(unit.y * size), unit.z })
  local stored, bias, deeper = number(0.3, 0.7), number(0.01, 0.08), DEEPER[index % #DEEPER + 1]
  local got = submitted.is_shadowed(stored + deeper * bias, stored, bias)
  trials.require((got or false) == (deeper > 1), ("got %s, wanted %s"):format(got, deeper > 1))
end)
