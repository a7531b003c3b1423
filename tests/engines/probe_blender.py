"""Runs in Blender after the import script. Saves what that built, and a picture."""

import json
import os

import bpy
from mathutils import Vector

scene = bpy.context.scene
bpy.data.objects.remove(bpy.data.objects["Cube"])
found = {"ground": [], "items": [], "item_count": 0, "rivers": []}
for one in scene.objects:
    if one.name.startswith("Ground"):
        vertices = one.data.vertices
        found["ground"] += [vertices[k * 7919 % len(vertices)].co[:] for k in range(400)]
    if one.name.startswith("Rivers"):
        found["rivers"] += [line.points[len(line.points) // 2].co[:3] for line in one.data.splines]
for instance in bpy.context.evaluated_depsgraph_get().object_instances:
    if instance.is_instance and instance.parent.instance_type == "FACES":
        found["item_count"] += 1
        if found["item_count"] % 200 == 0:
            found["items"].append(instance.matrix_world.translation[:])
with open("found.json", "w") as file:
    json.dump(found, file)

sun = bpy.data.objects["Light"]
sun.data.type = "SUN"
sun.data.energy = 3.5
sun.rotation_euler = (0.9, 0, -1.1)
scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.3, 0.4, 0.55, 1)
scene.camera.location = (-350, -1500, 420)
scene.camera.rotation_euler = Vector((450, 1400, -330)).to_track_quat("-Z", "Y").to_euler()
scene.camera.data.lens = 35
scene.camera.data.clip_end = 20000
scene.render.engine = "CYCLES"
scene.cycles.samples = 8
scene.cycles.use_denoising = False
scene.render.resolution_x, scene.render.resolution_y = 960, 540
scene.render.filepath = os.path.abspath("close.png")
bpy.ops.render.render(write_still=True)
