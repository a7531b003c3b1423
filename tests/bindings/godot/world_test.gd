extends "harness.gd"

const FLAT := '{"skerry": 2, "layers": [{"id": "floor", "type": "constant", "value": 12}]}'


func test_overrides_change_the_recipe() -> void:
	expect_near(SkerryWorld.new(FLAT).height(5, 5), 12, 0, "the recipe's height")
	var changed := SkerryWorld.new(FLAT, {"floor.value": 30.5, "world.sea_level": 40})
	expect_near(changed.height(5, 5), 30.5, 0, "the overridden height")
	expect_near(changed.sample("water_level", 5, 5), 40, 0, "the overridden sea")
	var seeded := SkerryWorld.new("perlin", {"seed": 7})
	expect(seeded.height(50, 5) != SkerryWorld.new("perlin").height(50, 5), "the seed matters")


func test_a_bad_recipe_says_what_is_wrong() -> void:
	write_file("user://typo.json", FLAT.replace("constant", "konstant"))
	var messages := {
		"user://typo.json": "konstant",
		"alpz": "alps",
		'{"skerry": 2, ': "line 1",
		"res://absent.json": "cannot read res://absent.json",
		'{"skerry": 2, "layers": [{"type": "image", "path": "a.png"}]}': "cannot read res://a.png",
	}
	for recipe: String in messages:
		var message: String = messages[recipe]
		expect_error(message)
		var error := SkerryWorld.new(recipe).error
		expect(message in error, "'%s' is in '%s'" % [message, error])


func test_a_bad_query_says_what_is_wrong() -> void:
	var world := SkerryWorld.new(FLAT)
	expect_error("hieght")
	expect(is_nan(world.sample("hieght", 0, 0)), "an unknown channel gives NAN")
	expect_error("1e9")
	expect(world.biome(2e9, 0) == "", "a place off the world has no biome")
	expect_error("a grid must have")
	expect(world.grid("height", 0, 0, 1, -1, 5).is_empty(), "a negative size gives nothing")
	expect_error("an x and a y")
	expect(world.points("height", [1, 2, 3]).is_empty(), "half a point gives nothing")
	expect_error("alpz")
	var broken := SkerryWorld.new("alpz")
	expect_error("alpz")
	expect(is_nan(broken.height(0, 0)), "a world that did not open gives NAN")


func test_images_are_found_beside_the_recipe() -> void:
	DirAccess.make_dir_recursive_absolute("user://mäps")
	var pixels := PackedFloat32Array([1.5, 2.5, 3.5, 4.5])
	FileAccess.open("user://mäps/höhe.r32", FileAccess.WRITE).store_buffer(pixels.to_byte_array())
	var layer := {"type": "image", "path": "höhe.r32", "extent": 100}
	write_file("user://mäps/a.json", JSON.stringify({"skerry": 2, "layers": [layer]}))
	var world := SkerryWorld.new("user://mäps/a.json")
	expect(world.grid("height", -50, 50, 100, 2, 2) == pixels, "the pixels come back")


func test_a_ray_meets_the_ground() -> void:
	var world := SkerryWorld.new(FLAT)
	var hit := world.cast_ray([100, 200, 42], Vector3(0, 4, -3), 1000)
	expect_near(hit.distance, 50, 0.01, "the distance")
	expect_near(hit.position[1], 240, 0.01, "the hit's y")
	expect(hit.normal == Vector3(0, 0, 1), "flat ground faces up")
	expect(world.cast_ray([0, 0, 42], Vector3(0, 0, 1), 1000).is_empty(), "the sky is empty")
