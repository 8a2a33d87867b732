scene { camera = camera.path { points = { { 0, 1, 0 }, { 9, 3, 2 }, { 0, 1, 30 } }, speed = 1 } }
