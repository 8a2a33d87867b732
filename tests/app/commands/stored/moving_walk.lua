scene { camera = camera.walk { smoothing = 1 } }
