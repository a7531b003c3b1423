extends DirectionalLight3D
## The Compatibility renderer adds a light with shadows after gamma, which makes it far brighter.


func _ready() -> void:
	if shadow_enabled and RenderingServer.get_current_rendering_method() == "gl_compatibility":
		light_energy *= 0.25
