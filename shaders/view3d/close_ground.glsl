// The fine relief of ground near the eye. Each look sums three patterns of fixed sizes.

// See src/view3d/ground_patterns.h.
uniform sampler2DArray groundPatterns;
// The size of a pixel on the ground, in metres, at which the relief has faded away.
uniform float closeFootprint;

const float patternSide = 512.0;
// That of grainOrigin, which every pattern must divide.
const float patternPeriod = 8192.0;
const float lumps = 0.0, rock = 1.0, scree = 2.0, pebbles = 3.0, ripples = 4.0, blades = 5.0,
            soil = 6.0, tussocks = 7.0;

// Each vector runs from the finest pattern to the coarsest.
struct Look {
  vec3 patterns;
  // After how many metres each repeats.
  vec3 sizes;
  vec3 relief;
  vec3 contrast;
  // From the lowest to the highest point of the finest, in metres.
  float depth;
  // What such ground usually looks like.
  vec3 color;
};

const int lookCount = 8;
const int rockLook = 0, sandLook = 3, snowLook = 4, grassLook = 5;
const Look looks[lookCount] = Look[lookCount](
    Look(vec3(rock, rock, rock), vec3(3.7, 23.0, 170.0), vec3(0.75, 0.8, 0.7),
         vec3(0.9, 0.8, 0.75), 0.0, vec3(0.2, 0.19, 0.17)),
    Look(vec3(scree, scree, lumps), vec3(4.3, 27.0, 110.0), vec3(0.9, 0.3, 0.15),
         vec3(1.0, 0.4, 0.3), 0.2, vec3(0.25, 0.23, 0.2)),
    Look(vec3(pebbles, soil, lumps), vec3(2.3, 13.0, 70.0), vec3(0.8, 0.35, 0.1),
         vec3(1.0, 0.5, 0.3), 0.06, vec3(0.28, 0.25, 0.2)),
    Look(vec3(ripples, lumps, lumps), vec3(3.1, 11.0, 90.0), vec3(0.6, 0.14, 0.1),
         vec3(1.0, 0.14, 0.16), 0.0, vec3(0.45, 0.37, 0.22)),
    Look(vec3(lumps, ripples, lumps), vec3(2.9, 31.0, 120.0), vec3(0.14, 0.2, 0.2),
         vec3(0.05, 0.1, 0.03), 0.0, vec3(0.62, 0.64, 0.66)),
    Look(vec3(blades, tussocks, lumps), vec3(2.1, 23.0, 140.0), vec3(0.25, 0.25, 0.15),
         vec3(1.0, 0.7, 0.4), 0.13, vec3(0.11, 0.17, 0.045)),
    Look(vec3(soil, soil, lumps), vec3(2.7, 17.0, 100.0), vec3(0.7, 0.45, 0.2),
         vec3(0.9, 0.7, 0.35), 0.03, vec3(0.17, 0.15, 0.07)),
    Look(vec3(soil, lumps, lumps), vec3(1.3, 9.0, 60.0), vec3(0.5, 0.1, 0.03),
         vec3(0.8, 0.25, 0.15), 0.0, vec3(0.3, 0.25, 0.18)));

// Where a pattern is read: from above, or from the side on a cliff.
struct Projection {
  vec2 place;
  vec3 across;
  vec3 up;
};

struct Relief {
  // About -0.5 to 0.5.
  float height;
  // The rise per metre.
  vec3 slope;
  float tint;
  // From -1 to 1.
  float dryness;
};

// Turns by about this direction, and scales, by amounts that keep the period.
mat2 patternFrame(vec2 direction, float size) {
  vec2 axis = round(direction * (patternPeriod / size)) / patternPeriod;
  return mat2(axis.x, -axis.y, axis.y, axis.x);
}

// Each part is centred on 0.
vec4 readPattern(float pattern, vec2 uv, float footprintInTiles) {
  float detail = log2(footprintInTiles * patternSide) - 0.6 + 0.8 * dither();
  return textureLod(groundPatterns, vec3(uv, pattern), detail) - 0.5;
}

