@tool
extends RefCounted
## Finds the recipes among a project's JSON files.

const FRESH_MSEC := 5000

static var _found := PackedStringArray()
static var _expiry := 0


## As find(), but up to a few seconds old, since the inspector asks often.
static func recent() -> PackedStringArray:
	if Time.get_ticks_msec() >= _expiry:
		_found = find()
		_expiry = Time.get_ticks_msec() + FRESH_MSEC
	return _found


static func find(folder := "res://") -> PackedStringArray:
	var paths := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return paths
	var format_key := RegEx.create_from_string(r'"skerry"\s*:\s*\d')
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.get_extension().to_lower() != "json":
			continue
		if format_key.search(FileAccess.get_file_as_string(path)):
			paths.append(path)
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			paths.append_array(find(folder.path_join(inner)))
	return paths
