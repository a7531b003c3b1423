@tool
extends Node3D
## A quadtree of chunks around a viewpoint. A chunk gives way to its quarters only when all four are
## built, and stays loaded behind them, so the land has no holes whichever way the viewpoint goes.

const Chunk := preload("chunk.gd")
const Looks := preload("../looks/looks.gd")
const Workers := preload("workers.gd")

const TOP_LEVEL := 6
## Making meshes may take this share of a frame, so loading keeps its pace at any frame rate.
const FRAME_SHARE := 0.125
const LONGEST_FRAME_USEC := 500000
## The viewpoint moves this far before chunks are chosen again.
const SLACK_METRES := 8.0
## Keeps a viewpoint that goes to and fro from building the same chunks again.
const MERGE_MARGIN := 1.15
## How far out of view the largest chunks start to load.
const LEAD_METRES := 1000.0

## The place in the world, east and north, that lies at this node.
var origin := Vector2i.ZERO:
	set(value):
		if value == origin:
			return
		origin = value
		_eye = Vector3.INF
		for key in chunks:
			chunks[key].position = _corner_of(key)
## Nothing is left to build.
var is_complete := false
var chunks: Dictionary[Vector3i, Chunk] = {}

var _workers: Workers
var _looks: Looks
var _detail := 1.0
var _eye := Vector3.INF
var _reach := 0.0
var _last_failure := ""
var _last_frame_usec := 0
# What one choice of chunks finds. The lowest number in `_missing` is the most urgent.
var _unused: Dictionary[Vector3i, Chunk] = {}
var _missing: Dictionary[Vector3i, float] = {}


func _init() -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func rebuild(world: SkerryWorld, looks: Looks, detail: float) -> void:
	stop()
	_looks = looks
	_detail = detail
	_eye = Vector3.INF
	for chunk: Chunk in chunks.values():
		chunk.is_stale = true
	var thread_count := clampi(OS.get_processor_count() - 2, 1, 6)
	_workers = Workers.new(Chunk.sample.bind(world, looks, detail), thread_count)


func stop() -> void:
	_workers = null
	is_complete = false


func clear() -> void:
	for chunk: Chunk in chunks.values():
		chunk.free()
	chunks.clear()


## Call it every frame, with the viewpoint in this node's space.
func follow(eye: Vector3, reach: float) -> void:
	var has_news := _take_finished()
	if not has_news and reach == _reach and eye.distance_to(_eye) < SLACK_METRES:
		return
	_eye = eye
	_reach = reach
	_unused = chunks.duplicate()
	_missing.clear()
	for key in _top_keys():
		_choose(key, true)
	for key in _unused:
		chunks[key].free()
		chunks.erase(key)
	_unused.clear()
	var keys: Array[Vector3i] = _missing.keys()
	keys.sort_custom(func(a: Vector3i, b: Vector3i) -> bool: return _missing[a] < _missing[b])
	_workers.request(keys)
	is_complete = keys.is_empty()


func _take_finished() -> bool:
	var now := Time.get_ticks_usec()
	var deadline := now + FRAME_SHARE * mini(now - _last_frame_usec, LONGEST_FRAME_USEC)
	_last_frame_usec = now
	var has_news := false
	while not has_news or Time.get_ticks_usec() < deadline:
		var finished := _workers.take()
		if not finished:
			break
		has_news = true
		var key: Vector3i = finished[0]
		_install(key, finished[1])
	return has_news


# One that failed is left empty, so that it is not asked for again.
func _install(key: Vector3i, sampled: Variant) -> void:
	var chunk := Chunk.new()
	if sampled is Dictionary:
		var parts: Dictionary = sampled
		# Another user of the world cancelled it.
		if parts.is_empty():
			chunk.free()
			return
		chunk.fill(key, parts, _looks)
	elif sampled != _last_failure:
		_last_failure = sampled
		push_error("Skerry: " + _last_failure)
	if key in chunks:
		chunk.is_split = chunks[key].is_split
		chunks[key].free()
	chunk.visible = false
	chunk.position = _corner_of(key)
	chunks[key] = chunk
	add_child(chunk)


func _corner_of(key: Vector3i) -> Vector3:
	var size := Chunk.size_of(key)
	return Vector3(key.x * size - origin.x, 0.0, key.y * size + origin.y)


func _distance_to(key: Vector3i, low: float, high: float) -> float:
	var size := Chunk.size_of(key)
	var corner := _corner_of(key)
	var nearest := _eye.clamp(corner + Vector3(0, low, 0), corner + Vector3(size, high, size))
	return _eye.distance_to(nearest)


func _top_keys() -> Array[Vector3i]:
	var size := float(Chunk.CELLS << TOP_LEVEL)
	var reach := _reach + LEAD_METRES
	var east := origin.x + _eye.x
	var south := _eye.z - origin.y
	var keys: Array[Vector3i] = []
	for row in range(floori((south - reach) / size), ceili((south + reach) / size)):
		for column in range(floori((east - reach) / size), ceili((east + reach) / size)):
			var key := Vector3i(column, row, TOP_LEVEL)
			if _distance_to(key, _eye.y, _eye.y) < reach:
				keys.append(key)
	return keys


# `is_shown` says that no larger chunk is drawn in this one's place.
func _choose(key: Vector3i, is_shown: bool) -> void:
	var chunk: Chunk = chunks.get(key)
	if not chunk:
		_want(key)
		return
	_unused.erase(key)
	var distance := _distance_to(key, chunk.low, chunk.high)
	var limit := minf(Chunk.size_of(key) * _detail, _reach)
	chunk.is_split = key.z > 0 and distance < limit * (MERGE_MARGIN if chunk.is_split else 1.0)
	var gives_way := chunk.is_split
	if chunk.is_split:
		var first := Vector3i(2 * key.x, 2 * key.y, key.z - 1)
		var quarters: Array[Vector3i] = [
			first, first + Vector3i(1, 0, 0), first + Vector3i(0, 1, 0), first + Vector3i(1, 1, 0)
		]
		gives_way = chunks.has_all(quarters)
		for quarter in quarters:
			_choose(quarter, is_shown and gives_way)
	chunk.visible = is_shown and not gives_way
	if chunk.is_stale:
		_want(key)
		# What is on show is replaced first.
		_missing[key] += 0.0 if chunk.visible else 10.0


# Chunks that look largest come first, and among those underfoot, the coarsest.
func _want(key: Vector3i) -> void:
	_missing[key] = (_distance_to(key, _eye.y, _eye.y) + 1.0) / Chunk.size_of(key)
