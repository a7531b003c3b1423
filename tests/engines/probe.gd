# Opens the exported scene, drops rays on it, and saves what they hit and two pictures.
extends SceneTree

const FOLDER := "res://a level/"


func _initialize() -> void:
	var scene: Node3D = load(FOLDER + "terrain.tscn").instantiate()
	root.add_child(scene)
	await physics_frame
	await physics_frame
	var level: Node3D = scene.get_node("Level")
	var last: Dictionary = load(FOLDER + level.level_files[-1]).data
	var cells := Vector2i(last.first_column + last.columns, last.first_row + last.rows) - Vector2i.ONE
	var middle: Vector2 = cells * last.spacing / 2.0

	# As metres east and north of the middle, and height.
	var ground := []
	for k in 400:
		var place: Vector2 = Vector2(1 + k * 37 % (cells.x - 1), 1 + k * 101 % (cells.y - 1)) * last.spacing
		# A ray that falls exactly on a vertex may pass between its triangles.
		var above := Vector3(place.x + 0.002, 1000.0, place.y + 0.001)
		var hit := scene.get_world_3d().direct_space_state.intersect_ray(
			PhysicsRayQueryParameters3D.create(above, above + Vector3.DOWN * 1300.0)
		)
		ground.append([place.x - middle.x, middle.y - place.y, hit.position.y])
	var items := []
	var count := 0
	for group: MultiMeshInstance3D in level.get_node("Items").get_children():
		var place := group.multimesh.get_instance_transform(0).origin
		items.append([place.x - middle.x, middle.y - place.z, place.y])
		count += group.multimesh.instance_count
	var rivers := []
	for path: Path3D in level.get_node("Rivers").get_children():
		var place := path.curve.get_point_position(path.curve.point_count >> 1)
		rivers.append([place.x - middle.x, middle.y - place.z, place.y])
	FileAccess.open("res://found.json", FileAccess.WRITE).store_string(
		JSON.stringify({"ground": ground, "items": items, "item_count": count, "rivers": rivers})
	)

	await save_picture("res://whole.png")
	var camera: Camera3D = scene.get_node("Camera")
	var target := Vector3(middle.x + 250.0, 40.0, middle.y + 250.0)
	camera.look_at_from_position(target + Vector3(-250.0, 170.0, 520.0), target)
	await save_picture("res://close.png")
	quit()


func save_picture(file: String) -> void:
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(file)
