# Written by Skerry. Exporting again replaces it, unless you delete this line.
@tool
extends Node3D
## Builds an exported level, in the editor and in the game: ground, collision, water, trees and
## rocks, and a Path3D for each river and road.

## In this script's folder.
@export var level_files: PackedStringArray
## If set, it is placed so that it sees the whole level when the game starts.
@export var overview: Camera3D
@export_group("Trees and rocks")
## Each mesh should be 1 m tall, or for a rock 1 m wide. Without one, a plain shape stands in.
@export var conifer: Mesh
@export var broadleaf: Mesh
@export var rock: Mesh
## Items further from the camera than this many times their size are not drawn. 0 draws all.
@export var sight := 600.0

const PATCH_CELLS := 64
const GROUP_METRES := 512.0
const GROUND_SHADER := """
shader_type spatial;
uniform sampler2D heights : filter_nearest, repeat_disable;
uniform sampler2D colors : source_color, filter_linear_mipmap_anisotropic, repeat_disable;
uniform float spacing;
uniform mat4 to_level;
varying vec2 place;

float height_at(ivec2 index) {
	return texelFetch(heights, clamp(index, ivec2(0), textureSize(heights, 0) - 1), 0).r;
}

vec2 slope_at(ivec2 index) {
	return vec2(height_at(index - ivec2(1, 0)) - height_at(index + ivec2(1, 0)),
			height_at(index - ivec2(0, 1)) - height_at(index + ivec2(0, 1)));
}

void vertex() {
	vec2 wanted = round((to_level * MODEL_MATRIX * vec4(VERTEX, 1.0)).xz / spacing);
	place = min(wanted, vec2(textureSize(heights, 0) - 1));
	VERTEX.xz += (place - wanted) * spacing;
	VERTEX.y += height_at(ivec2(place));
}

void fragment() {
	ivec2 cell = ivec2(place);
	vec2 share = place - vec2(cell);
	vec2 slope = mix(mix(slope_at(cell), slope_at(cell + ivec2(1, 0)), share.x),
			mix(slope_at(cell + ivec2(0, 1)), slope_at(cell + 1), share.x), share.y);
	NORMAL = normalize(mat3(VIEW_MATRIX * MODEL_MATRIX) * vec3(slope.x, 2.0 * spacing, slope.y));
	ALBEDO = texture(colors, (place + 0.5) / vec2(textureSize(colors, 0))).rgb;
	ROUGHNESS = 1.0;
	SPECULAR = 0.1;
}
"""

var _spacing: float
var _heights: Image
var _ground := ShaderMaterial.new()


func _ready() -> void:
	var levels: Array = []
	for file in level_files:
		levels.append(load(_beside(file)).data)
	_spacing = levels[0].spacing
	_heights = _mosaic(levels, Image.FORMAT_RF, _heights_of)
	var bounds := _add_collision()
	_add_ground(_mosaic(levels, Image.FORMAT_RGB8, _colors_of), bounds)
	_add_water(levels, bounds)
	for level: Dictionary in levels:
		_add_paths(level.rivers, "River")
		_add_paths(level.roads, "Road")
		if level.scatter:
			_add_items(level.scatter)
	if overview and not Engine.is_editor_hint():
		var middle := to_global(bounds.get_center())
		var across := bounds.get_longest_axis_size()
		overview.look_at_from_position(middle + Vector3(0.0, 0.45, 0.85) * across, middle)
		overview.near = across / 2000.0
		overview.far = 4.0 * across
	set_notify_transform(true)
	_notification(NOTIFICATION_TRANSFORM_CHANGED)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_ground.set_shader_parameter("to_level", global_transform.affine_inverse())


func _beside(file: String) -> String:
	return get_script().resource_path.get_base_dir().path_join(file)


func _imported(file: String) -> Image:
	var image: Image = load(_beside(file)).get_image().duplicate()
	image.decompress()
	image.clear_mipmaps()
	return image


func _colors_of(level: Dictionary) -> Image:
	return _imported(level.color)


func _heights_of(level: Dictionary) -> Image:
	if level.heights.ends_with(".exr"):
		return _imported(level.heights)
	var words := FileAccess.get_file_as_bytes(_beside(level.heights))
	var metres := PackedFloat32Array()
	metres.resize(level.columns * level.rows)
	for i in metres.size():
		metres[i] = lerpf(level.height_min, level.height_max, words.decode_u16(2 * i) / 65535.0)
	return Image.create_from_data(
		level.columns, level.rows, false, Image.FORMAT_RF, metres.to_byte_array()
	)


