// How ground and water reflect the sun and the sky.

// The eye's place within the grain's period.
uniform vec2 grainOrigin;
uniform float shadows;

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
  // 1 on a tree or rock, which keeps its colour however steep it is.
  float standing;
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
  return (fine * sqrt(1.0 - fract(octave)) + coarse * sqrt(fract(octave))) * fade;
}

float sunVisibility(Surface surface) {
  float tangent = surface.horizon * exaggeration;
  // The sine of the sun's angle above the horizon.
  float clearance =
      (towardsSun.z - tangent * length(towardsSun.xy)) / sqrt(1.0 + tangent * tangent);
  return max(smoothstep(-0.035, 0.02, clearance), 1.0 - shadows);
}

vec3 groundAlbedo(Surface surface, vec4 grain, float closeness) {
  float brightness = dot(surface.color, vec3(0.3, 0.6, 0.1));
  float snow = smoothstep(0.5, 0.75, surface.color.b);
  // From close by, rock breaks through in patches; from afar those merge.
  float steepness = 1.0 - surface.normal.z + (0.5 * grain.x + grain.w) * mix(0.05, 0.11, closeness);
  float blur = mix(0.06, 0.012, closeness);
  float bare = smoothstep(-blur, blur, steepness - 0.235 - 0.08 * snow - 0.05 * surface.hollowness);
  bare *= 1.0 - surface.standing;
  // Plants and snow hide grey rock, but red or yellow ground is that colour all the way down.
  float earthy = smoothstep(1.1, 1.6, surface.color.r / (surface.color.g + 1e-3));
  float stain = mix(0.25 - 0.25 * snow, 0.85, earthy);
  vec3 rock = mix(vec3(0.155, 0.147, 0.135), 0.8 * surface.color, stain);
  rock *= 1.0 + 0.22 * grain.x + 0.45 * grain.w;

  // Plants are patchier than sand or snow, and vary from lush to dry.
  float greenness = surface.color.g - max(surface.color.r, surface.color.b);
  float green = clamp(4.0 * greenness / (brightness + 0.05), 0.0, 1.0);
  float mottling = mix(0.1, 0.4, green) * mix(0.5, 1.0, closeness);
  vec3 straw = brightness * vec3(1.15, 1.0, 0.6);
  vec3 cover = mix(surface.color, straw, green * (0.14 + 0.3 * grain.w));
  cover *= 1.0 + mottling * (grain.x + 0.5 * grain.w);

  float damp = smoothstep(-0.35, -0.05, surface.waterDepth);
  cover = mix(cover, vec3(0.17, 0.15, 0.10), 0.7 * damp * surface.inland);
  return mix(cover, rock, bare) * (1.0 - 0.3 * damp);
}

vec3 groundRadiance(Surface surface, vec4 grain, float sun) {
  // From afar, bumps would pass for relief that the recipe does not have.
  float closeness = 1.0 / (1.0 + surface.footprint * 4.0);
  vec3 normal = normalize(surface.normal * vec3(exaggeration, exaggeration, 1.0));
  float bumpiness = closeness * mix(0.86, 0.16, surface.normal.z);
  normal = normalize(normal - vec3(grain.yz, 0.0) * bumpiness);

  float hollowness = surface.hollowness * exaggeration;
  float openness = 1.0 - 0.9 * hollowness / (0.35 + abs(hollowness));
  float skyShare = 0.5 + 0.5 * normal.z;
  vec3 bounce = (sunLight * towardsSun.z + skyLight) * vec3(0.2, 0.19, 0.14);
  vec3 ambient = (skyLight * skyShare + bounce * (1.0 - skyShare)) * openness;
  vec3 direct = sunLight * sun * max(dot(normal, towardsSun), 0.0) * mix(1.0, openness, 0.2);
  return groundAlbedo(surface, grain, closeness) * (direct + ambient);
}

// Schlick's approximation, for water.
float fresnel(float cosine) {
  float away = 1.0 - clamp(cosine, 0.0, 1.0);
  return 0.02 + 0.98 * away * away * away * away * away;
}

// The GGX distribution (Walter and others, 2007) with Kelemen's visibility term.
float glint(vec3 normal, vec3 towardsEye, float roughness) {
  vec3 halfway = normalize(towardsEye + towardsSun);
  float alignment = dot(normal, halfway);
  float facing = dot(halfway, towardsSun);
  float spread = roughness * roughness;
  float falloff = alignment * alignment * (spread - 1.0) + 1.0;
  return spread / (falloff * falloff) * fresnel(facing) * max(dot(normal, towardsSun), 0.0) /
         (4.0 * facing * facing + 0.1);
}

// 1 where single waves can be seen, and 0 where they only roughen the surface.
float waveCloseness(Surface surface) {
  return 1.0 / (1.0 + surface.footprint * 0.5);
}

vec3 waterNormal(Surface surface, vec4 grain) {
  float choppiness = mix(0.05, 0.16, waveCloseness(surface)) * (1.0 - 0.5 * surface.inland);
  // Gusts leave some patches rougher than others.
  choppiness *= 1.0 + 0.8 * grain.w;
  return normalize(vec3(grain.yz * choppiness, 1.0));
}

// What falls on a level surface.
vec3 levelLight(float sun) {
  return sunLight * towardsSun.z * sun + skyLight;
}

vec3 waterRadiance(Surface surface, vec3 normal, vec3 towardsEye, vec3 bed, vec3 reflection,
                   float sun) {
  float depth = surface.waterDepth;
  // Red is absorbed first, so sand turns turquoise before it is lost. Rivers and lakes are murkier.
  vec3 absorption = mix(vec3(0.42, 0.13, 0.11), vec3(1.5, 0.9, 0.85), surface.inland);
  vec3 seaColor = mix(vec3(0.005, 0.038, 0.105), vec3(0.012, 0.15, 0.22), exp(-depth / 32.0));
  vec3 freshColor = mix(vec3(0.008, 0.05, 0.105), vec3(0.03, 0.15, 0.23), exp(-depth / 7.0));
  vec3 body = mix(seaColor, freshColor, surface.inland);
  // Ripples show from above too, by the light that they let in.
  body *= 1.0 + 2.5 * dot(normal.xy, towardsSun.xy);
  // From afar a stream is a thin line, which would be lost if its bed showed through.
  absorption *= 1.0 + 0.5 * surface.inland * surface.footprint;
  vec3 below = mix(body * levelLight(0.3 + 0.7 * sun), bed, exp(-absorption * depth));
  float roughness = mix(0.24, 0.08, waveCloseness(surface));
  // Held down so that the sun's path keeps its colour instead of burning out.
  float sparkle = glint(normal, towardsEye, roughness);
  sparkle *= mix(0.45, 1.0, waveCloseness(surface)) / (1.0 + 0.8 * sparkle);
  return mix(below, reflection, fresnel(dot(normal, towardsEye) + 0.07)) + sunLight * sun * sparkle;
}

vec3 foamRadiance(float sun) {
  return 0.8 * levelLight(sun);
}

float surfCover(Surface surface, vec4 grain) {
  float depth = surface.waterDepth + 0.2 * grain.x + 0.1 * grain.w;
  return 0.4 * (1.0 - smoothstep(0.0, 0.22, depth)) * (1.0 - surface.inland);
}
