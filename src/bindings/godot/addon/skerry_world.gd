@tool
class_name SkerryWorld
extends RefCounted
## The values of a Skerry recipe, with the same bits as the program exports.
##
## Places are Skerry's: metres east (x) and north (y), as the explorer shows them. For places in a
## scene, ask a [SkerryTerrain]. Any threads may share a world. A call that fails reports an error,
## and returns NAN or something empty.

## Why the recipe did not open, or "" if it did.
var error := ""
## The files that it read: the recipe, unless that is a preset or text, and then its images.
var files := PackedStringArray()

var _biomes := biome_names()
var _native := SkerryNative.new()
var _folder := "res://"
var _missing_file := ""


## [param recipe] is a preset's name, the path of a .json file, or JSON text. [param overrides]
## changes its keys, as in [code]{"seed": 7, "world.sea_level": 20}[/code].
func _init(recipe := "alps", overrides := {}) -> void:
	var arguments: Array = [recipe, _read]
	var is_file := recipe.get_extension().to_lower() == "json" and not recipe.contains("{")
	if is_file:
		_folder = recipe.get_base_dir()
		arguments[0] = _read(recipe.get_file()).get_string_from_utf8()
	for key: String in overrides:
		arguments.append("%s=%s" % [key, _override_text(overrides[key])])
	var failure: Variant = _native.callv("open", arguments)
	if failure == null:
		return
	if _missing_file:
		error = "cannot read %s" % _missing_file
	else:
		error = "%s: %s" % [recipe, failure] if is_file else str(failure)
	push_error("Skerry: " + error)


static func preset_names() -> PackedStringArray:
	return SkerryNative.new().names().presets


## By the ids in the "biome" channel.
static func biome_names() -> PackedStringArray:
	return SkerryNative.new().names().biomes


## Starts with "height".
func channel_names() -> PackedStringArray:
	return _native.names().channels


## The ids of the layers that place trees and rocks.
func scatter_layers() -> PackedStringArray:
	return _native.names().layers


## The two values that a 16-bit export of the channel maps to black and white.
func channel_range(channel: String) -> PackedFloat64Array:
	return _checked(_native.channel_range(channel), PackedFloat64Array())


func height(x: float, y: float) -> float:
	return sample("height", x, y)


## Such as "beach" or "boreal_forest".
func biome(x: float, y: float) -> String:
	var id := sample("biome", x, y)
	return "" if is_nan(id) else _biomes[int(id)]


func sample(channel: String, x: float, y: float) -> float:
	var values := points(channel, [x, y])
	return values[0] if values else NAN


## [param xy] holds each point's x and then its y.
func points(channel: String, xy: PackedFloat64Array) -> PackedFloat32Array:
	return _checked(_native.points(channel, xy), PackedFloat32Array())


## Value [code]j * columns + i[/code] is at [code](west + i * step, north - j * step)[/code].
func grid(
	channel: String, west: float, north: float, step: float, columns: int, rows: int
) -> PackedFloat32Array:
	return _checked(_native.grid(channel, west, north, step, columns, rows), PackedFloat32Array())


## The first ground along a ray from [code][x, y, height][/code], as its [code]position[/code] in
## that form, [code]normal[/code] and [code]distance[/code]. Empty if there is none. Directions are
## (east, north, up).
func cast_ray(from: PackedFloat64Array, direction: Vector3, max_distance: float) -> Dictionary:
	var line := from + PackedFloat64Array([direction.x, direction.y, direction.z])
	return _checked(_native.ray(line, max_distance), {})


## The trees and rocks in a box, less its east and north edges. Each has an [code]id[/code] that
## never changes, and [code]layer, kind, biome, x, y, height, size, heading[/code] and
## [code]rank[/code].
func scatter(west: float, south: float, east: float, north: float) -> Array[Dictionary]:
	var found: Array = _checked(_native.items(west, south, east, north), [])
	var items: Array[Dictionary] = []
	items.assign(found)
	return items


func _checked(result: Variant, otherwise: Variant) -> Variant:
	if result is String:
		push_error("Skerry: %s" % (error if error else result))
		return otherwise
	return otherwise if result == null else result


func _read(file: String) -> PackedByteArray:
	var path := (file if file.is_absolute_path() else _folder.path_join(file)).simplify_path()
	if path not in files:
		files.append(path)
	if FileAccess.file_exists(path):
		return FileAccess.get_file_as_bytes(path)
	_missing_file = path
	if path.begins_with("res://") and not OS.has_feature("editor"):
		_missing_file += " (was the Skerry plugin enabled when the game was exported?)"
	return PackedByteArray()


static func _override_text(value: Variant) -> String:
	if value is String or value is StringName:
		return str(value)
	if value is Vector2 or value is Vector2i:
		value = [value[0], value[1]]
	return JSON.stringify(value, "", false, true)
