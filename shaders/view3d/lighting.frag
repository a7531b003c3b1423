#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"
#include "view3d/sky.glsl"
#include "view3d/materials.glsl"

in vec3 ray;

// As surface.frag wrote them.
uniform sampler2D surfaceColor;
uniform sampler2D surfaceShape;
uniform sampler2D surfacePlace;
// In radians.
uniform float pixelAngle;
// An sRGB colour, and 1 if it replaces the sky.
uniform vec4 backdrop;

out vec4 picture;

// A polynomial within half a percent of the sRGB curve.
vec3 toLinear(vec3 encoded) {
  return encoded * (encoded * (encoded * 0.3053 + 0.6822) + 0.0125);
}

// Keeps the colours of mid-tones and rolls highlights off towards white.
vec3 toDisplay(vec3 radiance) {
  vec3 compressed = radiance * inversesqrt(1.0 + radiance * radiance);
  return max(1.055 * pow(compressed, vec3(1.0 / 2.4)) - 0.055, 0.0);
}

// Jimenez's interleaved gradient noise (2014), which hides banding in the sky.
float dither() {
  return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 color = texelFetch(surfaceColor, pixel, 0);
  vec4 shape = texelFetch(surfaceShape, pixel, 0);
  vec4 place = texelFetch(surfacePlace, pixel, 0);
  vec3 direction = normalize(ray);
  vec3 radiance = skyColor(direction);

  if (place.x > 0.0) {
    Surface surface;
    surface.position = ray * place.x;
    surface.color = toLinear(color.rgb) * 0.8;
    surface.normal.xy = 2.0 * shape.xy - 1.0;
    surface.normal.z = sqrt(max(1.0 - dot(surface.normal.xy, surface.normal.xy), 1e-4));
    surface.waterDepth = (2.0 * shape.z - 1.0) * depthLimitMetres;
    surface.inland = place.z;
    surface.horizon = shape.w / max(1.0 - shape.w, 1e-4);
    surface.hollowness = place.y;
    float facing = surface.waterDepth > 0.0 ? direction.z : dot(direction, surface.normal);
    surface.footprint = place.x * pixelAngle * inversesqrt(max(abs(facing), 0.03));

    vec3 lit = surfaceRadiance(surface, -direction);
    // Wires are dark on bright ground and bright on dark.
    lit = mix(lit, lit.g > 0.1 ? lit * 0.1 : lit + 0.2, color.a);
    radiance = mix(radiance, lit, transmittance(surface.position));
  } else {
    radiance += sunDisc(direction) * smoothstep(-0.01, 0.01, direction.z);
  }
  picture = vec4(toDisplay(radiance) + dither() / 255.0, 1.0);

  // Between the end of the terrain and the horizon lies haze, not sky.
  bool pastEnd = direction.z < 0.0 && -direction.z * 0.7 * reach < altitude;
  if (backdrop.a > 0.0 && place.x == 0.0 && !pastEnd) picture.rgb = backdrop.rgb;
}
