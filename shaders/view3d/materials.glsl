// How ground reflects the sun and the sky.

// The eye's place within the grain's period.
uniform vec2 grainOrigin;
uniform float shadows;
// 1 if steep ground is to be taken for rock.
uniform float guessesMaterials;

struct Surface {
  vec3 position;
  // Linear, and of the bed where there is water.
  vec3 color;
  // The ground's, before exaggeration.
  vec3 normal;
  // Negative on land.
  float waterDepth;
  float inland;
  // The tangent of the horizon towards the sun.
  float horizon;
  float hollowness;
  // 1 on a rock and 2 on a tree.
  float standing;
  // As src/view3d/chunk_shade.h has it.
  vec4 woods;
  // The size of a pixel on the surface, in metres.
  float footprint;
};

// Noise from -1 to 1 that is fixed to the world, with its finest detail near the size of a pixel:
// a value, its slopes east and north, and a broader value.
vec4 grainAt(Surface surface) {
  const float texels = 512.0;
  float octave = clamp(log2(surface.footprint) - 0.4, -9.0, 3.0);
  vec2 place = grainOrigin + surface.position.xy;
  // Cliffs take it from the side, or it would streak down them.
  vec3 facing = abs(surface.normal) * vec3(exaggeration, exaggeration, 1.3);
  if (surface.waterDepth <= 0.0 && max(facing.x, facing.y) > facing.z) {
    place = vec2(facing.x > facing.y ? place.y : place.x, altitude + surface.position.z);
  }
  vec2 uv = place / (texels * exp2(floor(octave)));
  vec4 fine = textureLod(grainTexture, uv, 0.0) * 2.0 - 1.0;
  vec4 coarse = textureLod(grainTexture, uv / 2.0, 0.0) * 2.0 - 1.0;
  float fade = clamp(2.0 - surface.footprint / 12.0, 0.0, 1.0);
  return (fine * sqrt(1.0 - fract(octave)) + coarse * sqrt(fract(octave))) * fade * embellished;
}

float sunVisibility(Surface surface) {
  float tangent = surface.horizon * exaggeration;
  // The sine of the sun's angle above the horizon.
  float clearance =
      (towardsSun.z - tangent * length(towardsSun.xy)) / sqrt(1.0 + tangent * tangent);
  return max(smoothstep(-0.035, 0.02, clearance), 1.0 - shadows);
}

// How light falls on a piece of ground.
struct Ground {
  vec3 albedo;
  // In the scene.
  vec3 normal;
};

// From 0 to 1: how much a colour is that of plants.
float greenness(vec3 color) {
  float lead = color.g - max(color.r, color.b);
  return clamp(4.0 * lead / (dot(color, vec3(0.3, 0.6, 0.1)) + 0.05), 0.0, 1.0);
}

float snowiness(vec3 color) {
  return smoothstep(0.5, 0.7, color.b);
}

// Where the recipe names no materials, rock shows where this is above 0.
float excessSteepness(Surface surface) {
  return 0.765 - surface.normal.z - 0.08 * snowiness(surface.color) - 0.05 * surface.hollowness;
}

// Plants and snow hide grey rock, but red or yellow ground is that colour all the way down.
vec3 guessedRockColor(vec3 color) {
  float earthy = smoothstep(1.1, 1.6, color.r / (color.g + 1e-3));
  return mix(vec3(0.155, 0.147, 0.135), 0.8 * color,
             mix(0.25 - 0.25 * snowiness(color), 0.85, earthy));
}

// Plants vary from lush to dry, by `dryness` from -1 to 1.
vec3 weathered(vec3 color, float dryness) {
  vec3 straw = dot(color, vec3(0.3, 0.6, 0.1)) * vec3(1.2, 1.0, 0.5);
  return mix(color, straw, embellished * greenness(color) * (0.14 + 0.3 * dryness));
}

Ground farGround(Surface surface, vec4 grain) {
  float bare = smoothstep(-0.06, 0.06, excessSteepness(surface) + 0.025 * grain.x + 0.05 * grain.w);
  bare *= guessesMaterials * step(surface.standing, 0.5);
  vec3 albedo = mix(weathered(surface.color, grain.w), guessedRockColor(surface.color), bare);
  // Plants and crags are patchier than sand or snow.
  float craggy = (1.0 - smoothstep(0.7, 0.85, surface.normal.z)) * (1.0 - snowiness(surface.color));
  albedo *= 1.0 + mix(0.05, 0.2, max(greenness(surface.color), craggy)) * (grain.x + 0.7 * grain.w);
  return Ground(albedo, normalize(surface.normal * vec3(exaggeration, exaggeration, 1.0)));
}

// `sun` and `sky` are the shares of each that get there.
// An eye in the shade adapts to it, and sees the light that sunlit slopes throw back. From afar,
// shadows keep their depth.
vec3 lightInShade(Surface surface, float sun) {
  float nearness = 1.0 / (1.0 + length(surface.position) / 900.0);
  return (0.55 * skyLight + 0.1 * sunLight) * (1.0 - sun) * nearness;
}

vec3 lightOn(Surface surface, vec3 normal, float sun, float sky) {
  float hollowness = surface.hollowness * exaggeration;
  float openness = 1.0 - 0.9 * hollowness / (0.35 + abs(hollowness));
  float skyShare = 0.5 + 0.5 * normal.z;
  vec3 bounce = (sunLight * towardsSun.z + skyLight) * vec3(0.2, 0.19, 0.14);
  vec3 ambient = (skyLight * skyShare + bounce * (1.0 - skyShare)) * openness * sky;
  ambient += lightInShade(surface, sun) * sky * sky;
  return ambient + sunLight * sun * max(dot(normal, towardsSun), 0.0) * mix(1.0, openness, 0.2);
}

vec3 groundRadiance(Surface surface, Ground ground, float sun) {
  float damp = embellished * smoothstep(-0.35, -0.05, surface.waterDepth);
  vec3 albedo = mix(ground.albedo, vec3(0.17, 0.15, 0.10), 0.5 * damp * surface.inland);
  vec3 light = lightOn(surface, ground.normal, sun, 1.0 - 0.45 * surface.woods.y);
  // Leaves pass on a little of the sun that they hide.
  light += sunLight * vec3(0.06, 0.055, 0.03) * surface.woods.x * shadows;
  return albedo * (1.0 - 0.3 * damp) * light;
}
