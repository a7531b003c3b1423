@tool
extends Node3D
## One square of land with its water, trees and rocks. Its key is (column, row, level): rows run
## south, and its samples are 2 to the power of the level metres apart.

const Looks := preload("../looks/looks.gd")

const CELLS := 64
const WEIGHT_FORMATS := (
	Mesh.ARRAY_CUSTOM_RGBA8_UNORM << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT
	| Mesh.ARRAY_CUSTOM_RGBA8_UNORM << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT
)
const SLOTS: Dictionary[String, int] = {
	"vertices": Mesh.ARRAY_VERTEX,
	"normals": Mesh.ARRAY_NORMAL,
	"colors": Mesh.ARRAY_COLOR,
	"uvs": Mesh.ARRAY_TEX_UV,
	"uv2s": Mesh.ARRAY_TEX_UV2,
	"custom0": Mesh.ARRAY_CUSTOM0,
	"custom1": Mesh.ARRAY_CUSTOM1,
	"indices": Mesh.ARRAY_INDEX,
}
const FLOATS_PER_INSTANCE := 20

var low := 0.0
var high := 0.0
## It is of an earlier recipe or look, and waits to be replaced.
var is_stale := false
## Its four quarters are wanted.
var is_split := false


static func size_of(key: Vector3i) -> int:
	return CELLS << key.z


## Does the slow part, on any thread. Returns what fill() takes, or a message.
static func sample(key: Vector3i, world: SkerryWorld, looks: Looks, detail: float) -> Variant:
	var size := size_of(key)
	var west := key.x * size
	var north := -key.y * size
	var step := 1 << key.z
	# The finest level is exact, to match the collision and the queries.
	var smallest_feature := step if key.z > 0 else 0
	if world._native.prepare(west, north - size, west + size, north, smallest_feature) == 0:
		return {}
	var ranks := looks.rank_limits(size * detail if key.z > 0 else 0.0)
	return world._native.chunk(west, north, step, smallest_feature, ranks.x, ranks.y)


func fill(key: Vector3i, sampled: Dictionary, looks: Looks) -> void:
	var ground: Dictionary = sampled.ground
	low = ground.low
	high = ground.high
	_add_surface(ground, looks.ground, WEIGHT_FORMATS)
	if sampled.water:
		var water: Dictionary = sampled.water
		var surface := _add_surface(water, looks.water, 0)
		surface.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	for model in Looks.MODELS.size():
		var buffer: PackedFloat32Array = sampled.items[Looks.MODELS[model]]
		if buffer:
			_add_instances(buffer, looks.mesh_of(model, key.z))


func _add_surface(parts: Dictionary, material: Material, format: int) -> MeshInstance3D:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	for part in SLOTS:
		arrays[SLOTS[part]] = parts.get(part)
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, format)
	var surface := MeshInstance3D.new()
	surface.mesh = mesh
	surface.material_override = material
	add_child(surface)
	return surface


func _add_instances(buffer: PackedFloat32Array, mesh: Mesh) -> void:
	var many := MultiMesh.new()
	many.transform_format = MultiMesh.TRANSFORM_3D
	many.use_colors = true
	many.use_custom_data = true
	many.mesh = mesh
	@warning_ignore("integer_division")
	many.instance_count = buffer.size() / FLOATS_PER_INSTANCE
	many.buffer = buffer
	var group := MultiMeshInstance3D.new()
	group.multimesh = many
	add_child(group)
