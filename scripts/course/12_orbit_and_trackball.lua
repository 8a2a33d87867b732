local trials = require("trials")
local number = trials.number

trials.expect("Each notch takes a tenth off", function(submitted, index)
  local distance, notches = number(1, 40), index <= 2 and 2 - index or number(-6, 6)
  trials.agree(submitted.zoomed(distance, notches), distance * 0.9 ^ notches)
end)
