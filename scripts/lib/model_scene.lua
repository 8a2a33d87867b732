--- The scene that shows a model which is opened with no scene file: `vantage level.glb`.
local props = require("props")

local UPRIGHT = { y = quat.angles(0), z = quat.angles(0, -90) }
local OVERVIEW = "overview"
local MOST_VIEWS = 255

---@class ModelPlacing
---@field scale number
---@field up string
---@field middle? vec3 Of the model's box.
---@field radius? number Of the sphere around that box.

--- The way that the panel says to place the model, and how large it then is. A camera whose start
--- changes goes back to it, so the size is kept, and a new export leaves the camera where it is.
---@param info ModelInfo
---@return ModelPlacing
local function placing(info)
  local scale = tune("scale", 1, {
    min = 0.001,
    max = 1000,
    logarithmic = true,
    doc = "Metres to one of the file's units: 0.01 for centimetres.",
  })
  local up = tune("up", "y", { choices = { "y", "z" }, doc = "Which of the file's axes points up." })
  local kept = keep("placing", {}) --[[@as ModelPlacing]]
  local radius = info.min and (info.max - info.min):length() / 2 * scale or 1
  radius = math.min(math.max(radius, 1e-4), 1e8)
  local resized = not kept.radius or math.abs(math.log(radius / kept.radius, 10)) > 1
  if resized or kept.scale ~= scale or kept.up ~= up then
    kept.scale, kept.up, kept.radius = scale, up, radius
    kept.middle = info.min and UPRIGHT[up] * ((info.min + info.max) * (scale / 2)) or vec3(0, 0, 0)
  end
  return kept
end

--- The file's camera that the panel says to look through, if any.
---@param info ModelInfo
---@return ModelCamera?
local function chosen_view(info)
  local by_label, labels = {}, {}
  for name, view in pairs(info.cameras) do
    local label = name:sub(1, (#name > 64 and utf8.offset(name, 0, 65) or 65) - 1)
    if label ~= OVERVIEW and not by_label[label] and #labels < MOST_VIEWS then
      by_label[label], labels[#labels + 1] = view, label
    end
  end
  if #labels == 0 then return nil end
  table.sort(labels)
  table.insert(labels, 1, OVERVIEW)
  return by_label[tune("view", OVERVIEW, { choices = labels, doc = "One of the file's cameras." })]
end

---@param place ModelPlacing
---@return Camera
local function overview(place)
  return camera.orbit {
    target = place.middle,
    distance = 2.05 * place.radius,
    min_distance = math.max(math.min(place.radius / 100, 0.25), 1e-4),
    max_distance = math.min(math.max(100 * place.radius, 10), 1e9),
    yaw = 30,
    pitch = -25,
    smoothing = 0.04,
    pick_target = true,
  }
end

---@param view ModelCamera
---@param place ModelPlacing
---@return Camera
local function look_through(view, place)
  local eye = UPRIGHT[place.up] * (view.at * place.scale)
  local yaw, pitch, roll = (UPRIGHT[place.up] * view.rotation):angles()
  local far = math.min(2 * (place.radius + (eye - place.middle):length()) + 1, 1e9)
  return camera.fly {
    eye = eye,
    yaw = yaw,
    pitch = pitch,
    roll = roll,
    min_pitch = math.min(pitch, -89),
    max_pitch = math.max(pitch, 89),
    projection = view.fov and "perspective" or "orthographic",
    fov = view.fov,
    ortho_height = view.ortho_height and math.max(view.ortho_height * place.scale, 0.001),
    near = math.min(math.max(view.near * place.scale, far * 1e-5, 1e-3), far / 2),
    far = far,
    speed = math.min(place.radius / 2, 8),
  }
end

--- The camera of a survey, whose takes say in their state where it stands.
---@param place ModelPlacing
---@return Camera?
local function on_foot(place)
  local feet = keep("on_foot", {})
  if not feet.yaw then return nil end
  return camera.follow {
    target = { feet.x, feet.y + 1.35, feet.z },
    yaw = feet.yaw,
    pitch = -12,
    distance = 4,
    step_height = 0.5,
    far = math.min(math.max(4 * place.radius, 1000), 1e9),
  }
end

--- Declares the whole scene.
---@param file string
return function(file)
  local info = model_info(file)
  local view, place = chosen_view(info), placing(info)
  model { file, scale = place.scale, up = place.up, solid = true }
  scene {
    camera = on_foot(place) or view and look_through(view, place) or overview(place),
    -- The lamp at the camera tells walls apart indoors, and the dim sky sets off a white model.
    light = { light.sun { direction = { 0.5, -0.8, -0.45 }, intensity = 0.8 }, light.at_camera { intensity = 0.2 } },
    background = sky { top = "#4f7fb8", horizon = "#8fa3b8" },
    draw = props.figure_at_target,
  }
end
