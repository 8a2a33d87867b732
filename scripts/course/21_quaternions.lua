local trials = require("trials")
local number = trials.number

trials.expect("Even speed, the short way", function(submitted, index)
  local cosine, t = index % 10 == 0 and (index % 20 == 0 and 1 or -1) or number(0.02, 0.98) * (-1) ^ index, number(0, 1)
  local p, q = submitted.weights(cosine, t)
  p, q = trials.typed(p, "number"), trials.typed(q, "number")
  -- In the plane that they span, a is (1, 0) and b is (cosine, sine).
  local got = vec3(p + q * cosine, q * math.sqrt(1 - cosine ^ 2), 0)
  local angle = t * math.acos(math.abs(cosine)) * (cosine < 0 and -1 or 1)
  local wanted = vec3(math.cos(angle), math.sin(angle), 0)
  if got:dot(wanted) < 0 then wanted = -wanted end -- That is the same rotation.
  trials.agree({ got.x, got.y }, { wanted.x, wanted.y }, 0.001, "p a + q b, along a and across it")
end)