// Follows the line of sight down into a pattern, so that blades and stones stand up.
vec2 sunkInto(float pattern, vec2 uv, vec2 travel) {
  const float layers = 10.0;
  float level = 1.0 - (0.5 + dither()) / layers;
  bool isMoot = dot(travel, travel) < 1e-6;
  for (; level > 0.0 && !isMoot; level -= 1.0 / layers) {
    ivec2 texel = ivec2(fract(uv + travel * (0.4 - level)) * patternSide) & 511;
    if (texelFetch(groundPatterns, ivec3(texel, pattern), 0).x > level) break;
  }
  return uv + travel * (0.4 - level);
}

// `region` is smooth noise. Patterns start afresh across its contours, so that they do not repeat.
Relief reliefOf(int index, Surface surface, Projection view, float region, vec2 sinking) {
  Look look = looks[index];
  bool isSmooth = index == sandLook || index == snowLook;
  vec2 shift = isSmooth ? vec2(region, 0.6 * region) : floor(region * 14.0) * vec2(0.377, 0.613);
  mat2 fine = patternFrame(vec2(0.995, 0.1), look.sizes.x);
  mat2 middle = patternFrame(vec2(0.985, -0.17), look.sizes.y);
  mat2 coarse = patternFrame(vec2(0.99, -0.13), look.sizes.z);
  vec3 footprints = surface.footprint / look.sizes;

  // Each pattern frays the next, whose texels would otherwise show.
  float fraying = isSmooth ? 0.0 : 5.0 / patternSide;
  vec2 uv = sunkInto(look.patterns.x, fine * view.place + shift, fine * sinking * look.depth);
  vec4 small = readPattern(look.patterns.x, uv, footprints.x);
  uv = middle * view.place + region * vec2(0.12, 0.04) + fraying * small.xw;
  vec4 medium = readPattern(look.patterns.y, uv, footprints.y);
  uv = coarse * view.place + fraying * (medium.xw + 0.2 * small.wx);
  vec4 large = readPattern(look.patterns.z, uv, footprints.z);

  // Underfoot, a coarse pattern is only a blur.
  vec3 clarity = 0.25 + 0.75 * smoothstep(0.0, 0.15, footprints * patternSide);
  clarity.x = 1.0;
  vec2 slope = 4.0 * mat3x2(small.yz, medium.yz, large.yz) * (look.relief * clarity);
  vec3 tints = 1.0 + 2.0 * look.contrast * clarity * vec3(small.w, medium.w, large.w);
  return Relief(0.45 * small.x + 0.6 * medium.x + 0.5 * large.x,
                view.across * slope.x + view.up * slope.y, tints.x * tints.y * tints.z,
                clamp(4.0 * large.x + 2.5 * medium.w + 1.5 * small.w, -1.0, 1.0));
}

// `whim` moves the seams between the three directions, which then pass for cracks.
Projection projectionOn(Surface surface, vec3 normal, float whim) {
  vec3 place = vec3(grainOrigin, altitude) + surface.position;
  vec3 facing = abs(normal) * vec3(1.0 + whim, 1.0 - whim, 0.8 + whim);
  if (facing.z > max(facing.x, facing.y)) return Projection(place.xy, vec3(1, 0, 0), vec3(0, 1, 0));
  if (facing.x > facing.y) return Projection(place.yz, vec3(0, 1, 0), vec3(0, 0, 1));
  return Projection(place.xz, vec3(1, 0, 0), vec3(0, 0, 1));
}

