// The stand-in trees and rocks.
shader_type spatial;
render_mode cull_disabled;

#include "common.gdshaderinc"

// See rank_limits() in looks.gd.
uniform float sight = 1500.0;
uniform float full_share = 0.35;

varying vec3 place;
varying vec3 facing;
varying float nearness;

void vertex() {
	float rank = INSTANCE_CUSTOM.x;
	float random = INSTANCE_CUSTOM.y;
	float range = distance(MODEL_MATRIX[3].xyz, MAIN_CAM_INV_VIEW_MATRIX[3].xyz);
	float limit = sight * min(full_share / max(rank, 0.001), 1.0);
	place = VERTEX + random;
	facing = mat3(MODELVIEW_MATRIX) * NORMAL;
	nearness = 1.0 - smoothstep(60.0, 250.0, range);
	VERTEX *= 1.0 - smoothstep(0.85 * limit, limit, range);
	vec3 tint = mix(vec3(0.85, 0.92, 0.95), vec3(1.22, 1.1, 0.92), random);
	COLOR.rgb *= mix(vec3(0.9 + 0.2 * random), tint, COLOR.a);
}

void fragment() {
	// Each face takes the grain from the side that stretches it least.
	vec3 side = abs(cross(dFdx(place), dFdy(place)));
	vec2 at = side.x > max(side.y, side.z) ? place.zy : side.y > side.z ? place.xz : place.xy;
	float leaf = texture(grain, 1.5 * at).r;
	// Gaps between the leaves, which open towards the outline.
	float outline = 1.0 - abs(dot(normalize(cross(dFdx(VERTEX), dFdy(VERTEX))), VIEW));
	if (leaf < COLOR.a * nearness * (0.36 + 0.22 * outline)) {
		discard;
	}
	// The inside of a crown is lit like its outside.
	NORMAL = normalize(facing);
	ALBEDO = albedo_of(COLOR.rgb * (0.6 + 0.8 * leaf), OUTPUT_IS_SRGB);
	BACKLIGHT = COLOR.a * vec3(0.3, 0.35, 0.15);
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
}
