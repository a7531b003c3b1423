#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"
#include "view3d/patch.glsl"

// The cell within the patch, and 1 on the hem of its skirt.
layout(location = 0) in vec3 vertex;

uniform float skirtDepth;

out vec2 cell;
out float morph;

void main() {
  cell = patchCorners.xy + vertex.xy;
  float ownHeight = texelFetch(ownHeights, ivec2(cell), 0).r;
  // Filtering would round the weights, so average the two ends of the parent's edge exactly.
  vec2 parentCell = patchCorners.zw + cell / 2.0;
  float parentHeight = (texelFetch(parentHeights, ivec2(parentCell), 0).r +
                        texelFetch(parentHeights, ivec2(parentCell + 0.5), 0).r) / 2.0;

  vec3 position = chunkCorner.xyz + vec3(cell * chunkCorner.w, ownHeight * exaggeration);
  morph = morphAt(position);
  position.z += (parentHeight - ownHeight) * morph * exaggeration - vertex.z * skirtDepth;
  gl_Position = clipPosition(position);
}
