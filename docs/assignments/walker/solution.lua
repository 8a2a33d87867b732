-- A solution to the assignment on a walking camera.

local function step(cam, cmd, dt)
  cam.yaw = cam.yaw + cmd.yaw
  cam.pitch = clamp(cam.pitch + cmd.pitch, -cam.pitch_limit, cam.pitch_limit)

  local ahead = vec3(0, 1, 0):cross(cam.right)
  local speed = cam.speed * (cmd.run and cam.run_factor or 1)
  local wanted = (ahead * cmd.forward + cam.right * cmd.right) * speed
  cam.velocity = damp(cam.velocity, wanted, cam.half_life, dt)
  cam.eye = cam.eye + cam.velocity * dt
end

local walker = camera.controller {
  name = "walker",
  params = {
    speed = { 3, min = 0, max = 12, unit = "m/s", doc = "How fast it walks." },
    run_factor = { 2, min = 1, max = 5, doc = "How many times faster it goes with Shift held." },
    half_life = { 0.1, min = 0, max = 1, unit = "s", doc = "How long it takes to get half way to a new velocity." },
    pitch_limit = { 80, min = 10, max = 89, unit = "degrees", doc = "How far it can look up or down." },
  },
  state = { velocity = vec3() },
  step = step,
}

require("props").village()
scene { camera = walker { eye = { 0, 1.7, 12 } } }
