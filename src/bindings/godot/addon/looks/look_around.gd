extends Camera3D
## Stands in while a scene has no camera, and lights it if nothing else does. Fly with W, A, S
## and D, faster with Shift, and drag to turn.

const METRES_A_SECOND := 60.0
const RADIANS_A_PIXEL := 0.003
const START_METRES := 120.0

@onready var _terrain: SkerryTerrain = get_parent()


func _ready() -> void:
	if not _terrain.start_on_ground and not _terrain.world.error:
		global_position.y = maxf(_terrain.height_at(global_position), global_position.y)
	position.y += START_METRES
	var lights := get_tree().root.find_children("*", "DirectionalLight3D", true, false)
	if lights.is_empty() and not get_world_3d().environment:
		add_child(preload("daylight.tscn").instantiate())


func _process(delta: float) -> void:
	var way := Vector3(_axis(KEY_A, KEY_D), 0.0, _axis(KEY_W, KEY_S))
	translate(way * delta * METRES_A_SECOND * (8.0 if Input.is_key_pressed(KEY_SHIFT) else 1.0))


func _enter_tree() -> void:
	get_tree().node_added.connect(_give_way)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_give_way)


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion and motion.button_mask != 0:
		rotation.y -= motion.relative.x * RADIANS_A_PIXEL
		rotation.x = clampf(rotation.x - motion.relative.y * RADIANS_A_PIXEL, -1.5, 1.5)


# A camera that is added later, such as a player's, becomes current when this one goes.
func _give_way(node: Node) -> void:
	if node is Camera3D and node != self and node.get_viewport() == get_viewport():
		queue_free()


func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
