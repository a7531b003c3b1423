@tool
extends RefCounted
## What a terrain draws with. It never changes, so workers may read it.

const StandIns := preload("stand_ins.gd")

const MODELS: Array[String] = ["conifer", "broadleaf", "rock"]
## Every item is drawn within this share of its distance. Beyond, they thin out by rank.
const FULL_SHARE := 0.35
## Rocks are drawn to this share of the trees' distance.
const ROCK_SHARE := 0.25
## Stand-ins get plainer with each level of chunk, up to this one.
const PLAINEST_LEVEL := 2

var ground: Material = preload("ground.tres")
var water: Material = preload("water.tres")

var _tree_distance: float
var _models: Array[Mesh]
var _stand_ins: Dictionary[Vector2i, Mesh] = {}


## `models` are in the order of MODELS. Anything that is null gets a default.
func _init(
	own_ground: Material, own_water: Material, models: Array[Mesh], tree_distance: float
) -> void:
	ground = own_ground if own_ground else ground
	water = own_water if own_water else water
	_models = models
	_tree_distance = tree_distance


## The ranks below which trees (x) and rocks (y) are drawn at this distance. item.gdshader has the
## same rule, and shrinks an item away before its chunk drops it.
func rank_limits(distance: float) -> Vector2:
	var limit := func(sight: float) -> float:
		return minf(FULL_SHARE * sight / maxf(distance, 1.0), 1.0) if distance < sight else 0.0
	var trees: float = limit.call(_tree_distance)
	var rocks: float = limit.call(ROCK_SHARE * _tree_distance)
	return Vector2(trees, rocks)


## For the main thread only.
func mesh_of(model: int, level: int) -> Mesh:
	if _models[model]:
		return _models[model]
	var key := Vector2i(model, mini(level, PLAINEST_LEVEL))
	if key not in _stand_ins:
		var material: ShaderMaterial = preload("item.tres").duplicate()
		var share := ROCK_SHARE if MODELS[model] == "rock" else 1.0
		material.set_shader_parameter("sight", share * _tree_distance)
		material.set_shader_parameter("full_share", FULL_SHARE)
		_stand_ins[key] = StandIns.new(key.y).build(MODELS[model], material)
	return _stand_ins[key]
