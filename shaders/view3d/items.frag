#version 330 core

// Traces parallel rays into a few simple shapes, and writes what surface.frag does.

in vec3 onSquare;
flat in vec3 sight;
flat in vec4 itemLook;
flat in vec2 horizonAndWhim;

layout(location = 0) out vec4 surfaceColor;
layout(location = 1) out vec4 surfaceShape;
layout(location = 2) out vec4 surfacePlace;

// The normal, and the distance along the ray.
const vec4 miss = vec4(0.0, 0.0, 1.0, 9.0);

vec4 nearer(vec4 a, vec4 b) {
  return a.w < b.w ? a : b;
}

// Where the ray enters dot(weights, p * p) = level, with p counted from `center`, between two heights.
vec4 quadric(vec3 center, vec3 weights, float level, vec2 heights) {
  vec3 from = onSquare - center;
  float a = dot(weights * sight, sight);
  float b = dot(weights * sight, from);
  float discriminant = b * b - a * (dot(weights * from, from) - level);
  float along = (-b - sqrt(max(discriminant, 0.0))) / a;
  float height = onSquare.z + along * sight.z;
  bool hits = discriminant > 0.0 && height > heights.x && height < heights.y;
  return hits ? vec4(weights * (from + along * sight), along) : miss;
}

vec4 ball(vec3 center, vec3 radii) {
  return quadric(center, 1.0 / (radii * radii), 1.0, vec2(-1.0, 2.0));
}

vec4 cone(float foot, float tip, float radius) {
  float spread = radius / (tip - foot);
  return quadric(vec3(0.0, 0.0, tip), vec3(1.0, 1.0, -spread * spread), 0.0, vec2(foot, tip));
}

void main() {
  int form = int(itemLook.a * 255.0 + 0.5);
  float turn = 6.2832 * horizonAndWhim.y;
  vec3 aside = vec3(cos(turn), sin(turn), 0.0);
  vec3 across = vec3(-aside.y, aside.x, 0.0);
  vec4 hit;
  if (form == 0) {
    hit = nearer(ball(-0.1 * aside, vec3(0.4, 0.36, 0.42)), ball(0.22 * aside, vec3(0.28, 0.3, 0.27)));
  } else if (form == 1) {
    hit = nearer(ball(vec3(0.0, 0.0, 0.73), vec3(0.24, 0.24, 0.27)),
                 ball(0.14 * aside + vec3(0.0, 0.0, 0.52), vec3(0.22)));
    hit = nearer(hit, ball(0.12 * (across - aside) + vec3(0.0, 0.0, 0.56), vec3(0.2)));
    hit = nearer(hit, ball(-0.1 * (across + aside) + vec3(0.0, 0.0, 0.48), vec3(0.19)));
  } else {
    hit = nearer(nearer(cone(0.14, 0.68, 0.24), cone(0.38, 0.85, 0.18)), cone(0.62, 1.0, 0.12));
  }
  vec4 trunk = form == 0 ? miss : quadric(vec3(0.0), vec3(1.0, 1.0, 1e-6), 6e-4, vec2(-0.05, 0.45));
  vec3 color = trunk.w < hit.w ? vec3(0.3, 0.23, 0.17) : itemLook.rgb;
  hit = nearer(trunk, hit);
  if (hit.w >= miss.w) discard;

  // The buffers hold only normals that face upward. What is low down lies in the crown's shade.
  vec3 normal = normalize(hit.xyz);
  normal = normalize(vec3(normal.xy, max(normal.z, 0.0) + 0.25));
  float lowness = form == 0 ? 0.0 : 1.0 - clamp(onSquare.z + hit.w * sight.z, 0.0, 1.0);
  surfaceColor = vec4(color, 0.0);
  surfaceShape = vec4(0.5 + 0.5 * normal.xy, 0.0, horizonAndWhim.x);
  surfacePlace = vec4(1.0 / gl_FragCoord.w, 0.5 * lowness * lowness, 0.0, 1.0);
}
