#version 330 core
#include "view3d/chunk.glsl"
#include "view3d/surface_buffers.glsl"

// Ground and water are one surface, told apart pixel by pixel, so they cannot fight over depth.

in vec2 cell;
in float morph;

uniform sampler2D ownColor;
uniform sampler2D ownShape;
uniform sampler2D ownLight;
uniform sampler2D ownWoods;
uniform sampler2D stonyLooks;
uniform sampler2D softLooks;
uniform sampler2D parentColor;
uniform sampler2D parentShape;
uniform sampler2D parentLight;
uniform sampler2D parentWoods;
uniform vec4 patchCorners;
// The mesh's stride if it is to be outlined, or else 0.
uniform float wireCells;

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
#ifdef WOODS
  surfaceWoods = mix(texture(ownWoods, ownUv), texture(parentWoods, parentUv), morph);
#endif
#ifdef LOOKS
  surfaceStonyLooks = texture(stonyLooks, ownUv);
  surfaceSoftLooks = texture(softLooks, ownUv);
#endif
}
