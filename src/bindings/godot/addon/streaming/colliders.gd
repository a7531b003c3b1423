@tool
extends Node3D
## Keeps solid ground around the camera and around every body that can move. A physics step waits
## for the ground under a body, so nothing falls through after a start or a teleport.

const StartHeight := preload("start_height.gd")
const Workers := preload("workers.gd")

## Samples are 1 m apart. A tile's key is (column, row, 0), and rows run south.
const TILE_METRES := 64
## Bodies are tracked by the cells of this size that they are in.
const CELL_METRES := 16
## How far beyond its cell a body must have ground, and how far that is fetched ahead.
const NEEDED_METRES := 16
const WANTED_METRES := 64

## The place in the world, east and north, that lies at this node.
var origin := Vector2i.ZERO:
	set(value):
		if value == origin:
			return
		origin = value
		for key in tiles:
			tiles[key].position = _middle_of(key)
			tiles[key].force_update_transform()
var layer := 1:
	set(value):
		if value != layer:
			layer = value
			clear()
var tiles: Dictionary[Vector3i, StaticBody3D] = {}

var _workers: Workers
var _bodies: Dictionary[Node3D, bool] = {}
# True where a body is, and false where only the camera is.
var _cells: Dictionary[Vector2i, bool] = {}
var _wanted: Dictionary[Vector3i, bool] = {}


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		return
	get_tree().node_added.connect(_track)
	get_tree().node_removed.connect(_forget)
	for node in get_tree().root.find_children("*", "PhysicsBody3D", true, false):
		_track(node)


func _exit_tree() -> void:
	if Engine.is_editor_hint():
		return
	get_tree().node_added.disconnect(_track)
	get_tree().node_removed.disconnect(_forget)
	_bodies.clear()


func clear() -> void:
	_workers = null
	for tile: StaticBody3D in tiles.values():
		# It may be in the middle of a physics callback.
		tile.collision_layer = 0
		tile.queue_free()
	tiles.clear()
	_cells.clear()


## Call it before every physics step.
func follow(world: SkerryWorld, base: StartHeight, place: Vector2i, camera: Camera3D) -> void:
	if layer == 0 or (_bodies.is_empty() and not base.is_ready()):
		return
	if not _workers:
		_workers = Workers.new(_heights_of.bind(world), 1)
		position.y = -base.wait()
	origin = place
	var cells := _occupied_cells(camera)
	if cells != _cells:
		_cells = cells
		_choose_tiles()
	var finished := _workers.take()
	if finished:
		_install(finished)


func _track(node: Node) -> void:
	if node is PhysicsBody3D and node is not StaticBody3D:
		_bodies[node as Node3D] = true


func _forget(node: Node) -> void:
	if node is PhysicsBody3D:
		_bodies.erase(node as Node3D)


func _occupied_cells(camera: Camera3D) -> Dictionary[Vector2i, bool]:
	var cells: Dictionary[Vector2i, bool] = {}
	if camera:
		cells[_cell_of(camera)] = false
	for body in _bodies:
		if body.is_inside_tree() and body.get_world_3d() == get_world_3d():
			cells[_cell_of(body)] = true
	return cells


func _cell_of(node: Node3D) -> Vector2i:
	var local := to_local(node.global_position)
	return Vector2i(
		floori((local.x + origin.x) / CELL_METRES), floori((local.z - origin.y) / CELL_METRES)
	)


func _mark_tiles(marked: Dictionary[Vector3i, bool], cell: Vector2i, margin: int) -> void:
	var lines := func(index: int) -> Array:
		var first := float(index * CELL_METRES - margin)
		var last := first + CELL_METRES + 2 * margin
		return range(floori(first / TILE_METRES), ceili(last / TILE_METRES))
	for row: int in lines.call(cell.y):
		for column: int in lines.call(cell.x):
			marked[Vector3i(column, row, 0)] = true


func _choose_tiles() -> void:
	var needed: Dictionary[Vector3i, bool] = {}
	for cell in _cells:
		if _cells[cell]:
			_mark_tiles(needed, cell, NEEDED_METRES)
	# Keys keep their order, so the needed ones are built first.
	_wanted = needed.duplicate()
	for cell in _cells:
		_mark_tiles(_wanted, cell, WANTED_METRES)
	for key: Vector3i in tiles.keys():
		if key not in _wanted:
			tiles[key].free()
			tiles.erase(key)
	var missing: Array[Vector3i] = _wanted.keys()
	_workers.request(missing.filter(func(key: Vector3i) -> bool: return key not in tiles))
	while not tiles.has_all(needed.keys()):
		_install(_workers.take(true))


func _middle_of(key: Vector3i) -> Vector3:
	var east := (key.x + 0.5) * TILE_METRES
	var south := (key.y + 0.5) * TILE_METRES
	return Vector3(east - origin.x, 0.0, south + origin.y)


func _install(finished: Array) -> void:
	var key: Vector3i = finished[0]
	var heights: PackedFloat32Array = finished[1]
	if key not in _wanted:
		return
	var tile := StaticBody3D.new()
	tile.collision_layer = layer
	tile.collision_mask = 0
	tile.position = _middle_of(key)
	# There are none past the edge of the world.
	if heights:
		var shape := HeightMapShape3D.new()
		shape.map_width = TILE_METRES + 1
		shape.map_depth = TILE_METRES + 1
		shape.map_data = heights
		tile.shape_owner_add_shape(tile.create_shape_owner(tile), shape)
	tiles[key] = tile
	add_child(tile)


static func _heights_of(key: Vector3i, world: SkerryWorld) -> PackedFloat32Array:
	var side := TILE_METRES + 1
	return world.grid("height", key.x * TILE_METRES, -key.y * TILE_METRES, 1.0, side, side)
