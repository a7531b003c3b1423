extends "harness.gd"

const FLAT := '{"skerry": 2, "layers": [{"type": "constant", "value": %s}]}'


func test_the_finest_mesh_is_the_sampled_ground() -> void:
	var terrain := add_terrain("woodland")
	terrain.start = Vector2i(300, -300)
	add_camera(Vector3(0, 2, 0))
	await until_complete(terrain)
	expect_near(terrain.height_at(Vector3.ZERO), 0, 0.001, "the ground at the node")
	var surface := _ground_under(terrain, Vector3.ZERO)[0]
	var vertices: PackedVector3Array = surface.mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
	expect(vertices[1].x == 1.0, "its vertices are 1 m apart")
	for i in range(0, 65 * 65, 97):
		var vertex := surface.to_global(vertices[i])
		expect_near(vertex.y, terrain.height_at(vertex), 0.001, "a vertex's height")


func test_exactly_one_chunk_covers_each_place_while_the_camera_rushes() -> void:
	var terrain := add_terrain("mountains")
	terrain.shift_distance = 2000
	var camera := add_camera(Vector3(0, 20, 0))
	await until_complete(terrain)
	var calls: int = terrain.world._native.calls_on_this_thread()
	var tree := terrain._chunks
	var frames_behind := 0
	for frame in 150:
		camera.position += Vector3(25, 0, -35)
		# However slow the machine is, the coarsest chunks get the time that they need.
		await process_frame
		await until(func() -> bool: return tree.chunks.has_all(tree._top_keys()))
		frames_behind += int(not terrain._chunks.is_complete)
		for turn in 6:
			var place := camera.position + Vector3(100.3 * turn, 0, 0.3).rotated(Vector3.UP, frame)
			expect(_ground_under(terrain, place).size() == 1, "one chunk covers %s" % place)
	expect(frames_behind > 50, "the camera outran the workers")
	expect(terrain.world._native.calls_on_this_thread() == calls, "only workers sampled")
	await until_complete(terrain)
	expect(terrain._chunks.chunks.size() < 250, "the chunks left behind were freed")


func test_a_saved_recipe_reloads_and_a_broken_one_keeps_the_land() -> void:
	write_file("user://live.json", FLAT % 10)
	var terrain := add_terrain("user://live.json")
	terrain.start_on_ground = false
	add_camera(Vector3(0, 30, 0))
	await terrain.loaded
	write_file("user://live.json", FLAT % 20)
	await terrain.loaded
	expect_near(_shown_height(terrain), 20, 0, "the land after a save")

	expect_error("user://live.json")
	write_file("user://live.json", FLAT % "oops")
	await until(func() -> bool: return terrain._reload_error != "")
	expect("live.json" in terrain._get_configuration_warnings()[0], "the node shows the error")
	expect_near(terrain.height_at(Vector3.ZERO), 20, 0, "the land after a bad save")
	write_file("user://live.json", FLAT % 25)
	await terrain.loaded
	expect_near(_shown_height(terrain), 25, 0, "the land after its repair")


func test_a_terrain_can_leave_the_tree_while_it_loads_and_come_back() -> void:
	var terrain := add_terrain("coastlands")
	add_camera(Vector3(0, 2, 0))
	for visit in 4:
		await physics_steps(1 + 5 * visit)
		scene.remove_child(terrain)
		terrain.world_seed = visit
		scene.add_child(terrain)
	await terrain.loaded
	var other := SkerryWorld.new("coastlands", {"seed": 3})
	expect_near(terrain.world.height(9, 9), other.height(9, 9), 0, "the last seed's height")
	var level := maxf(terrain.height_at(Vector3.ZERO), terrain.water_level_at(Vector3.ZERO))
	expect_near(level, 0, 0.001, "the surface at the node")


func test_a_duplicate_builds_its_own_land() -> void:
	var terrain := add_terrain(FLAT % 10)
	add_camera(Vector3.UP)
	await terrain.loaded
	var copy: SkerryTerrain = terrain.duplicate()
	expect(copy.get_child_count(true) == terrain.get_child_count(true), "it has no second land")
	copy.world_seed = 5
	terrain.queue_free()
	scene.add_child(copy)
	await copy.loaded
	expect_near(_shown_height(copy), 0, 0, "its land")


func test_your_own_meshes_stand_where_the_recipe_puts_trees() -> void:
	var terrain := add_terrain("woodland")
	terrain.start = Vector2i(300, -300)
	terrain.conifer = BoxMesh.new()
	terrain.broadleaf = terrain.conifer
	add_camera(Vector3.UP)
	await terrain.loaded
	var drawn: Array[Vector3] = []
	var groups := terrain.find_children("*", "MultiMeshInstance3D", true, false)
	for group: MultiMeshInstance3D in groups:
		if group.is_visible_in_tree() and group.multimesh.mesh == terrain.conifer:
			var buffer := group.multimesh.buffer
			for i in range(0, buffer.size(), 20):
				drawn.append(group.to_global(Vector3(buffer[i + 3], buffer[i + 7], buffer[i + 11])))
	var items := terrain.world.scatter(240, -360, 360, -240)
	var trees := items.filter(func(item: Dictionary) -> bool: return item.kind == "tree")
	expect(trees.size() > 5, "there are trees here")
	for tree: Dictionary in trees:
		var foot := terrain.from_world([tree.x, tree.y, tree.height])
		var here := drawn.filter(func(place: Vector3) -> bool: return place.distance_to(foot) < 0.2)
		expect(here.size() == 1, "one mesh stands at %s" % foot)


func test_a_bad_recipe_is_a_warning_on_the_node() -> void:
	expect_error("alpz")
	var terrain := add_terrain("alpz")
	add_camera(Vector3.UP)
	await physics_steps(5)
	expect("alpz" in terrain._get_configuration_warnings()[0], "the node names the mistake")


# The ground's mesh of each chunk that is drawn there.
func _ground_under(terrain: SkerryTerrain, place: Vector3) -> Array[MeshInstance3D]:
	var found: Array[MeshInstance3D] = []
	for chunk: Node3D in terrain._chunks.chunks.values():
		var surface: MeshInstance3D = chunk.get_child(0)
		var box := surface.global_transform * surface.mesh.get_aabb()
		if chunk.visible and box.has_point(Vector3(place.x, box.get_center().y, place.z)):
			found.append(surface)
	return found


func _shown_height(terrain: SkerryTerrain) -> float:
	var surface := _ground_under(terrain, Vector3(5, 0, 5))[0]
	return (surface.global_transform * surface.mesh.get_aabb()).end.y
