@tool
extends RefCounted
## Notices when the contents of some files change.

const INTERVAL_MSEC := 300
## File times are in whole seconds, so for this long a file can change and keep its time.
const DOUBT_SECONDS := 2

var _digests: Dictionary[String, String] = {}
# The times of those files that are old enough for their times to be trusted.
var _settled: Dictionary[String, int] = {}
var _next_look := 0


func _init(paths: PackedStringArray) -> void:
	for path in paths:
		_digests[path] = _digest_of(path)


func has_changed() -> bool:
	if Time.get_ticks_msec() < _next_look:
		return false
	_next_look = Time.get_ticks_msec() + INTERVAL_MSEC
	for path in _digests:
		if _settled.get(path) != _time_of(path) and _digest_of(path) != _digests[path]:
			return true
	return false


func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0


func _digest_of(path: String) -> String:
	var time := _time_of(path)
	if Time.get_unix_time_from_system() > time + DOUBT_SECONDS:
		_settled[path] = time
	return FileAccess.get_md5(path) if time > 0 else ""