func _mosaic(levels: Array, format: Image.Format, read: Callable) -> Image:
	var last: Dictionary = levels[-1]
	var whole := Image.create(
		last.first_column + last.columns, last.first_row + last.rows, false, format
	)
	for level: Dictionary in levels:
		var tile: Image = read.call(level)
		tile.convert(format)
		whole.blit_rect(
			tile, Rect2i(0, 0, level.columns, level.rows), Vector2i(level.first_column, level.first_row)
		)
	return whole


func _add(node: Node, title: String, parent: Node = self) -> void:
	node.name = title
	parent.add_child(node)


# Returns the box that holds the ground.
func _add_collision() -> AABB:
	# A height map has its samples 1 unit apart, and may only be scaled evenly.
	var units := _heights.get_data().to_float32_array()
	var low := INF
	var high := -INF
	for i in units.size():
		low = minf(low, units[i])
		high = maxf(high, units[i])
		units[i] /= _spacing
	var size := Vector2(_heights.get_size() - Vector2i.ONE) * _spacing
	var collider := CollisionShape3D.new()
	collider.shape = HeightMapShape3D.new()
	collider.shape.map_width = _heights.get_width()
	collider.shape.map_depth = _heights.get_height()
	collider.shape.map_data = units
	collider.scale = Vector3.ONE * _spacing
	collider.position = Vector3(size.x / 2.0, 0.0, size.y / 2.0)
	var body := StaticBody3D.new()
	_add(collider, "Shape", body)
	_add(body, "Collision")
	return AABB(Vector3(0.0, low, 0.0), Vector3(size.x, high - low, size.y))


# Through every `stride`th vertex of a patch, and its outer ring.
func _patch_triangles(stride: int) -> PackedInt32Array:
	var side := PATCH_CELLS + 3
	var lines := [0] + range(1, side - 1, stride) + [side - 1]
	var corners := PackedInt32Array()
	for j in lines.size() - 1:
		for i in lines.size() - 1:
			var north: int = lines[j] * side
			var south: int = lines[j + 1] * side
			corners.append_array([north + lines[i], north + lines[i + 1], south + lines[i]])
			corners.append_array([north + lines[i + 1], south + lines[i + 1], south + lines[i]])
	return corners


# A flat square that the shader lifts. Its outer ring hangs down, to hide cracks between levels of
# detail.
func _patch_mesh() -> ArrayMesh:
	var vertices := PackedVector3Array()
	for j in range(-1, PATCH_CELLS + 2):
		for i in range(-1, PATCH_CELLS + 2):
			var place := Vector2i(i, j).clamp(Vector2i.ZERO, Vector2i.ONE * PATCH_CELLS)
			var drop := 0.0 if place == Vector2i(i, j) else 4.0
			vertices.append(Vector3(place.x, -drop, place.y) * _spacing)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = _patch_triangles(1)
	var coarser := {}
	for stride: int in [2, 4, 8]:
		coarser[stride * _spacing / 3.0] = _patch_triangles(stride)
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], coarser)
	mesh.surface_set_material(0, _ground)
	return mesh


func _add_ground(colors: Image, bounds: AABB) -> void:
	colors.generate_mipmaps()
	_ground.shader = Shader.new()
	_ground.shader.code = GROUND_SHADER
	_ground.set_shader_parameter("heights", ImageTexture.create_from_image(_heights))
	_ground.set_shader_parameter("colors", ImageTexture.create_from_image(colors))
	_ground.set_shader_parameter("spacing", _spacing)
	var mesh := _patch_mesh()
	var side := PATCH_CELLS * _spacing
	mesh.custom_aabb = AABB(bounds.position, Vector3(side, bounds.size.y, side))
	var ground := Node3D.new()
	_add(ground, "Ground")
	for row in range(0, _heights.get_height() - 1, PATCH_CELLS):
		for column in range(0, _heights.get_width() - 1, PATCH_CELLS):
			var patch := MeshInstance3D.new()
			patch.mesh = mesh
			patch.position = Vector3(column, 0.0, row) * _spacing
			ground.add_child(patch)


