// How water reflects the sun and the sky.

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
  return 0.4 * embellished * (1.0 - smoothstep(0.0, 0.22, depth)) * (1.0 - surface.inland);
}
