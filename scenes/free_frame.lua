-- A camera that is just three axes. A drag turns it about its own x and y, so the same drag does the
-- same thing on screen whichever way up you are. Drag in circles, and watch the horizon tilt.
-- To turn an object in front of you in the same way, see examples/trackball.lua.
scene {
  title = "Free frame",
  camera = camera.fly {
    eye = { 0, 2, 8 },
    level = false, -- true forbids head tilt: the camera's x axis stays horizontal.
    speed = 3,
    smoothing = 0, -- Try 0.15, and the speed ramps up and down.
    sensitivity = 0.5729578, -- Degrees a pixel: 0.01 radians.
  },
}

plane { size = 60, color = { 0.6, 0.6, 0.6 }, lit = false }
grid { size = 60, spacing = 1, color = { 0, 0, 0, 0.4 } }
