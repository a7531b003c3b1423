#version 330 core
#include "view3d/camera.glsl"
#include "view3d/chunk.glsl"
#include "view3d/sky.glsl"
#include "view3d/dither.glsl"
#include "view3d/materials.glsl"
#include "view3d/forest.glsl"
#include "view3d/water.glsl"
#ifdef CLOSE
#include "view3d/close_ground.glsl"
#endif
#include "view3d/tone.glsl"

// Lights one PixelKind: SKY, TREES, CLOSE ground, or else far ground.

in vec3 ray;

// See surface_buffers.glsl.
uniform sampler2D surfaceColor;
uniform sampler2D surfaceShape;
uniform sampler2D surfacePlace;
uniform sampler2D surfaceWoods;
uniform sampler2D surfaceStonyLooks;
uniform sampler2D surfaceSoftLooks;
// The same for the whole picture, of which this may be a tile, and its cameraSpread.
uniform sampler2D wholeColor;
uniform sampler2D wholeShape;
uniform sampler2D wholePlace;
uniform sampler2D wholeWoods;
uniform vec2 wholeSize;
uniform vec2 wholeSpread;
// In radians.
uniform float pixelAngle;
// An sRGB colour, and 1 if it replaces the sky.
uniform vec4 backdrop;

out vec4 picture;

Surface surfaceOf(vec4 color, vec4 shape, vec4 place, vec4 woods, vec3 sight) {
  Surface surface;
  surface.position = sight * place.x;
  surface.color = toLinear(color.rgb) * 0.75;
  surface.normal.xy = 2.0 * shape.xy - 1.0;
  surface.normal.z = sqrt(max(1.0 - dot(surface.normal.xy, surface.normal.xy), 1e-4));
  surface.waterDepth = (2.0 * shape.z - 1.0) * depthLimitMetres;
  surface.inland = place.z;
  surface.horizon = shape.w / max(1.0 - shape.w, 1e-4);
  surface.hollowness = place.y;
  surface.standing = place.w;
  surface.woods = woods;
  float facing = surface.waterDepth > 0.0 ? sight.z : dot(sight, surface.normal);
  surface.footprint = place.x * pixelAngle * pow(max(abs(facing), 0.02), -0.4);
  return surface;
}

// In the whole picture, from -1 to 1.
vec2 project(vec3 position) {
  vec2 across = vec2(dot(position, cameraRight), dot(position, cameraUp));
  return across / (wholeSpread * dot(position, cameraForward));
}

ivec2 pixelAt(vec2 place) {
  return ivec2((0.5 + 0.5 * clamp(place, -0.999, 0.999)) * wholeSize);
}

// The light of the land that water at `position` mirrors, and how much of the sky that hides. It
// is found by following the mirrored ray across the picture, to its vanishing point.
vec4 mirroredLand(vec3 position, vec3 mirrored) {
  float depth = dot(position, cameraForward);
  vec2 start = project(position);
  vec2 path = project(mirrored) - start;
  // March until the ray passes behind the surface, and then bisect.
  float reached = 0.0;
  float stride = 0.08;
  float hit = 0.0;
  for (int tries = 0; tries < 17 && stride > 0.01 && reached < 1.0; ++tries) {
    float along = min(reached + stride * (1.0 + 0.5 * dither()), 1.0);
    vec2 place = start + path * along;
    float there = texelFetch(wholePlace, pixelAt(place), 0).x;
    bool crossed = there > depth && there * (1.0 - along) < depth && place.y < 1.0;
    hit = crossed ? along : hit;
    reached = crossed ? reached : reached + stride;
    stride *= hit > 0.0 ? 0.5 : 1.0;
  }

  vec2 place = start + path * hit;
  vec2 across = place * wholeSpread;
  ivec2 pixel = pixelAt(place);
  Surface land = surfaceOf(texelFetch(wholeColor, pixel, 0), texelFetch(wholeShape, pixel, 0),
                           texelFetch(wholePlace, pixel, 0), texelFetch(wholeWoods, pixel, 0),
                           cameraForward + cameraRight * across.x + cameraUp * across.y);
  // The ripples hide the difference between a tree and ground of its colour.
  vec3 radiance =
      land.color * lightOn(land, land.normal, sunVisibility(land) * (1.0 - land.woods.x), 1.0);
  radiance *= 1.0 - 0.6 * canopyCover(land, -mirrored * vec3(1.0, 1.0, -1.0));
  vec3 throughHaze = transmittance(land.position) / (transmittance(position) + 1e-3);
  radiance = mix(horizonColor, radiance, throughHaze);
  return vec4(radiance, hit > 0.0 && land.waterDepth < 0.0 ? min(8.0 * (1.0 - place.y), 1.0) : 0.0);
}

