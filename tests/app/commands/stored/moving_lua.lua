local drifter = camera.controller {
  step = function(cam, cmd, dt)
    cam.yaw = cam.yaw + cmd.yaw
    cam.eye = cam.eye + cam.forward * (cmd.forward * dt)
  end,
}

scene { camera = drifter { smoothing = 1 } }
