@tool
extends EditorPlugin

const ProjectRecipes := preload("project_recipes.gd")


## Godot exports a picture only as a texture, and a raw file not at all, but Skerry needs both.
class RecipeExport:
	extends EditorExportPlugin

	var _added: Dictionary[String, bool] = {}

	func _get_name() -> String:
		return "Skerry"

	func _export_begin(_tags: PackedStringArray, _debug: bool, _to: String, _flags: int) -> void:
		_added.clear()
		for recipe in ProjectRecipes.find():
			for path in SkerryWorld.new(recipe).files:
				_add(path, recipe)

	func _add(path: String, recipe: String) -> void:
		if not path.begins_with("res://") or path.begins_with("res://../"):
			var message := "%s needs %s, which is outside the project." % [recipe, path]
			var platform := get_export_platform()
			platform.add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Skerry", message)
		elif path not in _added and FileAccess.file_exists(path):
			_added[path] = true
			add_file(path, FileAccess.get_file_as_bytes(path), false)


var _export := RecipeExport.new()


func _enter_tree() -> void:
	add_export_plugin(_export)


func _exit_tree() -> void:
	remove_export_plugin(_export)
