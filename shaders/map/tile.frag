// Shades a tile; src/map/tile.h describes the textures. The renderer defines MODE, CONTOURS,
// SLOPE_OVERLAY and BIOME_OVERLAY, so that a software renderer pays only for what is shown.

#define MODE_COLOR 0
#define MODE_HILLSHADE 1
#define MODE_HEIGHT 2
#define MODE_CHANNEL 3
#define MODE_BIOMES 4

uniform sampler2D reliefTexture;
uniform sampler2D paintTexture;
uniform sampler2D valueTexture;
uniform sampler2D biomeTexture;
uniform float tileSide;
uniform float pixelsPerSample;

uniform float metresPerPixel;
uniform vec3 towardsSun;
uniform float exaggeration;
uniform vec2 valueRange;
uniform float contourMetres;
uniform vec3 falseColors[9];
// The colour of each class of slope, and the tangent at which it starts.
uniform vec4 slopeClasses[3];

in vec2 samplePosition;
out vec4 fragment;

// The four samples around a pixel, and their bilinear weights.
struct Corners {
  mat4 texels;
  vec4 weights;
};

Corners fetchCorners(sampler2D plane) {
  vec2 first = clamp(floor(samplePosition), 0.0, tileSide - 2.0);
  vec2 t = clamp(samplePosition - first, 0.0, 1.0);
  ivec2 at = ivec2(first);
  return Corners(mat4(texelFetch(plane, at, 0), texelFetch(plane, at + ivec2(1, 0), 0),
                      texelFetch(plane, at + ivec2(0, 1), 0), texelFetch(plane, at + 1, 0)),
                 vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.y, 1.0 - t.y, t.y, t.y));
}

// Mixes the chosen corners only, or all of them if none is chosen.
vec4 mixChosen(Corners corners, vec4 chosen) {
  vec4 weights = (corners.weights + 1e-3) * (chosen + 1e-5);
  return corners.texels * (weights / dot(weights, vec4(1.0)));
}

// A warm sun and a cool sky, which add up to white on open, level ground.
vec3 daylight(vec2 slope, float openness) {
  const vec3 sunColor = vec3(0.80, 0.74, 0.62);
  const vec3 skyColor = vec3(1.0) - sunColor;
  const float softness = 0.25;
  vec3 normal = normalize(vec3(-slope * exaggeration, 1.0));
  float facing = max(dot(normal, towardsSun) + softness, 0.0) / (towardsSun.z + softness);
  float hollow = clamp(openness * 2.0 - 1.0, -1.0, 1.0);
  float sky = (0.65 + 0.35 * normal.z) * (1.0 + 0.6 * hollow);
  float sun = facing * sqrt(facing) * (1.0 + 0.3 * hollow);
  return sunColor * sun + skyColor * sky;
}

// Lights an sRGB colour, taking its gamma as 2, with a shoulder so that snow keeps its relief.
vec3 lit(vec3 color, vec3 light) {
  const float knee = 0.6;
  vec3 radiance = color * color * light;
  vec3 excess = max(radiance - knee, 0.0);
  return sqrt(min(radiance, knee) + excess / (1.0 + excess * 1.7));
}

vec3 falseColor(float value) {
  float along = 8.0 * clamp((value - valueRange.x) / (valueRange.y - valueRange.x), 0.0, 1.0);
  vec3 color = falseColors[0];
  for (int i = 1; i < 9; ++i) {
    color = mix(color, falseColors[i], clamp(along - float(i - 1), 0.0, 1.0));
  }
  return color;
}

// Every fifth line is heavier. Lines fade where they crowd together.
float contourInk(float height, float steepness) {
  float level = height / contourMetres;
  float levelsPerPixel = max(steepness * metresPerPixel / contourMetres, 1e-6);
  float nearest = floor(level + 0.5);
  float pixelsAway = abs(level - nearest) / levelsPerPixel;
  bool heavy = abs(fract(nearest / 5.0 + 0.5) - 0.5) < 0.1;
  float line = clamp((heavy ? 1.2 : 0.9) - pixelsAway, 0.0, 1.0);
  float crowding = smoothstep(0.25, 0.6, levelsPerPixel * (heavy ? 0.3 : 1.0));
  return steepness > 0.0 ? line * (heavy ? 0.65 : 0.42) * (1.0 - crowding) : 0.0;
}

