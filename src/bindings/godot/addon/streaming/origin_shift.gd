@tool
extends RefCounted
## Moves everything that shares a terrain's 3D world. The terrain and its ancestors stay.


## `exempt` are nodes that move themselves.
static func move_scene(terrain: Node3D, offset: Vector3, exempt: Array[Node]) -> void:
	var movers: Array[Node3D] = []
	var carried: Array[Node3D] = []
	var unvisited: Array[Node] = [terrain.get_tree().root]
	var stays := func(node: Node) -> bool: return node == terrain or node.is_ancestor_of(terrain)
	while unvisited:
		var node: Node = unvisited.pop_back()
		if node in exempt:
			continue
		unvisited.append_array(node.get_children(true))
		var spatial := node as Node3D
		if not spatial or stays.call(node) or spatial.get_world_3d() != terrain.get_world_3d():
			continue
		var parent := spatial.get_parent_node_3d()
		(carried if parent and not stays.call(parent) else movers).append(spatial)

	# These would go back to where physics last had them.
	var synced := (movers + carried).filter(
		func(node: Node3D) -> bool: return node is AnimatableBody3D and node.get("sync_to_physics")
	)
	for body: AnimatableBody3D in synced:
		body.sync_to_physics = false
	for node in movers:
		node.global_position += offset
	for node: Node3D in movers + carried:
		if node is PhysicsBody3D:
			_teleport(node as PhysicsBody3D)
	for body: AnimatableBody3D in synced:
		body.sync_to_physics = true
	for node in movers:
		node.reset_physics_interpolation()


# Physics would take a kinematic body's jump for speed, and fling whatever touches it.
static func _teleport(body: PhysicsBody3D) -> void:
	var rid := body.get_rid()
	var is_kinematic := PhysicsServer3D.body_get_mode(rid) == PhysicsServer3D.BODY_MODE_KINEMATIC
	if is_kinematic:
		PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_STATIC)
	body.force_update_transform()
	if is_kinematic:
		PhysicsServer3D.body_set_mode(rid, PhysicsServer3D.BODY_MODE_KINEMATIC)
