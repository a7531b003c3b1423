@tool
extends RefCounted
## Builds a plain tree 1 m tall, or a rock 1 m wide. A vertex colour's alpha is 1 on leaves.

const BARK := Color(0.33, 0.27, 0.21, 0.0)
const NEEDLES := Color(0.2, 0.34, 0.22)
const LEAVES := Color(0.29, 0.44, 0.19)
const STONE := Color(0.55, 0.54, 0.51, 0.0)

var _plainness: int
var _builder := SurfaceTool.new()
var _vertex_count := 0
var _random := RandomNumberGenerator.new()


## From 0, for close by, to 2.
func _init(plainness: int) -> void:
	_plainness = plainness
	_random.seed = 1
	_builder.begin(Mesh.PRIMITIVE_TRIANGLES)


func build(model: String, material: Material) -> Mesh:
	match model:
		"conifer":
			_add_conifer()
		"broadleaf":
			_add_broadleaf()
		_:
			_add_lump(Vector3(0, 0.08, 0), Vector3(0.5, 0.34, 0.42), STONE)
	_builder.set_material(material)
	return _builder.commit()


func _add_conifer() -> void:
	if _plainness < 2:
		_add_cone(Vector3(0, -0.05, 0), Vector3(0, 0.8, 0), 0.022, BARK)
	var tiers: int = [8, 4, 1][_plainness]
	for tier in tiers:
		var share := float(tier) / tiers
		var foot := lerpf(0.14 if tiers > 1 else 0.03, 0.95, share)
		var tip := minf(foot + 2.0 / tiers, 1.0)
		_add_cone(Vector3(0, foot, 0), Vector3(0, tip, 0), lerpf(0.23, 0.03, share), NEEDLES)


func _add_broadleaf() -> void:
	_add_cone(Vector3(0, -0.05, 0), Vector3(0.01, 0.8, 0), 0.028, BARK)
	if _plainness == 2:
		_add_lump(Vector3(0, 0.62, 0), Vector3(0.37, 0.38, 0.37), LEAVES)
		return
	_add_lump(Vector3(0, 0.76, 0), Vector3(0.22, 0.24, 0.22), LEAVES)
	var boughs: int = [7, 3][_plainness]
	for bough in boughs:
		var height := 0.46 + 0.07 * (bough * 3 % 4)
		var middle := Vector3(0.21, height, 0).rotated(Vector3.UP, 2.4 * bough)
		_add_lump(middle, Vector3(1, 0.85, 1) * (0.17 if boughs > 3 else 0.22), LEAVES)
		if _plainness == 0:
			_add_cone(Vector3(0, middle.y - 0.22, 0), middle, 0.011, BARK)


func _add_cone(foot: Vector3, tip: Vector3, radius: float, color: Color) -> void:
	var sides: int = ([12, 6, 5] if color.a > 0.0 else [6, 3, 3])[_plainness]
	var turn := _random.randf() * TAU
	var first := _vertex_count
	for ring in 2:
		for side in sides:
			var out := Vector3.RIGHT.rotated(Vector3.UP, turn + TAU * side / sides)
			# Every other branch is shorter, for a ragged edge.
			var reach := 0.7 if sides > 6 and side % 2 == 1 else 1.0
			var place := tip if ring == 0 else foot + out * radius * reach
			_add_vertex(place, out + Vector3.UP * 0.6 * color.a, color, 0.7 if ring == 0 else reach)
	_join_rings(first, 2, sides)


func _add_lump(middle: Vector3, radii: Vector3, color: Color) -> void:
	var sides: int = [7, 5, 5][_plainness]
	var rings: int = [5, 4, 4][_plainness]
	var first := _vertex_count
	for ring in rings:
		for side in sides:
			var out := Vector3.UP.rotated(Vector3.RIGHT, PI * ring / (rings - 1))
			out = out.rotated(Vector3.UP, TAU * (side - 0.5 * ring) / sides)
			var is_pole := ring == 0 or ring == rings - 1
			var place := middle + out * radii * (0.9 if is_pole else _random.randf_range(0.9, 1.2))
			# Leaves face away from the whole crown, which makes it look soft.
			var facing := out + color.a * (3.0 * (place - Vector3(0, 0.5, 0)))
			_add_vertex(place, facing, color, 0.88 + 0.12 * out.y)
	_join_rings(first, rings, sides)


func _add_vertex(place: Vector3, facing: Vector3, color: Color, shade: float) -> void:
	_builder.set_color(Color(color * shade, color.a))
	_builder.set_normal(facing.normalized())
	_builder.add_vertex(place)
	_vertex_count += 1


# The rings run from the top down, and the first is a point. So is the last, if there are over two.
func _join_rings(first: int, rings: int, sides: int) -> void:
	for ring in rings - 1:
		for side in sides:
			var here := first + ring * sides + side
			var next := first + ring * sides + (side + 1) % sides
			var corners: Array[int] = []
			if ring > 0:
				corners += [here, next, next + sides]
			if ring == 0 or ring < rings - 2:
				corners += [here, next + sides, here + sides]
			for corner in corners:
				_builder.add_index(corner)
