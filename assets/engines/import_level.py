# Written by Skerry. Exporting again replaces it, unless you delete this line.
"""Adds an exported level to Blender's scene: ground, water, trees, rocks, and a curve for each
river and road. Run it with `blender --python`, or open it in the text editor and choose Run Script.
"""

import csv
import json
import os
from typing import Any

import bpy
import numpy as np

LEVEL_FILES = ["level.json"]

Level = dict[str, Any]


def own_folder() -> str:
    # In the text editor, __file__ is only the text's name.
    text = getattr(bpy.context.space_data, "text", None)
    file = bpy.path.abspath(text.filepath) if text else __file__
    return str(os.path.dirname(os.path.abspath(file)))


FOLDER = own_folder()
COLLECTION = bpy.data.collections.new(os.path.basename(FOLDER))


def add_object(name: str, data: Any) -> Any:
    added = bpy.data.objects.new(name, data)
    COLLECTION.objects.link(added)
    return added


def add_mesh(name: str, vertices: Any, faces: Any, material: Any = None) -> Any:
    """Each row of `faces` is one face."""
    faces = np.asarray(faces, np.int32)
    mesh = bpy.data.meshes.new(name)
    mesh.vertices.add(np.size(vertices) // 3)
    mesh.vertices.foreach_set("co", np.ravel(vertices).astype(np.float32))
    mesh.loops.add(faces.size)
    mesh.loops.foreach_set("vertex_index", faces.ravel())
    mesh.polygons.add(len(faces))
    starts = np.arange(0, faces.size, faces.shape[1], dtype=np.int32)
    mesh.polygons.foreach_set("loop_start", starts)
    if bpy.app.version < (3, 6):
        mesh.polygons.foreach_set("loop_total", np.full(len(faces), faces.shape[1], np.int32))
    mesh.polygons.foreach_set("use_smooth", np.ones(len(faces), bool))
    mesh.update(calc_edges=True)
    if material:
        mesh.materials.append(material)
    return add_object(name, mesh)


def new_material(name: str, color: tuple[float, float, float, float], roughness: float) -> Any:
    material = bpy.data.materials.new(name)
    material.diffuse_color = color
    material.use_nodes = True
    inputs = surface_of(material).inputs
    inputs["Base Color"].default_value = color
    inputs["Alpha"].default_value = color[3]
    inputs["Roughness"].default_value = roughness
    if color[3] < 1:
        material.blend_method = "BLEND"
    return material


def surface_of(material: Any) -> Any:
    return next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")


def heights_of(level: Level) -> Any:
    """In metres, with the south row first."""
    image = bpy.data.images.load(os.path.join(FOLDER, level["heights"]))
    image.colorspace_settings.name = "Non-Color"
    pixels = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(pixels)
    values = pixels[::image.channels].reshape(level["rows"], level["columns"])
    bpy.data.images.remove(image)
    if level["heights"].endswith(".exr"):
        return values
    return level["height_min"] + values * (level["height_max"] - level["height_min"])


def add_ground(level: Level) -> Any:
    heights = heights_of(level)
    rows, columns = heights.shape
    j, i = np.mgrid[:rows, :columns]
    x = level["north_west"]["x"] + i * level["spacing"]
    y = level["north_west"]["y"] - (rows - 1 - j) * level["spacing"]
    first = (j * columns + i)[:-1, :-1].ravel()
    faces = np.stack([first, first + 1, first + columns + 1, first + columns], 1)

    material = new_material("Ground", (0.2, 0.3, 0.1, 1), 1)
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(os.path.join(FOLDER, level["color"]))
    texture.extension = "EXTEND"
    base_color = surface_of(material).inputs["Base Color"]
    material.node_tree.links.new(texture.outputs["Color"], base_color)
    ground = add_mesh("Ground", np.stack([x, y, heights], -1), faces, material)
    places = np.stack([(i + 0.5) / columns, (j + 0.5) / rows], -1).astype(np.float32).reshape(-1, 2)
    ground.data.uv_layers.new().data.foreach_set("uv", places[faces].ravel())
    return heights


def add_water(level: Level, has_sea: bool, material: Any) -> None:
    if has_sea:
        west, north = level["north_west"]["x"], level["north_west"]["y"]
        east = west + (level["columns"] - 1) * level["spacing"]
        south = north - (level["rows"] - 1) * level["spacing"]
        corners = [(west, south), (east, south), (east, north), (west, north)]
        add_mesh("Sea", [(x, y, level["sea_level"]) for x, y in corners], [range(4)], material)
    mesh = level["water_mesh"]
    if mesh["triangles"]:
        add_mesh("Water", mesh["positions"], np.reshape(mesh["triangles"], (-1, 3)), material)


def add_curves(name: str, lines: list[Level], closed: bool) -> None:
    """A point's radius is half the width there."""
    if not lines:
        return
    curve = bpy.data.curves.new(name, "CURVE")
    curve.dimensions = "3D"
    for line in lines:
        spline = curve.splines.new("POLY")
        spline.use_cyclic_u = closed
        spline.points.add(len(line["points"]) - 1)
        for point, given in zip(spline.points, line["points"]):
            point.co = (given["x"], given["y"], given["z"], 1)
            point.radius = given.get("width", 2) / 2
    add_object(name, curve)


# The radius and the height of each ring of a shape that is 1 m tall, or for a rock 1 m wide.
STAND_INS = {
    "conifer": [(0.03, -0.1), (0.03, 0.15), (0.21, 0.16), (0, 1)],
    "broadleaf": [(0.03, -0.1), (0.03, 0.3), (0.3, 0.42), (0.35, 0.7), (0.2, 0.93), (0, 1)],
    "rock": [(0.4, -0.2), (0.5, 0.1), (0.3, 0.35), (0, 0.4)],
}


def add_stand_in(model: str, hex_color: str) -> Any:
    rings = STAND_INS[model]
    sides = 6
    turns = np.arange(sides) * 2 * np.pi / sides
    vertices = [(r * np.cos(turn), r * np.sin(turn), z) for r, z in rings for turn in turns]
    faces = [(k + i, k + (i + 1) % sides, k + sides + (i + 1) % sides, k + sides + i)
             for k in range(0, len(vertices) - sides, sides) for i in range(sides)]
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(hex_color[1:]))
    return add_mesh(model, vertices, faces, new_material(model, (red, green, blue, 1), 1))


