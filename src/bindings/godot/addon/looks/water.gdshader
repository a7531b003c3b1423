// The sea, lakes and rivers. UV2.x is the depth in metres, so no depth buffer is needed.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled;

#include "common.gdshaderinc"

uniform vec3 shallow_color : source_color = vec3(0.2, 0.42, 0.42);
uniform vec3 deep_color : source_color = vec3(0.06, 0.2, 0.33);
/** The depth at which the bed is mostly hidden. */
uniform float clarity_metres = 2.0;

varying vec3 east;
varying vec3 south;

void vertex() {
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	NORMAL = mat3(MODELVIEW_MATRIX) * NORMAL;
	east = MODELVIEW_MATRIX[0].xyz;
	south = MODELVIEW_MATRIX[2].xyz;
	// Far away, a 24-bit depth buffer cannot tell water from its bed. Sliding towards the eye
	// changes nothing else.
	bool is_perspective = PROJECTION_MATRIX[3][3] == 0.0;
	VERTEX *= is_perspective ? 1.0 - min(2e-6 * length(VERTEX), 0.03) : 1.0;
}

vec2 ripples(vec2 at) {
	const vec2 STEP = vec2(1.0 / 128.0, 0.0);
	float here = texture(grain, at).r;
	return vec2(texture(grain, at + STEP).r, texture(grain, at + STEP.yx).r) - here;
}

void fragment() {
	float depth = max(UV2.x, 0.0);
	// TIME starts again every hour, by when each layer has drifted a whole number of tiles.
	vec2 slope = ripples(UV / 16.0 + TIME * vec2(0.01, 0.005))
			+ ripples(UV.yx / 64.0 - TIME * vec2(0.005, 0.0025));
	NORMAL = normalize(NORMAL + 0.25 * (slope.x * east + slope.y * south));

	float grazing = pow(1.0 - abs(dot(NORMAL, VIEW)), 3.0);
	float murk = 1.0 - exp(-depth / clarity_metres * (1.0 + 4.0 * grazing));
	ALBEDO = mix(shallow_color, deep_color, 1.0 - exp(-depth / (5.0 * clarity_metres)));
	ALPHA = smoothstep(0.0, 0.06, depth) * mix(0.25 + 0.5 * grazing, 1.0, murk);
	// Ripples that are too far to see still spread the sun's reflection.
	ROUGHNESS = mix(0.08, 0.25, min(length(VERTEX) / 1000.0, 1.0));
	SPECULAR = 0.4;
}
