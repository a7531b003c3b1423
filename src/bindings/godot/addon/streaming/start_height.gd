@tool
extends RefCounted
## Finds the height of the ground or water at one place, on a thread, since the first sample of a
## world may take a second.

var _thread := Thread.new()
var _metres := 0.0


## Without a world, it is 0.
func _init(world: SkerryWorld, place: Vector2i) -> void:
	if world and not world.error:
		_thread.start(_surface.bind(world, place))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _thread.is_started():
		_thread.wait_to_finish()


func is_ready() -> bool:
	return not _thread.is_alive()


func wait() -> float:
	if _thread.is_started():
		_metres = _thread.wait_to_finish()
	return _metres


static func _surface(world: SkerryWorld, place: Vector2i) -> float:
	if world._native.prepare(place.x, place.y, place.x, place.y, 0.0) == 0:
		return 0.0
	var water := world.sample("water_level", place.x, place.y)
	var metres := maxf(world.height(place.x, place.y), water)
	return 0.0 if is_nan(metres) else metres
