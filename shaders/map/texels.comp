// A map tile's texels from its samples, as makeTile() in src/map/tile.cpp works them out on the CPU.
// It runs twice: for the mean height of the surroundings, and then for the texels. The
// arithmetic keeps the CPU's order, so that switching back ends changes no pixel.

layout(local_size_x = GROUP_SIDE, local_size_y = GROUP_SIDE) in;

layout(std430, binding = 0) readonly buffer Fine { float fine[]; };
layout(std430, binding = 1) readonly buffer Sparse { float sparse[]; };
layout(std430, binding = 2) buffer Means { float means[]; };
layout(std430, binding = 3) writeonly buffer Texels { uint texels[]; };

// Of height, water level, colour and the extra channel, which is negative if there is none.
uniform ivec4 fineStarts;
uniform int sparseStart;
uniform int side;
uniform int meansSide;
uniform float perMetre;
uniform float seaLevel;
uniform bool makesMeans;

float tentMean(ivec2 cell) {
  const float totalWeight = float((REACH + 1) * (REACH + 1));
  precise float sum = 0.0;
  for (int j = 0; j <= 2 * REACH; ++j) {
    precise float rowSum = 0.0;
    for (int i = 0; i <= 2 * REACH; ++i) {
      float height = sparse[sparseStart + (cell.y + j) * (meansSide + 2 * REACH) + cell.x + i];
      rowSum += float(REACH + 1 - abs(i - REACH)) * max(height, seaLevel);
    }
    sum += float(REACH + 1 - abs(j - REACH)) * (rowSum / totalWeight);
  }
  precise float mean = sum / totalWeight;
  return mean;
}

float surroundings(ivec2 texel) {
  int upper = texel.y / STRIDE * meansSide + texel.x / STRIDE;
  int lower = upper + meansSide;
  precise vec2 within = vec2(texel % STRIDE) / float(STRIDE);
  precise float top = means[upper] + (means[upper + 1] - means[upper]) * within.x;
  precise float bottom = means[lower] + (means[lower + 1] - means[lower]) * within.x;
  precise float mean = top + (bottom - top) * within.y;
  return mean;
}

float shoreDistance(float depth, float risePerSample, bool inland) {
  precise float samples = clamp(depth / (risePerSample + 1e-12), -SHORE_REACH, SHORE_REACH);
  if (depth <= 0.0) return min(samples, -1e-3);
  return inland ? max(samples, LEAST_INLAND_SHORE) : samples;
}

void writeTexel(ivec2 texel) {
  int wide = side + 2;
  int from = (texel.y + 1) * wide + texel.x + 1;
  int here = fineStarts.x + from;
  float height = fine[here];
  float water = fine[fineStarts.y + from];
  precise vec2 rise = vec2(fine[here + 1] - fine[here - 1], fine[here - wide] - fine[here + wide]) / 2.0;
  precise float steepness = sqrt(rise.x * rise.x + rise.y * rise.y);
  float shore = shoreDistance(water - height, steepness, water > seaLevel);
  int to = texel.y * side + texel.x;
  precise vec2 slope = rise * perMetre;
  uvec4 relief = floatBitsToUint(vec4(height, shore, slope));
  for (int k = 0; k < 4; ++k) texels[4 * to + k] = relief[k];

  precise float perReach = perMetre / float(STRIDE * REACH);
  precise float prominence = (max(height, seaLevel) - surroundings(texel)) * perReach;
  precise float open = 128.0 + 127.0 * prominence / (abs(prominence) + HALF_OPEN_RISE);
  uint openness = shore > 0.0 ? 0u : uint(open);
  uint color = uint(fine[fineStarts.z + from]);
  texels[4 * side * side + to] = color >> 16 | (color & 0xFF00u) | (color & 0xFFu) << 16 | openness << 24;
  if (fineStarts.w >= 0) texels[5 * side * side + to] = floatBitsToUint(fine[fineStarts.w + from]);
}

void main() {
  ivec2 place = ivec2(gl_GlobalInvocationID.xy);
  if (max(place.x, place.y) >= (makesMeans ? meansSide : side)) return;
  if (makesMeans) {
    means[place.y * meansSide + place.x] = tentMean(place);
  } else {
    writeTexel(place);
  }
}
