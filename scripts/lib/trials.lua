--- Marks submitted functions on many seeded inputs, and reports the first call that goes wrong.
---
---     local trials = require("trials")
---     trials.expect("It doubles", function(submitted)
---       local x = trials.number(-5, 5)
---       trials.agree(submitted.double(x), 2 * x)
---     end)
local trials = {}

--- Decides the inputs. A marker's file may set its own before it is used on a new class.
trials.seed = 1

local agree = require("agree")

--- A value as Lua source, so that a student can paste the failing call into `print`.
local function source_of(value)
  if type(value) == "number" then return ("%.6g"):format(value) end
  if type(value) ~= "table" then return (tostring(value):gsub("%s+", " ")) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (type(key) == "string" and key .. " = " or "") .. source_of(item)
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

--- A random number with two decimals, which is short to show.
---@param low number
---@param high number
---@return number
function trials.number(low, high) return math.random(math.ceil(100 * low), math.floor(100 * high)) / 100 end

--- A random point, with each coordinate within `reach` of 0.
---@param reach number
---@return vec3
function trials.point(reach)
  return vec3(trials.number(-reach, reach), trials.number(-reach, reach), trials.number(-reach, reach))
end

--- Fails the trial unless `holds`.
---@param holds any
---@param complaint string What was got and what was wanted.
function trials.require(holds, complaint)
  if not holds then error({ complaint = complaint }) end
end

local function agree_matrices(got, wanted, tolerance)
  trials.typed(got, "mat4")
  for row = 1, 4 do
    for column = 1, 4 do
      local passed, seen = agree(got:get(row, column), wanted:get(row, column), tolerance)
      if not passed then return false, ("in row %d, column %d, %s"):format(row, column, seen) end
    end
  end
  return true, ""
end

--- Fails the trial unless the values agree, as for the `agree` module. Matrices agree if each entry does.
---@param got any
---@param wanted number|mat4|vec3|(number|vec3)[]
---@param tolerance? number Default 0.001.
---@param what? string What was measured, if that is not the call's result.
function trials.agree(got, wanted, tolerance, what)
  local compare = tostring(wanted):find("^mat4") and agree_matrices or agree
  local passed, seen = compare(got, wanted, tolerance)
  trials.require(passed, what and ("for %s, %s"):format(what, seen) or seen)
end

--- Fails the trial unless `got` is of a type, such as "number", "vec3" or "mat4". Returns it.
---@param got any
---@param kind string
---@return any
function trials.typed(got, kind)
  local found = type(got) == "userdata" and tostring(got):match("^%w+") or type(got)
  trials.require(found == kind, ("got %s, wanted a %s"):format(source_of(got), kind))
  return got
end

---@class TrialOptions
---@field count? integer How many trials. Default 100.
---@field points? number What the case is worth. Default 1.
---@field partial? boolean Whether it earns the share of its trials that pass. By default it needs them all.

--- Declares a case that passes if every trial does.
---@param name string
---@param trial fun(submitted: table<string, function>, index: integer) Makes one input, and judges the answer to it.
---@param options? TrialOptions|integer A number is their `count`.
function trials.expect(name, trial, options)
  local given = type(options) == "table" and options or { count = options }
  local count = given.count or 100
  local function check(_, _, submitted)
    local called, arguments = "", {}
    local function watch(_, key)
      return function(...)
        called, arguments = key, { ... }
        return submitted[key](...)
      end
    end
    local watched = setmetatable({}, { __index = watch })
    local right, first_fault = 0, nil
    for index = 1, count do
      if index == 1 or given.partial then math.randomseed(trials.seed, index - 1) end
      local passed, failure = pcall(trial, watched, index)
      if passed then
        right = right + 1
      elseif not first_fault then
        local complaint = type(failure) == "table" and failure.complaint or tostring(failure)
        first_fault = ("%s(%s): %s"):format(called, source_of(arguments):sub(3, -3), complaint)
        if not given.partial then return false, first_fault end
      end
    end
    if first_fault then return right / count, ("right on %d of %d inputs; %s"):format(right, count, first_fault) end
    return true, ("right on %d inputs"):format(count)
  end
  expect { name, time = 0, points = given.points, check = check }
end

return trials
