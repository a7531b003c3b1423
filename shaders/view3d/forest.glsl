// Trees, one by one and as the canopy that stands in for those too far off to draw.

// The wax on leaves mirrors some light, which dulls their green.
const vec3 leafSheen = vec3(0.017, 0.004, 0.005);

// A wood is made of stands, some younger and paler than others.
vec3 leafAlbedo(vec3 color, Surface surface) {
  vec2 uv = (grainOrigin + surface.position.xy) / 4096.0;
  float youth = (textureLod(grainTexture, uv, 0.0).w - 0.5) * embellished;
  youth *= clamp(2.0 - surface.footprint / 60.0, 0.0, 1.0);
  return (0.9 * color + leafSheen) * (1.0 + youth * vec3(1.25, 0.8, 0.25));
}

// Leaves scatter light round a crown, and glow when the sun is behind them.
vec3 foliageLight(vec3 normal, vec3 sight, float sun, float sky) {
  float wrapped = max(0.75 * dot(normal, towardsSun) + 0.25, 0.0);
  float backlit = max(dot(sight, towardsSun), 0.0);
  vec3 direct = vec3(wrapped) + vec3(0.3, 0.32, 0.1) * backlit * backlit;
  return sunLight * (sun * direct + 0.05 * sky) + skyLight * (0.25 + sky) * (0.7 + 0.3 * normal.z) * (1.3 - 0.3 * sun);
}

vec3 treeRadiance(Surface surface, vec3 sight) {
  float sun = sunVisibility(surface) * (1.0 - surface.woods.x);
  return leafAlbedo(surface.color, surface) *
         foliageLight(surface.normal, sight, sun, 1.0 - surface.woods.y);
}

// The share of the ground that the canopy hides from a direction.
float canopyCover(Surface surface, vec3 direction) {
  float crowns = 2.0 * surface.woods.z * embellished;
  return 1.0 - exp(-1.3 * crowns / max(dot(direction, surface.normal), 0.08));
}

// How much of the sun gets past trees and rocks to the ground. Gaps in the leaves fray the edge of
// a shadow by `fleck`, from -1 to 1.
float sunThroughWoods(Surface surface, float fleck) {
  float hidden = surface.woods.x;
  hidden = clamp(hidden + fleck * hidden * (2.6 - 2.2 * hidden), 0.0, 1.0);
  return mix(1.0, (1.0 - hidden) * (1.0 - canopyCover(surface, towardsSun)), shadows);
}

vec3 underCanopy(vec3 ground, Surface surface, vec4 grain, vec3 sight, float sun) {
  // The mean colours of the trees that ScatterItem::color() gives.
  vec3 leaves = mix(vec3(0.047, 0.118, 0.026), vec3(0.02, 0.06, 0.029), surface.woods.w);
  // What shows of a crown faces the eye, and each one is a bump.
  vec3 normal = normalize(vec3(0.45 * grain.yz, 0.35) + 0.35 * surface.normal - sight);
  float exposure = 0.62 * (1.0 + 0.45 * grain.x);
  float slopeLight = smoothstep(-0.25, 0.35, dot(surface.normal, towardsSun));
  vec3 canopy = leafAlbedo(leaves, surface) *
                foliageLight(normal, sight, sun * slopeLight * 1.25 * exposure, exposure);
  float cover = canopyCover(surface, -sight);
  cover += cover * (1.0 - cover) * 1.5 * grain.x;
  return mix(ground, canopy, clamp(cover, 0.0, 1.0));
}
