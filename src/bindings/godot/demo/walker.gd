extends CharacterBody3D
## A first-person walker, who swims in deep water.

const EYE_METRES := 1.7
const WALK_SPEED := 5.0
const FLY_SPEED := 60.0
const JUMP_SPEED := 5.0
## Water deeper than this carries the walker.
const DRAUGHT_METRES := 1.1
const RADIANS_A_PIXEL := 0.0025

var camera := Camera3D.new()
var is_flying := false

var _terrain: SkerryTerrain


func _init(terrain: SkerryTerrain) -> void:
	_terrain = terrain
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.position.y = 1.0
	add_child(collider)
	camera.position.y = EYE_METRES
	camera.near = 0.2
	camera.far = 10000.0
	camera.fov = 60.0
	add_child(camera)
	floor_max_angle = deg_to_rad(55.0)
	floor_snap_length = 0.4


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	var key := event as InputEventKey
	if motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotation.y -= motion.relative.x * RADIANS_A_PIXEL
		var pitch := camera.rotation.x - motion.relative.y * RADIANS_A_PIXEL
		camera.rotation.x = clampf(pitch, -1.5, 1.5)
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif key and key.pressed and not key.echo and key.physical_keycode == KEY_F:
		is_flying = not is_flying


func _physics_process(delta: float) -> void:
	var way := Vector3(_held(KEY_D) - _held(KEY_A), 0.0, _held(KEY_S) - _held(KEY_W)).normalized()
	way *= 1.0 + 3.0 * _held(KEY_SHIFT)
	if is_flying:
		velocity = camera.global_basis * way * FLY_SPEED
	else:
		velocity = basis * way * WALK_SPEED + Vector3.UP * _rise(delta)
	move_and_slide()


func _rise(delta: float) -> float:
	var sunk := _terrain.water_level_at(global_position) - DRAUGHT_METRES - global_position.y
	if sunk > 0.0:
		return 3.0 * sunk
	if is_on_floor():
		return JUMP_SPEED * _held(KEY_SPACE)
	return velocity.y + get_gravity().y * delta


func _held(key: Key) -> float:
	return float(Input.is_physical_key_pressed(key))
