@tool
@icon("editor/terrain.svg")
class_name SkerryTerrain
extends Node3D
## Streams the endless world of a Skerry recipe around the camera, in the editor and in the game.
##
## East is +X and north is -Z. Keep the node upright and unscaled.

## All the land in view has reached its full detail, for the first time since the recipe changed.
signal loaded
## The scene was moved by [param offset]. Add that to any global positions that you have stored.
signal origin_shifted(offset: Vector3)

const ChunkTree := preload("streaming/chunk_tree.gd")
const Colliders := preload("streaming/colliders.gd")
const Looks := preload("looks/looks.gd")
const OriginShift := preload("streaming/origin_shift.gd")
const StartHeight := preload("streaming/start_height.gd")
const FileWatch := preload("editor/file_watch.gd")
const ProjectRecipes := preload("editor/project_recipes.gd")

## A preset's name, or the path of a recipe. The land reloads when that file is saved.
@export var recipe := "alps":
	set(value):
		recipe = value
		_reopen()
## Replaces the recipe's seed, unless it is -1.
@export_range(-1, 1000, 1, "or_greater") var world_seed := -1:
	set(value):
		world_seed = value
		_reopen()
## Replaces keys of the recipe, as in [code]{"world.sea_level": 20}[/code].
@export var overrides := {}:
	set(value):
		overrides = value
		_reopen()
## The place in the world that lies at this node, in metres east and north.
@export var start := Vector2i.ZERO:
	set(value):
		start = value
		_shifted = Vector2i.ZERO
		_stop()
## Lowers the world until the ground or water at [member start] is level with this node. Otherwise
## a height of 0 is.
@export var start_on_ground := true:
	set(value):
		start_on_ground = value
		_stop()

@export_group("View")
## The camera's own Far also limits it.
@export_range(500, 32000, 100, "suffix:m") var view_distance := 10000.0
## At 2 the land has about four times the triangles.
@export_range(0.5, 3.0, 0.1) var detail := 1.0:
	set(value):
		detail = value
		_is_stale = true
## At 0 there are no trees or rocks.
@export_range(0, 4000, 50, "suffix:m") var tree_distance := 1500.0:
	set(value):
		tree_distance = value
		_is_stale = true

@export_group("Looks")
## To add textures, use a copy of looks/ground.tres.
@export var ground_material: Material:
	set(value):
		ground_material = value
		_is_stale = true
@export var water_material: Material:
	set(value):
		water_material = value
		_is_stale = true
## 1 m tall. Without one, a plain tree stands in.
@export var conifer: Mesh:
	set(value):
		conifer = value
		_is_stale = true
## 1 m tall.
@export var broadleaf: Mesh:
	set(value):
		broadleaf = value
		_is_stale = true
## 1 m wide.
@export var rock: Mesh:
	set(value):
		rock = value
		_is_stale = true

@export_group("Physics")
## The ground is solid around the camera, and around every RigidBody3D and CharacterBody3D.
@export_flags_3d_physics var collision_layer := 1
## When the camera gets this far from the node, the whole scene is moved back, so that positions
## stay precise. 0 never moves it.
@export_range(0, 16384, 64, "or_greater", "suffix:m") var shift_distance := 8192.0

## For every other query. Its [member SkerryWorld.error] says why a recipe did not open.
var world: SkerryWorld:
	get:
		if not _world:
			_adopt(_opened())
		return _world

var _world: SkerryWorld
var _watch: FileWatch
var _reload_error := ""
var _shifted := Vector2i.ZERO
var _start_height: StartHeight
var _chunks := ChunkTree.new()
var _colliders := Colliders.new()
var _is_stale := true
var _has_loaded := false


func _init() -> void:
	add_child(_chunks, false, INTERNAL_MODE_FRONT)
	add_child(_colliders, false, INTERNAL_MODE_FRONT)


## The global Y of the ground above or below a global position.
func height_at(at: Vector3) -> float:
	return _surface_at("height", at)


## The global Y of the water's surface. There is water where this is above [method height_at].
func water_level_at(at: Vector3) -> float:
	return _surface_at("water_level", at)


## Such as "beach" or "boreal_forest".
func biome_at(at: Vector3) -> String:
	var place := _place_of(at)
	return world.biome(place[0], place[1])


## The first ground between two global positions, at any distance from the camera, as its
## [code]position[/code] and [code]normal[/code]. Empty if there is none.
func intersect_ray(from: Vector3, to: Vector3) -> Dictionary:
	var way := global_basis.inverse() * (to - from)
	var hit := world.cast_ray(to_world(from), Vector3(way.x, -way.z, way.y), way.length())
	if not hit:
		return {}
	var place: PackedFloat64Array = hit.position
	var normal: Vector3 = hit.normal
	return {
		"position": from_world(place),
		"normal": global_basis * Vector3(normal.x, normal.z, -normal.y),
	}


