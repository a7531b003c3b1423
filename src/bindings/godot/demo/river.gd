extends RefCounted
## Finds the last stretch of a river near the world's origin. Places are metres east and north.

const SEARCH_TILE_METRES := 4096
const SEARCH_RINGS := 4
const SEARCH_STEP := 32
## The river is traced on a grid of this many cells a side, this many metres apart.
const SIDE := 512
const STEP := 5
const LENGTH_CELLS := 160

## From the start down to the sea. Empty if there is no such river.
var course: Array[Vector2i] = []
## Dry, open ground beside the start.
var bank := Vector2i.ZERO

var _world: SkerryWorld
var _ocean := SkerryWorld.biome_names().find("ocean")
var _fresh := ["river", "lake"].map(SkerryWorld.biome_names().find)
var _north_west: Vector2i
var _biomes: PackedFloat32Array


func _init(world: SkerryWorld) -> void:
	_world = world
	for ring in range(1, SEARCH_RINGS + 1):
		for row in range(-ring, ring):
			for column in range(-ring, ring):
				var is_on_ring := -ring in [row, column] or ring - 1 in [row, column]
				if is_on_ring and _search(Vector2i(column, row + 1) * SEARCH_TILE_METRES):
					return


# Tries the largest river in a tile that has some sea.
func _search(north_west: Vector2i) -> bool:
	var side := roundi(float(SEARCH_TILE_METRES) / SEARCH_STEP)
	var biomes := _world.grid("biome", north_west.x, north_west.y, SEARCH_STEP, side, side)
	if _ocean not in biomes:
		return false
	var flows := _world.grid("flow", north_west.x, north_west.y, SEARCH_STEP, side, side)
	var best := -1
	for i in flows.size():
		if int(biomes[i]) in _fresh and (best < 0 or flows[i] > flows[best]):
			best = i
	@warning_ignore("integer_division")
	return best >= 0 and _trace(north_west + Vector2i(best % side, -(best / side)) * SEARCH_STEP)


func _trace(place: Vector2i) -> bool:
	var middle := Vector2i.ONE * (SIDE >> 1)
	_north_west = place + Vector2i(-middle.x, middle.y) * STEP
	_biomes = _world.grid("biome", _north_west.x, _north_west.y, STEP, SIDE, SIDE)
	var to_sea := _spread(middle, _ocean)
	if _biome_of(to_sea[0]) != _ocean:
		return false
	var from_source := _spread(to_sea[0], -1)
	if from_source.size() < LENGTH_CELLS:
		return false
	course.assign(from_source.map(_place_of))
	bank = _dry_place_near(from_source[0])
	return true


# Floods along fresh water until it meets a biome, or has gone far enough. Returns the way back.
func _spread(first: Vector2i, goal: int) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {first: first}
	var front: Array[Vector2i] = [first]
	var last := first
	for distance in LENGTH_CELLS:
		var next: Array[Vector2i] = []
		for cell in front:
			last = cell
			for beside in _ring_around(cell, 1):
				var biome := _biome_of(beside)
				if beside in came_from or (biome not in _fresh and biome != goal):
					continue
				came_from[beside] = cell
				if biome == goal:
					return _way_back(beside, came_from)
				next.append(beside)
		front = next
	return _way_back(last, came_from)


func _way_back(cell: Vector2i, came_from: Dictionary[Vector2i, Vector2i]) -> Array[Vector2i]:
	var cells: Array[Vector2i] = [cell]
	while came_from[cells[-1]] != cells[-1]:
		cells.append(came_from[cells[-1]])
	return cells


func _dry_place_near(cell: Vector2i) -> Vector2i:
	for radius in range(1, 40):
		for beside in _ring_around(cell, radius):
			var place := _place_of(beside)
			var level := _world.sample("water_level", place.x, place.y)
			if _world.height(place.x, place.y) < level + 0.3:
				continue
			if _world.scatter(place.x - 5, place.y - 5, place.x + 5, place.y + 5).is_empty():
				return place
	return _place_of(cell)


func _ring_around(cell: Vector2i, radius: int) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for along in range(-radius, radius):
		var way := Vector2i(along, -radius)
		cells.append_array([cell + way, cell - way])
		cells.append_array([cell + Vector2i(radius, along), cell - Vector2i(radius, along)])
	return cells


func _biome_of(cell: Vector2i) -> int:
	return int(_biomes[cell.y * SIDE + cell.x]) if Rect2i(0, 0, SIDE, SIDE).has_point(cell) else -2


func _place_of(cell: Vector2i) -> Vector2i:
	return _north_west + Vector2i(cell.x, -cell.y) * STEP
