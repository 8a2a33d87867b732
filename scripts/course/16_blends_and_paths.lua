local trials = require("trials")
local STEPS = 250
local HARDEST = 40 -- The acceleration of common easing curves peaks between 4 and 20.

marking { withhold = { "ease" } }

trials.expect("From rest to rest, with no jolt", function(submitted, index)
  local function at(step) -- Before the blend and after it, the camera is at rest.
    if step < 0 or step > STEPS then return step < 0 and 0 or 1 end
    return trials.typed(submitted.eased(step / STEPS), "number")
  end
  local step = index - 1
  local before, after, here = at(step - 1), at(step + 1), at(step)
  local push = math.abs(after - 2 * here + before) * STEPS ^ 2
  if step % STEPS == 0 then
    trials.agree(here, step / STEPS, 1e-5)
    local fault = step == 0 and "already moving at the start" or "still moving at the end"
    trials.require(push <= HARDEST, ("%s: got a speed of %.2g, wanted 0"):format(fault, (after - before) * STEPS))
  end
  trials.require(here >= before - 1e-9, ("got a step back of %.3g, wanted it never to go back"):format(before - here))
  trials.require(push <= HARDEST, ("got an acceleration of %g, wanted at most %d"):format(math.ceil(push), HARDEST))
end, STEPS + 1)
