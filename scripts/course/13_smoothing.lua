local trials = require("trials")
local number = trials.number

marking { withhold = { "damp", "damp_angle" } }

trials.expect("Half is left after a half-life, at any rate", function(submitted, index)
  local gap, half_life, frames = number(-9, 9), number(0.05, 1), index % 5 + 1
  local dt = index <= 5 and half_life / frames or number(0, 30) / 100
  local tolerance = 1e-4 + 0.002 * math.abs(gap) -- Enough for ln 2 written as 0.69.
  trials.agree(submitted.remaining(gap, half_life, dt), gap * 0.5 ^ (dt / half_life), tolerance)
end)