vec3 surfaceRadiance(Surface surface, ivec2 pixel, vec3 direction) {
  vec4 grain = grainAt(surface);
  float sun = sunVisibility(surface);
  Ground look = farGround(surface, grain);
  float fleck = 0.0;
#ifdef CLOSE
  look = closeGround(surface, look, texelFetch(surfaceStonyLooks, pixel, 0),
                     texelFetch(surfaceSoftLooks, pixel, 0), fleck);
#endif
  float sunBelowTrees = sun * sunThroughWoods(surface, fleck);
  vec3 ground = groundRadiance(surface, look, sunBelowTrees);
  if (surface.waterDepth <= 0.0) return underCanopy(ground, surface, grain, direction, sun);
  sun = sunBelowTrees;

  vec3 normal = waterNormal(surface, grain);
  vec3 mirrored = reflect(direction, normal);
  // Waves turn their faces to the eye, and so mirror a higher, darker sky.
  vec3 reflection = skyColor(normalize(vec3(mirrored.xy, abs(mirrored.z) + 0.1)));
  // A stream that lies in shade has slopes around it, in place of the low sky.
  reflection *= 1.0 - 0.7 * surface.inland * (1.0 - sun);
  // Seen from above, water mirrors too little for the land to show.
  float grazing = smoothstep(-0.45, -0.25, direction.z);
  grazing *= smoothstep(0.3, 0.5, dot(mirrored, cameraForward));
  if (grazing > 0.0) {
    vec3 calmer = reflect(direction, normalize(normal + vec3(0.0, 0.0, 7.0)));
    vec4 land = mirroredLand(surface.position, calmer);
    reflection = mix(reflection, land.rgb, land.a * grazing * mix(0.65, 0.9, surface.inland));
  }
  vec3 water = waterRadiance(surface, normal, -direction, ground, reflection, sun);
  water = mix(water, foamRadiance(sun), surfCover(surface, grain));
  return mix(ground, water, smoothstep(0.004, 0.04, surface.waterDepth));
}

#ifdef SKY

void main() {
  vec3 direction = normalize(ray);
  vec3 radiance = withClouds(skyColor(direction) + sunDisc(direction), direction);
  picture = vec4(toDisplay(radiance) + dither() / 255.0, 1.0);

  // Between the end of the terrain and the horizon lies haze, not sky.
  bool pastEnd = direction.z < 0.0 && -direction.z * 0.7 * reach < altitude;
  if (backdrop.a > 0.0 && !pastEnd) picture.rgb = backdrop.rgb;
}

#else

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 direction = normalize(ray);
  vec4 color = texelFetch(surfaceColor, pixel, 0);
  Surface surface = surfaceOf(color, texelFetch(surfaceShape, pixel, 0),
                              texelFetch(surfacePlace, pixel, 0),
                              texelFetch(surfaceWoods, pixel, 0), ray);
#ifdef TREES
  vec3 lit = treeRadiance(surface, direction);
#else
  vec3 lit = surfaceRadiance(surface, pixel, direction);
#endif
  float wire = color.a;
  lit *= 1.0 - 0.95 * wire * (2.0 - wire);
  vec3 radiance = mix(skyColor(direction), lit, transmittance(surface.position));
  picture = vec4(toDisplay(radiance) + dither() / 255.0, 1.0);
}

#endif
