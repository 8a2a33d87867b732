-- Marks the assignment on the camera's matrices, out of 20. Keep this file from the students.
local trials = require("trials")
local number, point = trials.number, trials.point

trials.seed = 1 -- Choose your own, and another each year.

marking {
  title = "The camera's matrices",
  tests = {},
  -- Each of these would give an answer away.
  withhold = {
    "mat4.look_at",
    "mat4.perspective",
    "mat4.frustum",
    "mat4.orthographic",
    "quat.looking",
    "Camera:look_at",
    "Camera:view_matrix",
    "Camera:projection_matrix",
    "Camera:project",
    "Camera:ray",
  },
}

local function any_view(up)
  local eye = point(20)
  while true do
    local target = point(20)
    if (target - eye):normalized():cross(up:normalized()):length() > 0.2 then return eye, target, up end
  end
end

local function any_lens(least, most)
  local near = number(0.1, 3)
  return number(least, most), number(0.4, 3), near, near + number(1, 60)
end

local function look_at_case(name, points, any_up)
  trials.expect(name, function(submitted)
    local eye, target, up = any_view(any_up())
    trials.agree(submitted.look_at(eye, target, up), mat4.look_at(eye, target, up))
  end, { points = points })
end

look_at_case("look_at, with y up", 4, function() return vec3(0, 1, 0) end)
look_at_case("look_at, with any up", 2, function() return point(1) + vec3(0, 0, 2) end)

-- A projection is judged by where it sends points, so that its x and y can earn marks without its depth.
local function projection_case(name, points, kind, least, most, judge)
  trials.expect(name, function(submitted)
    local size, aspect, near, far = any_lens(least, most)
    local got = trials.typed(submitted[kind](size, aspect, near, far), "mat4")
    local wanted = mat4[kind](size, aspect, near, far)
    for _, depth in ipairs { near, far, lerp(near, far, 0.3) } do
      local at = vec3(number(-5, 5), number(-5, 5), -depth)
      local what = ("the point (%g, %g, %g)"):format(at.x, at.y, at.z)
      trials.require(select(4, got:transform(at)) > 0, ("for %s, w is not above 0"):format(what))
      judge(got * at, wanted * at, what)
    end
  end, { points = points })
end

local function same_place(got, wanted, what)
  trials.agree({ got.x, got.y }, { wanted.x, wanted.y }, 0.001, "x and y in NDC of " .. what)
end

local function same_depth(got, wanted, what) trials.agree(got.z, wanted.z, 0.001, "z in NDC of " .. what) end

projection_case("perspective: x and y", 4, "perspective", 15, 130, same_place)
projection_case("perspective: depth", 3, "perspective", 15, 130, same_depth)
projection_case("orthographic: x and y", 2, "orthographic", 1, 30, same_place)
projection_case("orthographic: depth", 1, "orthographic", 1, 30, same_depth)

-- Calls to_pixel for a point at that depth. Returns what it gave, and the right pixel.
local function try_to_pixel(submitted, depth, index)
  local view = mat4.look_at(any_view(vec3(0, 1, 0)))
  local width, height = math.random(200, 2000), math.random(200, 2000)
  local lens = (depth > 0 and index % 4 == 0) and mat4.orthographic or mat4.perspective
  local projection = lens(number(30, 90), width / height, 0.1, 100)
  local seen = vec3(number(-3, 3), number(-3, 3), -depth)
  local ndc = projection * seen
  local got = { submitted.to_pixel(view:inverse() * seen, view, projection, width, height) }
  return got, { (ndc.x + 1) * width / 2, (1 - ndc.y) * height / 2 }
end

trials.expect("to_pixel, in front of the camera", function(submitted, index)
  local got, wanted = try_to_pixel(submitted, number(2, 40), index)
  trials.agree(got, wanted, 0.1)
end, { points = 3 })

-- Points in front are mixed in, or a function that returns nothing would pass.
trials.expect("to_pixel knows what is behind the camera", function(submitted, index)
  local depth = number(1, 40) * (math.random(2) == 1 and 1 or -1)
  local got, wanted = try_to_pixel(submitted, depth, index)
  if depth < 0 then
    trials.require(got[1] == nil, "got a pixel for a point behind the camera, wanted nil")
  else
    trials.agree(got, wanted, 0.1)
  end
end, { points = 1 })