def add_items(level: Level) -> None:
    """Each item is a square face, on which Blender puts a copy of the object's child."""
    groups: dict[tuple[str, str], list[list[float]]] = {}
    colors = {}
    with open(os.path.join(FOLDER, level["scatter"]), newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table):
            numbers = [float(row[key]) for key in ("x", "y", "z", "size", "yaw")]
            groups.setdefault((row["layer"], row["model"]), []).append(numbers)
            colors[row["model"]] = row["color"]
    for (layer, model), items in groups.items():
        x, y, z, size, yaw = np.array(items).T[:, :, None]
        turns = np.radians(yaw + [225, 315, 45, 135])
        reach = size / np.sqrt(2)
        east, north = x + reach * np.cos(turns), y + reach * np.sin(turns)
        corners = np.stack([east, north, z + 0 * turns], -1)
        places = add_mesh(f"{layer} ({model})", corners, np.arange(4 * len(items)).reshape(-1, 4))
        places.instance_type = "FACES"
        places.use_instance_faces_scale = True
        places.show_instancer_for_viewport = places.show_instancer_for_render = False
        add_stand_in(model, colors[model]).parent = places


def widen_views(metres: float) -> None:
    for screen in bpy.data.screens:
        for area in screen.areas:
            if area.type == "VIEW_3D":
                view = area.spaces[0]
                view.clip_start, view.clip_end = metres / 5000, max(view.clip_end, 4 * metres)
                view.shading.color_type = "TEXTURE"
                view.region_3d.view_distance = metres


def main() -> None:
    bpy.context.scene.collection.children.link(COLLECTION)
    water = new_material("Water", (0.02, 0.12, 0.25, 0.7), 0.15)
    for name in LEVEL_FILES:
        with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
            level = json.load(file)
        heights = add_ground(level)
        add_water(level, heights.min() < level["sea_level"], water)
        for kind in ("rivers", "roads", "lakes", "areas"):
            add_curves(kind.title(), level[kind], closed=kind in ("lakes", "areas"))
        if level["scatter"]:
            add_items(level)
    widen_views((level["first_column"] + level["columns"]) * level["spacing"])


main()
