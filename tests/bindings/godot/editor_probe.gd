@tool
extends EditorPlugin
## Opens level.tscn in the editor, saves its recipe as the explorer would, and takes a picture.


func _enter_tree() -> void:
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning() or Engine.get_process_frames() < 20:
		await get_tree().process_frame
	EditorInterface.open_scene_from_path("res://level.tscn")
	EditorInterface.set_main_screen_editor("3D")
	# Software rendering would starve the workers.
	RenderingServer.render_loop_enabled = false
	var terrain: Node3D = EditorInterface.get_edited_scene_root().get_node("Terrain")
	EditorInterface.edit_node(terrain)
	await Signal(terrain, "loaded")
	var before: float = terrain.call("height_at", Vector3(900, 0, 900))

	var recipe := FileAccess.get_file_as_string("res://level.json").replace('"seed": 2', '"seed": 1')
	FileAccess.open("res://new", FileAccess.WRITE).store_string(recipe)
	DirAccess.rename_absolute("res://new", "res://level.json")
	await Signal(terrain, "loaded")
	var has_reloaded: bool = terrain.call("height_at", Vector3(900, 0, 900)) != before

	RenderingServer.render_loop_enabled = true
	for i in 3:
		RenderingServer.force_draw()
	get_viewport().get_texture().get_image().save_png("res://editor.png")
	var saved := PackedScene.new()
	saved.pack(EditorInterface.get_edited_scene_root())
	print("PASSED" if has_reloaded and saved.get_state().get_node_count() == 2 else "FAILED")
	get_tree().quit()
