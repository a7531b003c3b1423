#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"

// The cell within the patch, and 1 on the hem of its skirt.
layout(location = 0) in vec3 vertex;

uniform sampler2D ownHeights;
uniform sampler2D parentHeights;
// The chunk's south-west corner at height 0, and the size of its cells.
uniform vec4 chunkCorner;
// In cells: the patch's corner in the chunk, and the chunk's corner in its parent.
uniform vec4 patchCorners;
// The distances over which the chunk turns into its parent, the least that it has done so, and 0
// if it has no parent.
uniform vec4 morphing;
uniform float skirtDepth;
uniform float nearPlane;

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
  float byDistance = (length(position) - morphing.x) / (morphing.y - morphing.x);
  morph = clamp(byDistance, morphing.z, 1.0) * morphing.w;
  position.z += (parentHeight - ownHeight) * morph * exaggeration - vertex.z * skirtDepth;

  // There is no far plane.
  float depth = dot(position, cameraForward);
  vec2 across = vec2(dot(position, cameraRight), dot(position, cameraUp)) / cameraSpread;
  gl_Position = vec4(across + cameraJitter * depth, 0.999 * depth - 2.0 * nearPlane, depth);
}
