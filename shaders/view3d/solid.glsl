// What the shaders of solids share. Everything is in the eye's frame. See src/view3d/solid.h.

#include "view3d/camera.glsl"
#include "view3d/sky.glsl"
#include "view3d/tone.glsl"

const float flatSpace = 0.0;
const float poincareBall = 2.0;
const float canopy = 0.0;
const float idealPoint = 1.0;

uniform float space;
uniform vec4 groundUp;
uniform float sun;
uniform vec4 sunPlace;

float minkowski(vec4 a, vec4 b) {
  return dot(a.xyz, b.xyz) - a.w * b.w;
}

// From a height h in hyperbolic space, the horizon has sunk by the angle whose sine is tanh h.
vec3 skyToward(vec3 direction) {
  float dip = -groundUp.w / length(groundUp.xyz);
  float rise = clamp((dot(direction, normalize(groundUp.xyz)) + dip) / (1.0 + dip), -1.0, 1.0);
  return skyColor(vec3(sqrt(1.0 - rise * rise), 0.0, rise));
}
