#version 330 core
#include "view3d/solid.glsl"

in vec2 across;
out vec4 picture;

void main() {
  vec3 direction = normalize(vec3(across, 1.0));
  vec3 radiance = skyToward(direction);
  if (space != flatSpace && (sun == canopy || sun == idealPoint)) {
    // The sun's size keeps step with the light that it gives, though a point is never let vanish.
    vec3 toward = sun == canopy ? groundUp.xyz : sunPlace.xyz;
    float radius = max(0.09 / length(toward), 0.008);
    float away = length(direction - normalize(toward)) / radius;
    radiance += sunLight * (8.0 * (1.0 - smoothstep(0.9, 1.1, away)) + 0.5 / (1.0 + away * away));
  }
  picture = vec4(toDisplay(radiance), 1.0);
  if (space == poincareBall) {
    float outside = smoothstep(0.997, 1.003, length(across));
    picture.rgb = mix(vec3(0.106, 0.118, 0.141), vec3(0.055, 0.063, 0.078), outside);
  }
}