## A global position as the world's [code][x, y, height][/code], which origin shifts do not change.
func to_world(at: Vector3) -> PackedFloat64Array:
	var place := _place_of(at)
	place[2] += _base().wait()
	return place


## The global position of the world's [code][x, y, height][/code].
func from_world(place: PackedFloat64Array) -> Vector3:
	var origin := start + _shifted
	return to_global(Vector3(place[0] - origin.x, place[2] - _base().wait(), origin.y - place[1]))


func _ready() -> void:
	if not Engine.is_editor_hint():
		_add_camera_if_missing.call_deferred()


func _exit_tree() -> void:
	_stop()


func _process(_delta: float) -> void:
	if _watch and _watch.has_changed():
		_reload()
	var camera := _camera()
	if world.error or not camera:
		return
	if _is_stale:
		_is_stale = false
		var models: Array[Mesh] = [conifer, broadleaf, rock]
		var looks := Looks.new(ground_material, water_material, models, tree_distance)
		_chunks.rebuild(world, looks, detail)
	if not _base().is_ready():
		return
	_chunks.position.y = -_base().wait()
	_chunks.origin = start + _shifted
	_chunks.follow(_chunks.to_local(camera.global_position), minf(view_distance, camera.far))
	if _chunks.is_complete and not _has_loaded:
		_has_loaded = true
		loaded.emit()


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint() or world.error:
		return
	var camera := _camera()
	if camera and shift_distance > 0.0:
		var eye := to_local(camera.global_position)
		if Vector2(eye.x, eye.z).length() > shift_distance:
			_shift_origin(Vector2i(roundi(eye.x), -roundi(eye.z)))
	_colliders.layer = collision_layer
	_colliders.follow(world, _base(), start + _shifted, camera)


func _validate_property(property: Dictionary) -> void:
	if property.name == "recipe" and Engine.is_editor_hint():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(ProjectRecipes.recent() + SkerryWorld.preset_names())


func _get_configuration_warnings() -> PackedStringArray:
	if world.error or _reload_error:
		return [_reload_error if _reload_error else world.error]
	var plugins: PackedStringArray = ProjectSettings.get_setting("editor_plugins/enabled", [])
	if world.files and "res://addons/skerry/plugin.cfg" not in plugins:
		return ["Enable Skerry in Project Settings > Plugins, or exports may lack this recipe."]
	return []


func _opened() -> SkerryWorld:
	var seeded := {"seed": world_seed} if world_seed >= 0 else {}
	return SkerryWorld.new(recipe, overrides.merged(seeded, true))


func _adopt(opened: SkerryWorld) -> void:
	_stop()
	_world = opened
	_watch = FileWatch.new(opened.files) if OS.has_feature("editor") else null
	_reload_error = ""
	if opened.error:
		_chunks.clear()
	update_configuration_warnings()


func _reopen() -> void:
	_stop()
	_world = null
	_watch = null


# A recipe that was saved with a mistake leaves the last good land in place.
func _reload() -> void:
	var opened := _opened()
	if not opened.error or _world.error:
		_adopt(opened)
		return
	_watch = FileWatch.new(_world.files + opened.files)
	_reload_error = opened.error
	update_configuration_warnings()


# The land that is on show stays until its replacement is built.
func _stop() -> void:
	if _world:
		_world._native.cancel()
	_chunks.stop()
	_colliders.clear()
	_start_height = null
	_is_stale = true
	_has_loaded = false


func _base() -> StartHeight:
	var current := world
	if not _start_height:
		_start_height = StartHeight.new(current if start_on_ground else null, start)
	return _start_height


func _place_of(at: Vector3) -> PackedFloat64Array:
	var local := to_local(at)
	var origin := start + _shifted
	return [origin.x + local.x, origin.y - local.z, local.y]


func _surface_at(channel: String, at: Vector3) -> float:
	var place := _place_of(at)
	place[2] = world.sample(channel, place[0], place[1])
	return from_world(place).y


func _camera() -> Camera3D:
	if not Engine.is_editor_hint():
		return get_viewport().get_camera_3d()
	# An exported game cannot compile a script that names the editor's classes.
	var view: Viewport = Engine.get_singleton("EditorInterface").call("get_editor_viewport_3d", 0)
	return view.get_camera_3d()


func _shift_origin(by: Vector2i) -> void:
	var offset := global_basis * Vector3(-by.x, 0.0, by.y)
	_shifted += by
	_chunks.origin = start + _shifted
	_colliders.origin = start + _shifted
	OriginShift.move_scene(self, offset, [_chunks, _colliders])
	origin_shifted.emit(offset)


func _add_camera_if_missing() -> void:
	if not is_inside_tree() or _camera():
		return
	var scene: PackedScene = load("res://addons/skerry/looks/look_around.tscn")
	add_child(scene.instantiate(), false, INTERNAL_MODE_BACK)
