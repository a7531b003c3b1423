extends SceneTree
## Flies a body and a camera low over `coastlands`, at 60 frames a second, with the defaults.

const KILOMETRES := 100
const ROW_KILOMETRES := 10
## 225 m a second.
const STRIDE := Vector3(2.25, 0.0, -3.0)


func _initialize() -> void:
	Engine.max_fps = 60
	var terrain := SkerryTerrain.new()
	terrain.recipe = "coastlands"
	var flier := CharacterBody3D.new()
	var camera := Camera3D.new()
	camera.far = terrain.view_distance
	flier.add_child(camera)
	var started := Time.get_ticks_msec()
	root.add_child(terrain)
	root.add_child(flier)
	await terrain.loaded
	print("Loaded in %.1f s" % ((Time.get_ticks_msec() - started) / 1000.0))
	print("Processor time of all threads until then: %.1f s" % _process_seconds())

	print("km\tresident MB\tGodot's MB\tchunks\tmain thread's processor ms a frame")
	var frames := roundi(1000.0 * ROW_KILOMETRES / STRIDE.length())
	for mark in range(ROW_KILOMETRES, KILOMETRES + 1, ROW_KILOMETRES):
		var nanoseconds := -_word_of("/proc/thread-self/schedstat", 0)
		for frame in frames:
			await process_frame
			flier.position += STRIDE
			if frame % 30 == 0:
				flier.position.y = _top_of_land(terrain, flier.position) + 10.0
		nanoseconds += _word_of("/proc/thread-self/schedstat", 0)
		var resident := _word_of("/proc/self/statm", 1) * 4096
		var memory := [resident / 1e6, OS.get_static_memory_usage() / 1e6]
		var work := [terrain._chunks.chunks.size(), nanoseconds / 1e6 / frames]
		print("%d\t%d\t%d\t%d\t%.2f" % ([mark] + memory + work))
	print("Sampling calls on the main thread: ", terrain.world._native.calls_on_this_thread())
	quit()


# From the chunk that is drawn there, so that any sampling on this thread is the terrain's own.
func _top_of_land(terrain: SkerryTerrain, place: Vector3) -> float:
	var tree := terrain._chunks
	for key in tree.chunks:
		var chunk := tree.chunks[key]
		var square := Rect2(chunk.position.x, chunk.position.z, 64 << key.z, 64 << key.z)
		if chunk.visible and square.has_point(Vector2(place.x, place.z)):
			return tree.position.y + chunk.high
	return place.y


func _process_seconds() -> float:
	return (_word_of("/proc/self/stat", 13) + _word_of("/proc/self/stat", 14)) / 100.0


func _word_of(file: String, index: int) -> int:
	return int(FileAccess.open(file, FileAccess.READ).get_line().split(" ")[index])
