extends "harness.gd"
## Runs inside the demo project, and leaves pictures there.

const Demo := preload("res://demo.gd")


func test_holding_w_walks_down_the_river_to_the_sea() -> void:
	var demo: Demo = preload("res://demo.tscn").instantiate()
	scene.add_child(demo)
	await until(func() -> bool: return demo.walker != null)
	var terrain := demo.terrain
	var walker := demo.walker
	await until_complete(terrain)
	await physics_steps(30)
	expect(walker.is_on_floor(), "the walker stands on the bank")
	await save_picture("bank")

	var course := demo.river.course
	expect(course.size() > 100, "the river is long enough for a walk")
	var fall := demo.afloat(course[0]).y - demo.afloat(course[-1]).y
	print("  from %s it falls %.1f m to %s" % [course[0], fall, course[-1]])
	_press(KEY_W, true)
	_press(KEY_SHIFT, true)
	for place in course:
		expect(await _walk_to(walker, demo.afloat(place)), "the walker reaches %s" % place)
		var clearance := walker.position.y - terrain.height_at(walker.position)
		expect(clearance > -0.2, "the walker is above the ground at %s" % place)
	_press(KEY_W, false)
	expect(terrain.biome_at(demo.afloat(course[-1])) == "ocean", "the walk ends in the sea")

	walker.is_flying = true
	var upstream := demo.afloat(course[0])
	var seaward := (demo.afloat(course[-1]) - upstream).normalized()
	walker.position = upstream - 350 * seaward + Vector3.UP * 170
	walker.rotation.y = atan2(-seaward.x, -seaward.z)
	walker.camera.rotation.x = -0.22
	await physics_steps(2)
	await until_complete(terrain)
	await save_picture("river")


func _walk_to(walker: Node3D, goal: Vector3) -> bool:
	for step in 600:
		var way := (goal - walker.position) * Vector3(1, 0, 1)
		if way.length() < 3.0:
			return true
		walker.rotation.y = atan2(-way.x, -way.z)
		await physics_frame
	return false


func _press(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
