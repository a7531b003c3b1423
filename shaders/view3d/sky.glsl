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

// Below the horizon, this is the colour of the haze.
vec3 skyColor(vec3 direction) {
  float rise = max(direction.z, 0.0);
  float thickness = 1.0 / (1.0 + rise * (5.0 + 14.0 * rise));
  float fromSun = 1.0 - dot(direction, towardsSun);
  float glow = (0.25 + 0.75 * thickness) / (1.0 + 5.0 * fromSun) + 0.6 / (1.0 + 250.0 * fromSun);
  return mix(zenithColor, horizonColor, thickness) + glowColor * glow;
}

vec3 sunDisc(vec3 direction) {
  return sunLight * 12.0 * smoothstep(0.99990, 0.99996, dot(direction, towardsSun));
}

// How much light from `position` reaches the eye. The air thins exponentially with height, so a
// view from far above stays clear.
vec3 transmittance(vec3 position) {
  float scaleHeight = 1800.0 * exaggeration;
  vec2 ends = max(vec2(altitude, altitude + position.z), 0.0) / scaleHeight;
  float climb = abs(ends.x - ends.y) + 1e-2;
  float meanDensity = exp(-min(ends.x, ends.y)) * (1.0 - exp(-climb)) / climb;
  float opticalDepth = hazePerMetre * meanDensity * length(position);
  float beforeEnd = 1.0 - smoothstep(0.35 * reach, reach, length(position.xy));
  return exp(-opticalDepth * vec3(0.72, 0.95, 1.3)) * beforeEnd;
}
