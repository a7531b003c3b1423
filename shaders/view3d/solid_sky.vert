#version 330 core
#include "view3d/camera.glsl"

out vec2 across;

// One triangle that covers the picture.
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  across = corner * cameraSpread;
  gl_Position = vec4(corner, 0.0, 1.0);
}
