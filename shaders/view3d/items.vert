#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"
#include "view3d/patch.glsl"

// A square that faces the eye and covers a tree or rock. items.frag finds the shape within it.

// As ChunkItem has them.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 look;

uniform sampler2D ownLight;

// In the item's own size, from its foot.
out vec3 onSquare;
flat out vec3 sight;
flat out vec4 itemLook;
// The horizon towards the sun as the chunk encodes it, and a random number.
flat out vec2 horizonAndWhim;

const vec2 corners[6] =
    vec2[6](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
  vec2 uv = chunkUv(place.xy);
  float ownHeight = textureLod(ownHeights, uv, 0.0).r;
  float parentHeight = textureLod(parentHeights, chunkUv(patchCorners.zw + place.xy / 2.0), 0.0).r;
  vec3 foot = chunkCorner.xyz + vec3(place.xy * chunkCorner.w, ownHeight * exaggeration);
  float morph = morphAt(foot);
  foot.z += (parentHeight - ownHeight) * morph * exaggeration;
  // One that the parent lacks shrinks away before the parent takes over.
  float size = place.z * mix(1.0 - morph, 1.0, place.w);

  bool isRock = look.a == 0.0;
  vec3 middle = vec3(0.0, 0.0, isRock ? 0.1 : 0.5);
  sight = normalize(foot + middle * size);
  vec3 right = normalize(cross(sight, vec3(1e-4, 0.0, 1.0)));
  vec3 up = cross(right, sight);
  vec2 reach = isRock ? vec2(0.6) : vec2(0.38, 0.56);
  vec2 corner = corners[gl_VertexID % 6] * reach;
  onSquare = middle + right * corner.x + up * corner.y;

  itemLook = look;
  horizonAndWhim = vec2(textureLod(ownLight, uv, 0.0).x, fract(place.z * 97.0));
  // Sliding toward the eye leaves the picture as it is, but keeps the slope from hiding the square.
  vec3 position = foot + onSquare * size;
  gl_Position = clipPosition(position * max(1.0 - 0.5 * size / length(foot), 0.3));
}
