"""Writes the camera on each frame to report.json, and renders the frames that are named.

    blender --background [--python SCENE.py] --python blender_report.py -- [FILE.glb] [FRAME...]
"""

import json
import math
import os
import sys

import bpy
import numpy
from mathutils import Matrix

words = sys.argv[sys.argv.index("--") + 1 :]
scene = bpy.context.scene
if words[0].endswith(".glb"):
    numpy.bool = bool
    bpy.data.batch_remove(list(scene.objects))
    bpy.ops.import_scene.gltf(filepath=words.pop(0))
camera = next(item for item in scene.objects if item.type == "CAMERA")

frames = []
for frame in range(round(camera.animation_data.action.frame_range[1]) + 1):
    scene.frame_set(frame)
    eye, turn, _ = (Matrix.Rotation(-math.pi / 2, 4, "X") @ camera.matrix_world).decompose()
    rotation = [turn.x, turn.y, turn.z, turn.w]
    fov = math.degrees(camera.data.angle_y)
    frames.append({"eye": list(eye), "rotation": rotation, "fov": fov})
with open("report.json", "w") as file:
    json.dump({"frames": frames, "objects": len(scene.objects)}, file)

scene.render.engine = "CYCLES"
scene.cycles.samples = 8
scene.cycles.filter_width = 1
for frame in words:
    scene.frame_set(int(frame))
    scene.render.filepath = os.path.abspath(f"blender-{frame}.png")
    bpy.ops.render.render(write_still=True)
