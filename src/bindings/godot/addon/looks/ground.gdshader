// The recipe's colours, with grain. Where a material has a texture, that takes their place.
shader_type spatial;

#include "common.gdshaderinc"

group_uniforms textures;
uniform sampler2D grass : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
uniform sampler2D forest : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
uniform sampler2D soil : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
uniform sampler2D sand : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
/** Also covers scree and gravel. */
uniform sampler2D rock : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
uniform sampler2D snow : source_color, hint_default_transparent, filter_linear_mipmap_anisotropic;
/** The width of each texture on the ground. A power of two leaves no seams. */
uniform float texture_metres = 4.0;

varying vec4 soft; // grass, forest, soil, sand
varying vec4 hard; // rock, snow, scree, gravel
varying vec3 place;
varying vec3 facing;

void vertex() {
	soft = CUSTOM0;
	hard = CUSTOM1;
	place = vec3(UV.x, VERTEX.y, UV.y);
	facing = NORMAL;
}

// Projected from three sides, so that cliffs are not smeared. Godot lets a function take only
// textures of one kind.
#define WRAPPED(image, at, sides) (texture(image, (at).zy) * sides.x \
		+ texture(image, (at).xz) * sides.y + texture(image, (at).xy) * sides.z)

vec4 weighted(vec4 texel, float weight) {
	return vec4(texel.rgb, 1.0) * texel.a * weight;
}

// Tilts a normal by the slope of a relief, in metres, across the screen.
vec3 bumped(vec3 normal, vec3 vertex, float relief) {
	vec3 across = cross(dFdy(vertex), normal);
	vec3 along = cross(normal, dFdx(vertex));
	float area = dot(dFdx(vertex), across);
	vec3 slope = dFdx(relief) * across + dFdy(relief) * along;
	return normalize(abs(area) * normal - sign(area) * slope);
}

void fragment() {
	vec3 sides = pow(abs(facing), vec3(4.0));
	sides /= sides.x + sides.y + sides.z;
	float stony = min(hard.x + hard.z + hard.w, 1.0);
	float plain = min(soft.w + hard.y, 1.0);

	float patches = texture(grain, UV / 256.0).r - 0.5;
	float clumps = WRAPPED(grain, place / 32.0, sides).r - 0.5;
	float specks = WRAPPED(grain, place / 2.0, sides).r - 0.5;
	float strength = mix(1.0, 0.35, plain) + 0.6 * stony;
	vec3 color = COLOR.rgb * (1.0 + strength * (0.12 * patches + 0.2 * clumps + 0.4 * specks));
	// Bare rock lies in beds, with dark joints between them.
	float beds = WRAPPED(grain, place * vec3(1.0, 3.0, 1.0) / 256.0, sides).r - 0.5;
	color *= 1.0 + hard.x * (0.5 * beds - 0.12 * (1.0 - smoothstep(0.0, 0.04, abs(beds))));
	// Plants are drier in some patches, and lusher in others.
	color *= 1.0 + (soft.x + soft.y) * (patches - clumps) * vec3(0.2, 0.05, -0.05);
	// Where the trees thin out with distance, a forest's floor turns into its canopy.
	float canopy = soft.y * smoothstep(300.0, 1200.0, length(VERTEX));
	color *= mix(1.0, 0.8 + 1.1 * (texture(grain, UV / 512.0).r - 0.5), canopy);

	vec2 uv = UV / texture_metres;
	vec4 textured = weighted(texture(grass, uv), soft.x) + weighted(texture(forest, uv), soft.y)
			+ weighted(texture(soil, uv), soft.z) + weighted(texture(sand, uv), soft.w)
			+ weighted(WRAPPED(rock, place / texture_metres, sides), stony)
			+ weighted(texture(snow, uv), hard.y);
	ALBEDO = albedo_of(color, OUTPUT_IS_SRGB) * max(1.0 - textured.a, 0.0)
			+ textured.rgb * (1.0 + 0.3 * patches);
	float relief = 0.2 * clumps + 0.8 * beds;
	NORMAL = normalize(mix(NORMAL, bumped(NORMAL, VERTEX, relief), hard.x * hard.x));
	ROUGHNESS = 1.0;
	SPECULAR = 0.1;
}
