extends SceneTree
## Runs a script's test_ methods in order. Godot goes on after a script error, so check.sh also
## reads the log: any error but those announced with expect_error() fails.

const PATIENCE_MSEC := 20 * 60 * 1000

var scene: Node3D

var _failures := 0


func _initialize() -> void:
	# Software rendering is slow, so only pictures are drawn.
	RenderingServer.render_loop_enabled = false
	root.disable_3d = true
	await process_frame
	for method: Dictionary in get_script().get_script_method_list():
		var title: String = method.name
		if not title.begins_with("test_"):
			continue
		print(title)
		scene = Node3D.new()
		root.add_child(scene)
		await call(title)
		await process_frame
		scene.free()
	print("FAILED" if _failures > 0 else "PASSED")
	quit(mini(_failures, 1))


# A test that waits for something that never comes must still end.
func _process(_delta: float) -> bool:
	return Time.get_ticks_msec() > PATIENCE_MSEC


func expect(is_true: bool, what: String) -> void:
	if not is_true:
		_failures += 1
		print("  not true: ", what)


func expect_near(found: float, wanted: float, tolerance: float, what: String) -> void:
	expect(absf(found - wanted) <= tolerance, "%s is %f, but it is %f" % [what, wanted, found])


## The next error in the log must hold this text.
func expect_error(text: String) -> void:
	printerr("EXPECTED: ", text)


func add_camera(at: Vector3, far := 600.0) -> Camera3D:
	var camera := Camera3D.new()
	camera.position = at
	camera.far = far
	scene.add_child(camera)
	return camera


func add_terrain(recipe: String) -> SkerryTerrain:
	var terrain := SkerryTerrain.new()
	terrain.recipe = recipe
	scene.add_child(terrain)
	return terrain


func physics_steps(count: int) -> void:
	for i in count:
		await physics_frame


## Lets the workers have the processor, since frames here run as fast as they can.
func until(condition: Callable) -> void:
	while not condition.call():
		OS.delay_msec(4)
		await process_frame


func until_complete(terrain: SkerryTerrain) -> void:
	await process_frame
	await process_frame
	await until(func() -> bool: return terrain._chunks.is_complete)


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func save_picture(title: String) -> void:
	# It takes llvmpipe many times as long.
	root.msaa_3d = Viewport.MSAA_DISABLED
	await process_frame
	root.disable_3d = false
	for i in 2:
		RenderingServer.force_draw()
	root.disable_3d = true
	root.get_texture().get_image().save_png("res://%s.png" % title)
