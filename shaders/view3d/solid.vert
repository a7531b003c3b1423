#version 330 core
#include "view3d/solid.glsl"

// Faces are small, so each corner is lit and the colours are blended.

// As SolidVertex has them.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 light;

uniform mat4 toEye;
uniform float nearPlane;

out vec4 shown;

// Light thins as its wavefront grows: a sphere's area goes as sinh^2 r, a horosphere's as e^2t, and that
// of the surface a height h above a plane as cosh^2 h. Each time the cosine brings one more power.
float directLight(vec4 point, vec4 facing) {
  vec4 source = sun == canopy ? groundUp : sunPlace;
  float product = minkowski(point, source);
  float spread = product * product + (sun == canopy ? 1.0 : sun == idealPoint ? 0.0 : -1.0);
  float strength = sun == canopy || sun == idealPoint ? 1.0 : 0.6;
  return strength * max(minkowski(facing, source), 0.0) / pow(max(spread, 1e-4), 1.5);
}

void main() {
  vec4 point = toEye * position;
  vec3 radiance = toLinear(color.rgb) * 3.0 * light.rgb * light.rgb;
  if (space != flatSpace) {
    vec4 facing = toEye * normal;
    float height = minkowski(point, groundUp);
    float upward = minkowski(facing, groundUp) * inversesqrt(1.0 + height * height);
    radiance *= 0.75 * sunLight * directLight(point, facing) + skyLight * (1.25 - 0.25 * upward);
  }

  if (space == poincareBall) {
    vec3 inBall = point.xyz / (1.0 + point.w);
    const vec2 tilt = vec2(0.5, 0.866);
    vec3 seen = vec3(inBall.x, dot(inBall.yz, tilt), inBall.z * tilt.x - inBall.y * tilt.y);
    gl_Position = vec4(seen.xy / cameraSpread, 0.9 * seen.z, 1.0);
  } else {
    // Lines in the hyperboloid model project as they do in flat space.
    gl_Position = vec4(point.xy / cameraSpread, 0.999 * point.z - 2.0 * nearPlane * point.w, point.z);
    float haze = space == flatSpace ? 0.0 : smoothstep(0.6 * reach, reach, acosh(max(point.w, 1.0)));
    radiance = mix(radiance, horizonColor, haze);
  }
  shown = vec4(toDisplay(radiance), color.a);
}
