extends "harness.gd"
## The hashes of tests/frozen, worked out as check_hashes.cpp does. Its made-up pixels are in no
## file, so recipes that read an image are left to world_test.gd.

const FOLDER := "res://frozen/"
# West, north, step and side.
const WINDOWS: Array[Array] = [
	[-12000.5, 11000.25, 750, 31],
	[-4100, 4050.125, 131, 63],
	[700.3, -900.7, 3.125, 33],
	[999991000, -999991000, 500, 17],
	[-1e9, 1e9, 0.25, 5],
]
const ERODED_WINDOWS: Array[Array] = [
	[-3100, 3050.125, 97, 63], [700.3, -900.7, 3.125, 33], [999999000, -999999000, 50, 17]
]


func test_every_recipe_gives_its_frozen_hash() -> void:
	var count := 0
	var reads_image := RegEx.create_from_string(r'"path"\s*:\s*"[^"]')
	for line in FileAccess.get_file_as_string(FOLDER + "hashes.txt").split("\n", false):
		var words := line.split(" ")
		var path := FOLDER + "recipes/%s.json" % words[0]
		if reads_image.search(FileAccess.get_file_as_string(path)):
			continue
		var found := _hash_of(_values_of(SkerryWorld.new(path), words.slice(2)))
		expect(found == words[1], "%s has the hash %s, but it has %s" % [words[0], words[1], found])
		count += 1
	print("  %d recipes" % count)
	expect(count > 90, "most recipes were checked")


func _values_of(world: SkerryWorld, channels: PackedStringArray) -> PackedFloat32Array:
	var scattered := PackedFloat64Array()
	for i in 202:
		scattered.append((i * i * 7919 % 60013 - 30000) * 0.125)
	var is_eroded := "sediment" in channels
	var values := PackedFloat32Array()
	for channel in channels:
		values += PackedFloat32Array(Array(world.channel_range(channel)))
		values += world.points(channel, scattered)
		for window in ERODED_WINDOWS if is_eroded else WINDOWS:
			values += world.grid(channel, window[0], window[1], window[2], window[3], window[3])
	for west: float in [-450.5, 999999000 if is_eroded else 999990000]:
		values += _item_values(world, west)
	return values


func _item_values(world: SkerryWorld, west: float) -> PackedFloat32Array:
	var values := PackedFloat32Array()
	var biomes := SkerryWorld.biome_names()
	var layers := world.scatter_layers()
	for item in world.scatter(west, -west - 700, west + 700, -west):
		var id: int = item.id
		# The id is unsigned in C.
		var remainder := ((id >> 1 & 0x7FFFFFFFFFFFFFFF) % 1000003 * 2 + (id & 1)) % 1000003
		var sort := int(item.kind == "rock") + 2 * layers.find(item.layer)
		values.append_array([item.x - west, item.y + west, remainder])
		values.append(sort + 1000 * biomes.find(item.biome))
		values.append_array([item.height, item.size, item.heading, item.rank])
	return values


func _hash_of(values: PackedFloat32Array) -> String:
	var fnv := 0xCBF29CE4 << 32 | 0x84222325
	for byte in values.to_byte_array():
		fnv = (fnv ^ byte) * 0x100000001B3
	return String.num_uint64(fnv, 16).lpad(16, "0")
