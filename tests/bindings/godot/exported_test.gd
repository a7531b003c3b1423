extends "harness.gd"
## Runs from an exported pack. check.sh has put a picture and its recipe in the project.


func test_a_recipe_and_its_image_are_in_the_pack() -> void:
	expect(not FileAccess.file_exists("res://project.godot"), "this is not the project's folder")
	var terrain := add_terrain("res://maps/pictured.json")
	add_camera(Vector3.UP)
	await terrain.loaded
	var heights := terrain.world.grid("height", -400, 400, 100, 9, 9)
	expect(heights.count(heights[0]) < 40, "the picture shapes the land")
