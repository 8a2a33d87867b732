--- Options tables for modules written in Lua, checked as the built-in functions check theirs.
local options = {}

---@param defaults table<string, any>
---@param optional string[]
---@return string
local function list_names(defaults, optional)
  local names = { table.unpack(optional) }
  for name in pairs(defaults) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, ", ")
end

--- Fills a table of defaults with what a caller gave. An unknown name, or a value of another type
--- than its default, is an error on that caller's line.
---@param owner string The function's name, for messages.
---@param given table? What its caller passed.
---@param defaults table<string, any> It is changed and returned.
---@param optional? string[] More names, which have no default and may hold anything.
---@return table<string, any>
function options.with_defaults(owner, given, defaults, optional)
  if given ~= nil and type(given) ~= "table" then
    error(("%s wants a table of options, got a %s"):format(owner, type(given)), 3)
  end
  given, optional = given or {}, optional or {}
  local is_optional = {}
  for _, name in ipairs(optional) do
    is_optional[name] = true
  end
  for name, value in pairs(given) do
    local default = defaults[name]
    if default == nil and not is_optional[name] then
      error(("%s has no option '%s'; it has %s"):format(owner, name, list_names(defaults, optional)), 3)
    elseif default ~= nil and (type(value) ~= type(default) or value ~= value) then
      local got = value ~= value and "NaN" or "a " .. type(value)
      error(("'%s' wants a %s, got %s"):format(name, type(default), got), 3)
    end
  end
  for name, value in pairs(given) do
    defaults[name] = value
  end
  return defaults
end

return options
