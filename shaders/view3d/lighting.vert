#version 330 core
#include "view3d/camera.glsl"

// One metre long in the forward direction.
out vec3 ray;

// One triangle that covers the picture.
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vec2 across = (corner - cameraJitter) * cameraSpread;
  ray = cameraForward + cameraRight * across.x + cameraUp * across.y;
  gl_Position = vec4(corner, 0.0, 1.0);
}
