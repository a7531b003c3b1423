#version 330 core
#include "view3d/chunk.glsl"

// Ground and water are one surface, told apart pixel by pixel, so they cannot fight over depth.

in vec2 cell;
in float morph;

uniform sampler2D ownColor;
uniform sampler2D ownShape;
uniform sampler2D ownLight;
uniform sampler2D parentColor;
uniform sampler2D parentShape;
uniform sampler2D parentLight;
uniform vec4 patchCorners;
// The mesh's stride if it is to be outlined, or else 0.
uniform float wireCells;

// The ground's sRGB colour, and how much of the pixel a wire covers.
layout(location = 0) out vec4 surfaceColor;
// The ground's normal east and north, the water's depth and the horizon, encoded as in the chunk.
layout(location = 1) out vec4 surfaceShape;
// The distance ahead, the hollowness, 1 for inland water, and 1 on a tree or rock.
layout(location = 2) out vec4 surfacePlace;

float wireCoverage() {
  vec3 lines = vec3(cell, cell.x - cell.y) / max(wireCells, 1.0);
  vec3 perPixel = fwidth(lines) + 1e-6;
  vec3 coverage = 1.0 - abs(fract(lines + 0.5) - 0.5) / perPixel;
  // Lines fade as they crowd together.
  coverage *= clamp(1.3 - 2.0 * perPixel, 0.0, 1.0) * step(perPixel, vec3(1.0));
  return max(max(coverage.x, coverage.y), max(0.5 * coverage.z, 0.0)) * min(wireCells, 1.0);
}

void main() {
  vec2 ownUv = chunkUv(cell);
  vec2 parentUv = chunkUv(patchCorners.zw + cell / 2.0);
  vec3 color = mix(texture(ownColor, ownUv).rgb, texture(parentColor, parentUv).rgb, morph);
  vec4 shape = mix(texture(ownShape, ownUv), texture(parentShape, parentUv), morph);
  vec2 light = mix(texture(ownLight, ownUv).xy, texture(parentLight, parentUv).xy, morph);

  surfaceColor = vec4(color, wireCoverage());
  surfaceShape = vec4(shape.xyz, light.x);
  surfacePlace = vec4(1.0 / gl_FragCoord.w, 2.0 * light.y - 1.0, shape.w, 0.0);
}
