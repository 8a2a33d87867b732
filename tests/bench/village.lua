-- The lessons' village in the sun, seen from inside while the camera turns.
local cam = camera.fixed { eye = { 0, 1.7, 12 }, fov = 50 }
scene { camera = cam, update = function() cam.yaw = 180 * time() end }
require("props").village()