void main() {
  vec2 uv = (samplePosition + 0.5) / tileSide;
  vec4 relief = texture(reliefTexture, uv);
  float height = relief.x;
  float shorePixels = relief.y * pixelsPerSample;
  vec2 slope = relief.zw;

  // Land and water are mixed apart, and then cut along the line where the depth is zero, so a
  // coast is crisp however coarse the tile is.
  Corners paint = fetchCorners(paintTexture);
  vec4 dry = step(0.002, transpose(paint.texels)[3]);
  vec4 land = mixChosen(paint, dry);
  float wetness = clamp(shorePixels / 1.2 + 0.5, 0.0, 1.0);
  if (dry == vec4(1.0)) wetness = 0.0;
  if (dry == vec4(0.0)) wetness = 1.0;
  vec3 light = daylight(slope, dry == vec4(0.0) ? 0.5 : land.a);
  vec3 faintLight = mix(vec3(1.0), vec3(light.g), 0.45);

#if MODE == MODE_COLOR
  vec3 water = mixChosen(paint, 1.0 - dry).rgb;
  float surf = 1.0 - smoothstep(0.5, 3.0, max(shorePixels, relief.y));
  vec3 color = mix(lit(land.rgb, light), mix(water, vec3(0.85, 0.95, 0.97), 0.14 * surf), wetness);
#elif MODE == MODE_HILLSHADE
  vec3 color = mix(lit(vec3(0.76, 0.75, 0.73), light), vec3(0.27, 0.34, 0.41), wetness);
#elif MODE == MODE_HEIGHT
  vec3 color = vec3(clamp((height - valueRange.x) / (valueRange.y - valueRange.x), 0.0, 1.0));
#elif MODE == MODE_CHANNEL
  vec3 color = falseColor(texture(valueTexture, uv).r);
  color *= sqrt(mix(faintLight, vec3(1.0), 0.4 + 0.6 * wetness));
  color *= 1.0 - 1.6 * wetness * (1.0 - wetness);
#else
  vec3 color = texture(biomeTexture, uv).rgb * sqrt(mix(faintLight, vec3(1.0), wetness));
#endif

#if BIOME_OVERLAY
  Corners biome = fetchCorners(biomeTexture);
  vec4 likeFirst = vec4(1.0, biome.texels[1] == biome.texels[0], biome.texels[2] == biome.texels[0],
                        biome.texels[3] == biome.texels[0]);
  float borderPixels = abs(dot(likeFirst, biome.weights) - 0.5) * pixelsPerSample;
  float border = likeFirst == vec4(1.0) ? 0.0 : clamp(1.1 - borderPixels, 0.0, 1.0);
  color = mix(color, (biome.texels * biome.weights).rgb * sqrt(faintLight), 0.5 * (1.0 - wetness));
  color = mix(color, vec3(0.08), 0.5 * border);
#endif

#if SLOPE_OVERLAY
  vec4 tint = vec4(0.0);
  for (int i = 0; i < 3; ++i) {
    float within = smoothstep(0.97, 1.03, length(slope) / slopeClasses[i].a);
    tint = mix(tint, vec4(slopeClasses[i].rgb, 1.0), within);
  }
  tint *= 0.65 * (1.0 - wetness);
  color = color * (1.0 - tint.a) + tint.rgb * sqrt(faintLight);
#endif

#if CONTOURS
  vec3 ink = MODE == MODE_HEIGHT ? vec3(1.0, 0.72, 0.3) : vec3(0.13, 0.09, 0.05);
  color = mix(color, ink, contourInk(height, length(slope)) * (1.0 - 0.7 * wetness));
#endif

  fragment = vec4(color, 1.0);
}
