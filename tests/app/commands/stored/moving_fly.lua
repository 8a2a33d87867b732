scene { camera = camera.fly { smoothing = 1, level = false } }
