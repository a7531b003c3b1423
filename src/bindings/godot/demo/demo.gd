extends Node3D
## Puts a walker on the bank of a river, a short way from the sea.

const River := preload("river.gd")
const Walker := preload("walker.gd")

const KEYS := "Click to look around. W A S D walks, Shift runs, Space jumps, F flies."

var river: River
var walker: Walker

var _search := Thread.new()

@onready var terrain: SkerryTerrain = $Terrain
@onready var _curtain: ColorRect = $Curtain
@onready var _caption: Label = $Caption


func _ready() -> void:
	_curtain.show()
	_caption.text = "Looking for a river…"
	terrain.process_mode = PROCESS_MODE_DISABLED
	_search.start(River.new.bind(terrain.world))


func _exit_tree() -> void:
	if _search.is_started():
		_search.wait_to_finish()


func _process(_delta: float) -> void:
	if _search.is_started() and not _search.is_alive():
		river = _search.wait_to_finish()
		_begin()
	if walker and not _curtain.visible:
		_caption.text = "%s\n%s" % [_whereabouts(), KEYS]


## The global position of a place on the river, at the water's surface.
func afloat(place: Vector2i) -> Vector3:
	var level := terrain.world.sample("water_level", place.x, place.y)
	return terrain.from_world([place.x, place.y, level])


func _begin() -> void:
	_caption.text = "Building the land…"
	terrain.start = river.bank
	terrain.process_mode = PROCESS_MODE_INHERIT
	walker = Walker.new(terrain)
	walker.position.y = 0.2
	if river.course:
		var ahead := river.course[mini(10, river.course.size() - 1)] - river.bank
		walker.rotation.y = atan2(-ahead.x, ahead.y)
	add_child(walker)
	await terrain.loaded
	_curtain.hide()


func _whereabouts() -> String:
	var biome := terrain.biome_at(walker.global_position).capitalize()
	if not river.course:
		return "%s. No river reaches the sea near here." % biome
	var metres := walker.global_position.distance_to(afloat(river.course[-1]))
	return "%s. The river's mouth is %d m away." % [biome, snappedi(metres, 10)]
