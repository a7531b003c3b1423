extends "harness.gd"
## check.sh runs this with each of Godot's physics engines.


func test_a_dropped_body_rests_at_the_sampled_height() -> void:
	var terrain := add_terrain("coastlands")
	add_camera(Vector3(0, 5, 0))
	# The second is far from the camera. Each starts to fall before any ground is built.
	for place: Vector3 in [Vector3(10.3, 0, -20.6), Vector3(-1500.5, 0, 700.2)]:
		var body := _drop(place + Vector3.UP * (terrain.height_at(place) + 3.0))
		await physics_steps(240)
		_expect_at_rest(terrain, body)


func test_the_solid_ground_is_the_sampled_ground() -> void:
	var terrain := add_terrain("mountains")
	terrain.start = Vector2i(999000000, -999000000)
	terrain.position = Vector3(30, -7, 11)
	terrain.rotation.y = 0.5
	_drop(Vector3(30, 500, 11))
	await physics_steps(2)
	for i in 40:
		# A ray that falls exactly on a vertex may pass between its triangles.
		var above := terrain.to_global(Vector3(i * 7 % 29 - 14.001, 400, i * 11 % 31 - 15.002))
		var below := above + Vector3.DOWN * 800
		var query := PhysicsRayQueryParameters3D.create(above, below)
		var solid: Vector3 = scene.get_world_3d().direct_space_state.intersect_ray(query).position
		expect_near(solid.y, terrain.height_at(above), 0.02, "the collision")
		expect_near(terrain.intersect_ray(above, below).position.y, solid.y, 0.03, "the long ray")


func test_an_origin_shift_leaves_everything_in_its_place_in_the_world() -> void:
	var terrain := add_terrain("coastlands")
	terrain.shift_distance = 500
	var camera := add_camera(Vector3(0, 5, 0))
	var body := _drop(Vector3(5, terrain.height_at(Vector3(5, 0, 5)) + 1.0, 5))
	var lift := AnimatableBody3D.new()
	_add_box(lift, Vector3(4, 1, 4), Vector3(40, 100, 0))
	var passenger := _drop(Vector3(40, 101, 0))
	passenger.can_sleep = false
	var loose := Node3D.new()
	loose.top_level = true
	body.add_child(loose)
	var nodes: Array[Node3D] = [camera, body, lift, passenger, loose]
	await physics_steps(180)

	camera.position = Vector3(480.25, 5, -300)
	var before := nodes.map(func(n: Node3D) -> Variant: return terrain.to_world(n.global_position))
	var offset: Vector3 = await terrain.origin_shifted
	expect(offset == Vector3(-480, 0, 300), "the offset is the camera's, in whole metres")
	await physics_steps(1)
	var lift_state := PhysicsServer3D.body_get_direct_state(lift.get_rid())
	expect_near(lift_state.linear_velocity.length(), 0, 0.01, "a kinematic body's speed")
	await physics_steps(60)
	expect(camera.position == Vector3(0.25, 5, 0), "the camera is back at the origin")
	for i in nodes.size():
		var drift := terrain.from_world(before[i]).distance_to(nodes[i].global_position)
		expect_near(drift, 0, 0.02, "the drift of node %d" % i)
	_expect_at_rest(terrain, body)


# A cube half a metre wide, which stays level.
func _drop(from: Vector3) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.lock_rotation = true
	_add_box(body, Vector3.ONE * 0.5, from)
	return body


func _add_box(body: PhysicsBody3D, size: Vector3, at: Vector3) -> void:
	var box := BoxShape3D.new()
	box.size = size
	body.shape_owner_add_shape(body.create_shape_owner(body), box)
	body.position = at
	scene.add_child(body)


func _expect_at_rest(terrain: SkerryTerrain, body: RigidBody3D) -> void:
	var gap := INF
	for x: float in [-0.25, 0.0, 0.25]:
		for z: float in [-0.25, 0.0, 0.25]:
			var underside := body.position + Vector3(x, -0.25, z)
			gap = minf(gap, underside.y - terrain.height_at(underside))
	print("  it rests %.3f m above the sampled height" % gap)
	expect_near(gap, 0, 0.05, "the gap under the body")
	expect_near(body.linear_velocity.length(), 0, 0.01, "its speed")
