// The layout of a chunk's textures, as in src/view3d/chunk.h.

const float chunkSide = 129.0;
const float depthLimitMetres = 128.0;

vec2 chunkUv(vec2 cell) {
  return (cell + 0.5) / chunkSide;
}
