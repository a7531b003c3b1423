// One patch of a tile, as a strip of four vertices with no attributes.

// Each is (west, north, east, south). The differences from the camera are taken in doubles on the
// CPU, so the map is as steady at the world's edge as at its origin.
uniform vec4 clipBox;
uniform vec4 sampleBox;

out vec2 samplePosition;

void main() {
  bool east = (gl_VertexID & 1) != 0;
  bool south = (gl_VertexID & 2) != 0;
  samplePosition = vec2(east ? sampleBox.z : sampleBox.x, south ? sampleBox.w : sampleBox.y);
  gl_Position = vec4(east ? clipBox.z : clipBox.x, south ? clipBox.w : clipBox.y, 0.0, 1.0);
}
