// Where a patch of a chunk lies, for the vertex shaders.

uniform sampler2D ownHeights;
uniform sampler2D parentHeights;
// The chunk's south-west corner at height 0, and the size of its cells.
uniform vec4 chunkCorner;
// In cells: the patch's corner in the chunk, and the chunk's corner in its parent.
uniform vec4 patchCorners;
// The distances over which the chunk turns into its parent, the least that it has done so, and 0
// if it has no parent.
uniform vec4 morphing;
uniform float nearPlane;

// How far the ground at a position has turned into its parent's.
float morphAt(vec3 position) {
  float byDistance = (length(position) - morphing.x) / (morphing.y - morphing.x);
  return clamp(byDistance, morphing.z, 1.0) * morphing.w;
}

// There is no far plane.
vec4 clipPosition(vec3 position) {
  float depth = dot(position, cameraForward);
  vec2 across = vec2(dot(position, cameraRight), dot(position, cameraUp)) / cameraSpread;
  return vec4(across + cameraJitter * depth, 0.999 * depth - 2.0 * nearPlane, depth);
}