func _add_water(levels: Array, bounds: AABB) -> void:
	var material := StandardMaterial3D.new()
	material.albedo_color = Color(0.13, 0.36, 0.5, 0.6)
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.roughness = 0.2
	var water := Node3D.new()
	_add(water, "Water")
	var add_surface := func(mesh: Mesh, title: String) -> MeshInstance3D:
		var surface := MeshInstance3D.new()
		surface.mesh = mesh
		surface.material_override = material
		_add(surface, title, water)
		return surface

	if bounds.position.y < levels[0].sea_level:
		var sheet := PlaneMesh.new()
		sheet.size = Vector2(bounds.size.x, bounds.size.z)
		var sea: MeshInstance3D = add_surface.call(sheet, "Sea")
		sea.position = Vector3(sheet.size.x / 2.0, levels[0].sea_level, sheet.size.y / 2.0)
	for level: Dictionary in levels:
		var numbers: Array = level.water_mesh.positions
		if numbers.is_empty():
			continue
		var builder := SurfaceTool.new()
		builder.begin(Mesh.PRIMITIVE_TRIANGLES)
		builder.set_normal(Vector3.UP)
		for i in range(0, numbers.size(), 3):
			builder.add_vertex(Vector3(numbers[i], numbers[i + 1], numbers[i + 2]))
		for corner: int in level.water_mesh.triangles:
			builder.add_index(corner)
		add_surface.call(builder.commit(), "Inland")


# Each path has its points' widths, and the layer that made it, as metadata.
func _add_paths(courses: Array, title: String) -> void:
	if not has_node(title + "s"):
		var group := Node3D.new()
		# The editor would draw every path over the ground.
		group.visible = false
		_add(group, title + "s")
	var parent := get_node(title + "s")
	for course: Dictionary in courses:
		var curve := Curve3D.new()
		curve.bake_interval = _spacing
		var widths := PackedFloat32Array()
		for point: Dictionary in course.points:
			curve.add_point(Vector3(point.x, point.y, point.z))
			widths.append(point.width)
		var path := Path3D.new()
		path.curve = curve
		path.set_meta("widths", widths)
		path.set_meta("layer", course.layer)
		_add(path, title + str(parent.get_child_count() + 1), parent)


func _stand_in(model: String) -> Mesh:
	var builder := SurfaceTool.new()
	var add_part := func(part: PrimitiveMesh, size: Vector3, height: float) -> void:
		part.radial_segments = 6
		builder.append_from(part, 0, Transform3D(Basis.from_scale(size), Vector3.UP * height))
	var ball := SphereMesh.new()
	ball.rings = 2
	var cone := CylinderMesh.new()
	cone.top_radius = 0.0
	cone.height = 1.0
	cone.rings = 0
	match model:
		"conifer":
			add_part.call(cone, Vector3(0.42, 0.85, 0.42), 0.575)
		"broadleaf":
			add_part.call(ball, Vector3(0.7, 0.7, 0.7), 0.65)
		_:
			add_part.call(ball, Vector3(1.0, 0.6, 0.8), 0.1)
	if model != "rock":
		add_part.call(cone, Vector3(0.07, 0.9, 0.07), 0.35)
	var material := StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	builder.set_material(material)
	return builder.commit()


# Items go in square groups, so that those out of sight cost nothing.
func _add_items(file: String) -> void:
	var groups := {}
	var table := FileAccess.open(_beside(file), FileAccess.READ)
	table.get_line()
	while table.get_position() < table.get_length():
		var cells := table.get_line().split(",")
		var place := Vector3(float(cells[3]), float(cells[4]), float(cells[5]))
		var key := [cells[2], Vector2i(int(place.x / GROUP_METRES), int(place.z / GROUP_METRES))]
		if not groups.has(key):
			groups[key] = []
		var shape := Basis(Vector3.UP, deg_to_rad(float(cells[7]))) * float(cells[6])
		groups[key].append_array([Transform3D(shape, place), Color(cells[8])])

	var meshes := {"conifer": conifer, "broadleaf": broadleaf, "rock": rock}
	for model: String in meshes:
		if not meshes[model]:
			meshes[model] = _stand_in(model)
	if not has_node("Items"):
		_add(Node3D.new(), "Items")
	for key: Array in groups:
		var items: Array = groups[key]
		var many := MultiMesh.new()
		many.transform_format = MultiMesh.TRANSFORM_3D
		many.use_colors = true
		many.mesh = meshes[key[0]]
		many.instance_count = items.size() >> 1
		for i in many.instance_count:
			many.set_instance_transform(i, items[2 * i])
			many.set_instance_color(i, items[2 * i + 1])
		var group := MultiMeshInstance3D.new()
		group.multimesh = many
		if sight > 0.0:
			group.visibility_range_end = GROUP_METRES + sight * items[0].basis.y.length()
		$Items.add_child(group)
