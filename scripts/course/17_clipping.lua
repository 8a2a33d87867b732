local trials = require("trials")
local number = trials.number

trials.expect("The line ends on the near plane", function(submitted)
  local near = number(0.5, 2)
  local lens = mat4.perspective(number(40, 90), 1.5, near, number(5, 50))
  local function to_clip(point)
    local x, y, z, w = lens:transform(point)
    return { x = x, y = y, z = z, w = w }
  end
  local crossing, along = vec3(number(-2, 2), number(-2, 2), -near), vec3(number(-1, 1), number(-1, 1), -1)
  local inside, outside = to_clip(crossing + along * number(0.1, 9)), to_clip(crossing - along * number(0.1, 9))
  local got = trials.typed(submitted.cut(inside, outside), "table")
  trials.agree(
    { got.x or false, got.y or false, got.z or false, got.w or false },
    { lens:transform(crossing) },
    0.001,
    "x, y, z and w"
  )
end)
