// The sky and the air, in linear light. See src/view3d/daylight.h.

uniform vec3 towardsSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 zenithColor;
uniform vec3 horizonColor;
uniform vec3 glowColor;
// At sea level.
uniform float hazePerMetre;
// The eye's, above sea level.
uniform float altitude;
// Where terrain ends.
uniform float reach;

// 0 if only what an export holds is to be shown, and else 1.
uniform float embellished;

// See src/view3d/grain.h.
uniform sampler2D grainTexture;

// Below the horizon, this is the colour of the haze.
vec3 skyColor(vec3 direction) {
  float rise = max(direction.z, 0.0);
  float thickness = 1.0 / (1.0 + rise * (5.0 + 14.0 * rise));
  float fromSun = 1.0 - dot(direction, towardsSun);
  float glow = (0.12 + 0.7 * thickness) / (1.0 + fromSun * (6.0 + 8.0 * fromSun)) +
               0.6 / (1.0 + 400.0 * fromSun);
  return mix(zenithColor, horizonColor, thickness) + glowColor * glow;
}

vec3 sunDisc(vec3 direction) {
  float disc = smoothstep(0.99990, 0.99996, dot(direction, towardsSun));
  return sunLight * 12.0 * disc * smoothstep(-0.01, 0.01, direction.z);
}

// Thin, high cloud, which gives the eye a bearing when it turns.
vec3 withClouds(vec3 sky, vec3 direction) {
  vec2 uv = direction.xy / (max(direction.z, 0.0) + 0.12) * vec2(0.045, 0.11);
  vec4 grain = textureLod(grainTexture, uv, 0.0) - 0.5;
  float banks = textureLod(grainTexture, uv * 0.23 + 0.4, 0.0).w - 0.5;
  float cover = smoothstep(0.0, 0.9, 0.35 * grain.x + 0.7 * grain.w + 1.3 * banks);
  vec3 cloud = 0.6 * horizonColor + 0.25 * sunLight + 0.3 * sky;
  return mix(sky, cloud, 0.8 * embellished * cover * smoothstep(0.02, 0.2, direction.z));
}

// How much light from `position` reaches the eye. The air thins exponentially with height, so a
// view from far above stays clear.
vec3 transmittance(vec3 position) {
  float scaleHeight = 1800.0 * exaggeration;
  vec2 ends = max(vec2(altitude, altitude + position.z), 0.0) / scaleHeight;
  float climb = abs(ends.x - ends.y) + 1e-2;
  float meanDensity = exp(-min(ends.x, ends.y)) * (1.0 - exp(-climb)) / climb;
  float opticalDepth = hazePerMetre * meanDensity * length(position);
  float beforeEnd = 1.0 - smoothstep(0.5 * reach, reach, length(position.xy));
  return exp(-opticalDepth * vec3(0.58, 0.85, 1.35)) * beforeEnd;
}
