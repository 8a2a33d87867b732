scene { camera = camera.orbit { smoothing = 1 } }
