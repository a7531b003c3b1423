// Vertex colours are sRGB. Only the Compatibility renderer wants them so.
vec3 albedo_of(vec3 srgb, bool output_is_srgb) {
	return output_is_srgb ? srgb : pow((srgb + 0.055) / 1.055, vec3(2.4));
}

// Noise from 0 to 1, which tiles.
uniform sampler2D grain : filter_linear_mipmap_anisotropic, repeat_enable;
