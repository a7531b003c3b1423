#version 330 core
#include "view3d/camera.glsl"
#include "view3d/surface_buffers.glsl"

// A tree is a sprite, and a rock is traced. See items.vert.

in vec3 onSquare;
in vec2 spriteUv;
flat in vec4 footAndSize;
flat in vec3 squareRight;
flat in vec3 squareUp;
flat in vec3 itemColor;
flat in vec4 itemFacts;
flat in vec2 neighbourShade;

// `point` is in the item's own size, from its foot.
void writeSurface(vec3 point, vec3 normal, vec3 color, float form) {
  // The buffers hold only normals that face upward.
  normal = normalize(vec3(normal.xy, max(normal.z, 0.0) + 0.05));
  float ahead = dot(footAndSize.xyz + point * footAndSize.w, cameraForward);
  surfaceColor = vec4(color, 0.0);
  surfaceShape = vec4(0.5 + 0.5 * normal.xy, 0.0, itemFacts.z);
  surfacePlace = vec4(max(ahead, 0.01), 0.0, 0.0, form);
}

#ifdef TREES

uniform sampler2DArray treeSprites;

void main() {
  // Close by, the sprite is broken into leaves, each of which reads it a little aside.
  vec2 lattice = mat2(0.8, 0.6, -0.6, 0.8) * spriteUv * 420.0;
  lattice += 0.55 * sin(lattice.yx * 1.7) + 0.4 * sin(lattice.yx * 0.61);
  vec2 whim = fract(sin(mat2(12.9, 39.3, 78.2, 11.1) * mod(floor(lattice), 97.0)) * 437.5) - 0.5;
  whim *= clamp(-0.6 * itemFacts.y - 0.2, 0.0, 1.0);
  vec4 sprite = textureLod(treeSprites, vec3(spriteUv, itemFacts.x), itemFacts.y);
  whim *= smoothstep(0.0, 0.1, sprite.z);
  sprite = textureLod(treeSprites, vec3(spriteUv + whim / 160.0, itemFacts.x), itemFacts.y);
  if (sprite.a < 0.42) discard;
  sprite.xyz /= sprite.a;

  vec2 across = 2.0 * sprite.xy - 1.0;
  vec3 towardsEye = -normalize(footAndSize.xyz);
  vec3 normal = squareRight * across.x + squareUp * across.y +
                towardsEye * sqrt(max(1.0 - dot(across, across), 0.0));
  float leafy = smoothstep(0.02, 0.14, sprite.z);
  float grain = spriteUv.x * 1500.0 + 2.0 * sin(spriteUv.y * 170.0 + 3.0 * sin(spriteUv.x * 610.0));
  float furrows =
      (sin(grain) + sin(2.3 * grain + spriteUv.y * 90.0)) * clamp(-itemFacts.y, 0.0, 1.0);
  vec3 bark = vec3(0.33, 0.32, 0.27) * (1.0 + 0.07 * furrows);
  float exposure = mix(0.6, sprite.z * (1.0 + 0.7 * whim.x), leafy);
  writeSurface(onSquare, normal, mix(bark, itemColor, leafy), 2.0);

  // What is low down lies in the shade of its neighbours.
  float lowness = (1.0 - smoothstep(0.15, 0.8, spriteUv.y)) * squareUp.z;
  float sun = min(1.35 * exposure, 1.0) * (1.0 - 0.85 * lowness * neighbourShade.x);
  surfaceWoods = vec4(1.0 - sun, 1.0 - exposure, 0.0, 0.0);
}

#else

// What is left of a block once planes have cut it from every side.
void main() {
  vec3 sight = normalize(footAndSize.xyz + onSquare * footAndSize.w);
  float entry = -9.0;
  float exit = 9.0;
  vec3 normal = vec3(0.0, 0.0, 1.0);
  for (int face = 0; face < 14; ++face) {
    vec3 whim = fract((itemFacts.w + 0.37) * float(face + 3) * vec3(13.71, 29.37, 47.93));
    float rise = 0.97 - 0.105 * float(face) - 0.1 * whim.x;
    float turn = 2.4 * float(face) + 6.2832 * itemFacts.w + 0.7 * whim.y;
    vec3 outward = vec3(sqrt(1.0 - rise * rise) * vec2(cos(turn), sin(turn)), rise);
    float facing = dot(outward, sight);
    float along = (0.29 + 0.17 * whim.z - dot(outward, onSquare)) / facing;
    normal = facing < 0.0 && along > entry ? outward : normal;
    entry = facing < 0.0 ? max(entry, along) : entry;
    exit = facing > 0.0 ? min(exit, along) : exit;
  }
  vec3 point = onSquare + entry * sight;
  if (entry >= exit || point.z < -0.2) discard;

  writeSurface(point, normal, itemColor, 1.0);
  surfaceWoods = vec4(neighbourShade.x, max(neighbourShade.y, 0.5 - 2.0 * point.z), 0.0, 0.0);
  surfaceStonyLooks = vec4(1.0, 0.0, 0.0, 0.0);
  surfaceSoftLooks = vec4(0.0);
}

#endif
