scene { camera = camera.follow { smoothing = 1, lag = 0.5, dead_zone = 0.1, look_ahead = 0.3 } }
