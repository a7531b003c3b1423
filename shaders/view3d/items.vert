#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"
#include "view3d/patch.glsl"

// A square that faces the eye and covers a tree or rock. items.frag finds the shape within it.

// As ChunkItem has them.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 look;

uniform sampler2D ownLight;
uniform sampler2D ownWoods;
uniform float pixelAngle;
// A level unit vector.
uniform vec3 towardsSun;

// In the item's own size, from its foot.
out vec3 onSquare;
out vec2 spriteUv;
// The foot, and the size.
flat out vec4 footAndSize;
flat out vec3 squareRight;
flat out vec3 squareUp;
flat out vec3 itemColor;
// The sprite's layer and level of detail, the horizon as the chunk encodes it, and a random number.
flat out vec4 itemFacts;
// How much of the sun and of the sky its neighbours hide from the ground.
flat out vec2 neighbourShade;

// As src/view3d/tree_sprites.h has them.
const float spriteSide = 384.0;
const float spriteSpan = 1.1;
const float shapesOfAKind = 3.0;
const float viewCount = 4.0;
const float viewStep = radians(28.0);

const vec2 corners[6] =
    vec2[6](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
  vec2 uv = chunkUv(place.xy);
  float ownHeight = textureLod(ownHeights, uv, 0.0).r;
  float parentHeight = textureLod(parentHeights, chunkUv(patchCorners.zw + place.xy / 2.0), 0.0).r;
  vec3 foot = chunkCorner.xyz + vec3(place.xy * chunkCorner.w, ownHeight * exaggeration);
  float morph = morphAt(foot);
  foot.z += (parentHeight - ownHeight) * morph * exaggeration;
  // One that the parent lacks shrinks away before the parent's canopy takes over.
  float size = place.z * sqrt(mix(1.0 - morph, 1.0, place.w));

  bool isRock = look.a == 0.0;
  bool isConifer = look.a * 255.0 > 1.5;
  vec4 whims = fract(place.z * vec4(97.0, 211.0, 389.0, 577.0) + place.x * 7.31);
  vec3 sight = normalize(foot + vec3(0.0, 0.0, isRock ? 0.1 : 0.4) * size);
  squareRight = normalize(cross(sight, vec3(1e-4, 0.0, 1.0)));
  // Trees change their views at different angles, so that no line crosses a wood.
  float view = clamp(floor(asin(-sight.z) / viewStep + 0.2 + 0.5 * whims.y), 0.0, viewCount - 1.0);
  float tilt = isRock ? asin(-sight.z) : view * viewStep;
  squareUp = vec3(sin(tilt) * vec2(-squareRight.y, squareRight.x), cos(tilt));

  vec2 reach = isRock ? vec2(0.66) : vec2(isConifer ? 0.3 : 0.45, spriteSpan / 2.0);
  vec2 corner = corners[gl_VertexID % 6] * reach;
  float mirror = whims.z < 0.5 ? -1.0 : 1.0;
  float girth = isRock ? 1.0 : 0.85 + 0.6 * abs(whims.z - 0.5);
  spriteUv = 0.5 + corner * vec2(mirror, 1.0) / spriteSpan;
  onSquare =
      squareRight * corner.x * girth + squareUp * (corner.y + (isRock ? 0.0 : 0.5 * cos(tilt)));
  squareRight *= mirror;

  float shape = floor(whims.w * shapesOfAKind) + (isConifer ? shapesOfAKind : 0.0);
  float detail = log2(length(foot) * pixelAngle * spriteSide / (spriteSpan * size + 1e-6)) - 0.7;
  footAndSize = vec4(foot, size);
  itemColor = look.rgb;
  itemFacts =
      vec4(shape * viewCount + view, min(detail, 5.0), textureLod(ownLight, uv, 0.0).x, whims.x);
  // Just sunward of an item, the ground is in no shadow but those of others.
  vec2 sunward = place.xy + towardsSun.xy * (0.6 * place.z / chunkCorner.w);
  neighbourShade = textureLod(ownWoods, chunkUv(sunward), 0.0).xy;

  // Sliding toward the eye leaves the picture as it is, but keeps the slope from hiding the square.
  float slide = size * (isRock ? 0.5 : 0.06 + 0.7 * sin(tilt));
  gl_Position = clipPosition((foot + onSquare * size) * max(1.0 - slide / length(foot), 0.3));
}
