local trials = require("trials")
local number = trials.number

trials.expect("Even speed, the short way", function(submitted, index)
  local cosine, t = index % 10 == 0 and (index % 20 == 0 and 1 or -1) or number(0.02, 0.98) * (-1) ^ index, number(0, 1)
  local p, q = submitted.weights(cosine, t)
  p, q = trials.typed(p, "number"), trials.typed(q, "number")
  trials.require(p == p and q == q, "got nan, wanted a number: is 0 divided by 0?")
  -- In the plane that they span, a is (1, 0) and b is (cosine, sine).
  local got = vec3(p + q * cosine, q * math.sqrt(1 - cosine ^ 2), 0)
  local angle = t * math.acos(math.abs(cosine)) * (cosine < 0 and -1 or 1)
  local wanted = vec3(math.cos(angle), math.sin(angle), 0)
  if math.min(got:distance(wanted), got:distance(-wanted)) <= 0.0015 then return end -- Both are one rotation.
  local seen = "for p a + q b, got length %.3f at %.1f degrees from a towards b, wanted length 1 at %.1f degrees"
  trials.require(false, seen:format(got:length(), math.deg(math.atan(got.y, got.x)), math.deg(angle)))
end)
