"""Opens a scene from Vantage in Blender, with its camera ready to render.

    blender --python THIS_FILE.py

Blender's glTF importer brings the shapes and the camera's poses. This adds what the importer
leaves out: the changing lens, the picture's size, the frame rate, the background and the lights.
In Blender's text editor, Run Script does the same. It makes a new scene, and changes no other.
"""

import base64
import json
import math
import os
import tempfile

import bpy
import numpy
from mathutils import Vector

GLB = base64.b64decode("GLB_AS_BASE64")

# Vantage's point lights do not fade as real ones do. Blender's match them at this many metres.
POINT_LIGHT_DISTANCE = 4


def import_glb(scene):
    """Imports the shapes and the camera into the active scene, and returns the camera."""
    if "bool" not in vars(numpy):
        numpy.bool = bool  # Blender 3.4's importer needs this name, which NumPy 1.24 lacks.
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "scene.glb")
        with open(path, "wb") as file:
            file.write(GLB)
        bpy.ops.import_scene.gltf(filepath=path)
    return next(item for item in scene.objects if item.type == "CAMERA")


def read_extras():
    """The camera's extras, from the JSON chunk that follows the file's 20 bytes of headers."""
    size = int.from_bytes(GLB[12:16], "little")
    return json.loads(GLB[20 : 20 + size])["cameras"][0]["extras"]["vantage"]


def animate(camera, name, frames, values):
    """Gives a property of the camera its value, or a key on each frame if it has several."""
    setattr(camera, name, values[0])
    if len(values) > 1:
        for frame, value in zip(frames, values):
            setattr(camera, name, value)
            camera.keyframe_insert(name, frame=frame)


def set_lens(camera, keys, fps, aspect):
    frames = [time * fps for time in keys["time"]]
    camera.sensor_fit = "VERTICAL"  # So Blender measures the scale and both shifts by the height.
    camera.lens_unit = "MILLIMETERS"
    camera.sensor_height = 24
    for name, values in {
        "type": ["ORTHO" if parallel else "PERSP" for parallel in keys["orthographic"]],
        "lens": [camera.sensor_height / 2 / math.tan(fov / 2) for fov in keys["yfov"]],
        "ortho_scale": [2 * half for half in keys["ymag"]],
        "shift_x": [shift * aspect for shift in keys["shift_x"]],
        "shift_y": keys["shift_y"],
        "clip_start": keys["znear"],
        "clip_end": keys["zfar"],
    }.items():
        animate(camera, name, frames, values)
    if camera.animation_data:
        for curve in camera.animation_data.action.fcurves:
            for key in curve.keyframe_points:
                key.interpolation = "CONSTANT" if curve.data_path == "type" else "LINEAR"


def z_up(vector):
    return Vector((vector[0], -vector[2], vector[1]))


def add_light(scene, light):
    """A sun of strength pi shows a surface that faces it in its own colour, as Vantage's does."""
    strength = max(light["direct"])
    if strength == 0:
        return
    data = bpy.data.lights.new("light", "POINT" if "position" in light else "SUN")
    data.color = [part / strength for part in light["direct"]]
    data.energy = math.pi * strength
    data.use_shadow = light["shadows"]
    lamp = bpy.data.objects.new("light", data)
    scene.collection.objects.link(lamp)
    if "position" in light:
        lamp.location = z_up(light["position"])
        data.energy *= 4 * math.pi * POINT_LIGHT_DISTANCE**2
    elif "direction" in light:
        lamp.rotation_euler = z_up(light["direction"]).to_track_quat("-Z", "Y").to_euler()
    else:
        lamp.parent = scene.camera


def set_world(scene, background, ambient):
    """The camera sees the background, and surfaces are lit by the ambient light."""
    scene.world = bpy.data.worlds.new("Vantage")
    scene.world.use_nodes = True
    nodes, links = scene.world.node_tree.nodes, scene.world.node_tree.links
    mix = nodes.new("ShaderNodeMixRGB")
    links.new(nodes.new("ShaderNodeLightPath").outputs["Is Camera Ray"], mix.inputs[0])
    mix.inputs[1].default_value = (*ambient, 1)
    mix.inputs[2].default_value = (*background, 1)
    shader = next(node for node in nodes if node.type == "BACKGROUND")
    links.new(mix.outputs[0], shader.inputs[0])


def main():
    extras = read_extras()
    scene = bpy.data.scenes.new("Vantage")
    (bpy.context.window or bpy.data.window_managers[0].windows[0]).scene = scene
    render = scene.render
    render.fps = max(1, round(extras["rate"]))  # The importer turns times into frames by this.
    render.resolution_x, render.resolution_y = extras["size"]
    scene.view_settings.view_transform = "Standard"
    scene.cycles.use_denoising = False  # Debian's Blender has no denoiser, and would not render.
    scene.frame_start, scene.frame_end = 0, round(extras["keys"]["time"][-1] * render.fps)

    scene.camera = import_glb(scene)
    aspect = render.resolution_x / render.resolution_y
    set_lens(scene.camera.data, extras["keys"], render.fps, aspect)
    lights = extras["lights"]
    for light in lights:
        add_light(scene, light)
    ambient = [sum(light["ambient"][part] for light in lights) for part in range(3)]
    set_world(scene, extras["background"], ambient)
    scene.frame_set(0)


main()