// Shares out what the recipe leaves unnamed, by slope and colour.
void guessLooks(Surface surface, inout vec4 stony, inout vec4 soft) {
  float unnamed = guessesMaterials * max(1.0 - dot(stony + soft, vec4(1.0)), 0.0);
  float bare = smoothstep(-0.09, 0.09, excessSteepness(surface));
  float snow = snowiness(surface.color);
  float grass = smoothstep(0.0, 0.3, greenness(surface.color)) * (1.0 - snow);
  float rest = 1.0 - snow - grass;
  float pale = smoothstep(0.2, 0.3, surface.color.g) * smoothstep(0.9, 0.97, surface.normal.z);
  float grey = smoothstep(0.65, 0.8, surface.color.b / (surface.color.r + 1e-3));
  float covered = unnamed * (1.0 - bare);
  stony += vec4(unnamed * bare, covered * rest * vec3(grey, 0.0, (1.0 - grey) * pale));
  soft += covered * vec4(snow, grass, rest * (1.0 - grey) * (1.0 - pale), 0.0);
}

// `fleck` is noise from -1 to 1, about the size of a spray of leaves.
Ground closeGround(Surface surface, Ground far, vec4 stony, vec4 soft, out float fleck) {
  float namedRock = stony.x;
  bool isNamed = guessesMaterials == 0.0 || surface.standing > 0.5;
  guessLooks(surface, stony, soft);
  // Little grows in the shade of a crown.
  float litter = soft.y * 0.62 * smoothstep(0.15, 0.7, surface.woods.y);

  vec3 usual = vec3(1e-4);
  ivec2 best = ivec2(0);
  vec2 shares = vec2(-1.0);
  for (int index = 0; index < lookCount; ++index) {
    float share = index < 4 ? stony[index & 3] : soft[index & 3];
    usual += share * looks[index].color;
    share += index == grassLook ? -litter : index == grassLook + 1 ? litter : 0.0;
    best = share > shares.x ? ivec2(index, best.x) : share > shares.y ? ivec2(best.x, index) : best;
    shares = vec2(max(share, shares.x), max(shares.y, min(share, shares.x)));
  }

  vec2 level = grainOrigin + surface.position.xy;
  vec4 region = readPattern(lumps, level / 64.0, surface.footprint / 64.0);
  fleck = clamp(5.0 * region.w + 5.0 * region.y, -1.0, 1.0);
  Projection view = projectionOn(surface, far.normal, 0.5 * region.x);
  vec3 sight = normalize(surface.position);
  vec3 skid = sight / max(-dot(sight, far.normal), 0.2) + far.normal;
  vec2 sinking = vec2(dot(skid, view.across), dot(skid, view.up)) *
                 (1.0 - smoothstep(0.015, 0.04, surface.footprint));
  Relief first = reliefOf(best.x, surface, view, region.x, sinking);
  Relief second = reliefOf(best.y, surface, view, region.x, sinking);

  // Where two meet, the higher shows. From afar that is lost in a blend.
  float lead = shares.y - shares.x + 7.0 * shares.x * shares.y * (second.height - first.height);
  float blur = 0.03 + 0.25 * min(surface.footprint, 2.0);
  float swap = smoothstep(-blur, blur, lead);

  // The recipe's colour is a mix too, so each look takes back its own part of it.
  vec3 own = mix(looks[best.x].color, looks[best.y].color, swap);
  vec3 albedo = surface.color * (isNamed ? clamp(own / usual, 0.3, 3.0) : vec3(1.0));
  albedo = weathered(albedo, mix(first.dryness, second.dryness, swap));
  float bare = best.x == rockLook ? 1.0 - swap : best.y == rockLook ? swap : 0.0;
  albedo = mix(albedo, guessedRockColor(surface.color), isNamed ? 0.0 : bare * (1.0 - namedRock));
  albedo *= mix(first.tint, second.tint, swap);

  vec3 slope = mix(first.slope, second.slope, swap);
  vec3 normal = normalize(far.normal * (1.0 + dot(slope, far.normal)) - slope);
  float closeness = 1.0 - smoothstep(0.5, 0.97, surface.footprint / closeFootprint);
  return Ground(mix(far.albedo, albedo, closeness), normalize(mix(far.normal, normal, closeness)));
}
