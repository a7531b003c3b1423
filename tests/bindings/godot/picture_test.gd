extends "harness.gd"
## The tests that need a screen. They leave their pictures in the project.

const VOID := Color.MAGENTA


func test_a_terrain_alone_shows_a_landscape() -> void:
	var terrain := SkerryTerrain.new()
	scene.add_child(terrain)
	await until_complete(terrain)
	await save_picture("first_attempt")
	var is_green := func(pixel: Color) -> bool: return pixel.g > 0.2 and pixel.g > 1.1 * pixel.b
	expect(_share_of(is_green) > 0.2, "there is lit land in view")

	var own := add_camera(Vector3.UP)
	await physics_steps(3)
	expect(root.get_camera_3d() == own, "the stand-in camera gives way")


func test_no_background_shows_between_levels_of_detail() -> void:
	var terrain := add_terrain("mountains")
	var black := StandardMaterial3D.new()
	black.albedo_color = Color.BLACK
	black.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	terrain.ground_material = black
	terrain.water_material = black
	var camera := add_camera(Vector3(0, 150, 0), 9000)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = VOID
	camera.fov = 50
	await until_complete(terrain)
	var is_void := func(pixel: Color) -> bool: return pixel.r > 0.5 and pixel.g < 0.1
	camera.rotation.x = 1.5
	await save_picture("cracks")
	expect(_share_of(is_void) > 0.5, "the background can be seen above")
	for turn in 4:
		camera.rotation = Vector3(-0.65, 0.4 + 1.5 * turn, 0)
		await save_picture("cracks")
		expect(_share_of(is_void) == 0.0, "none of it shows below, in view %d" % turn)


func _share_of(is_wanted: Callable) -> float:
	var image := root.get_texture().get_image()
	var count := 0
	for y in image.get_height():
		for x in image.get_width():
			count += int(is_wanted.call(image.get_pixel(x, y)))
	return float(count) / (image.get_width() * image.get_height())
