// The look: one sun, one sky, and the haze that joins the land to it.

import * as THREE from "three";

const atmosphere = /* glsl */ `
  const vec3 sun = normalize(vec3(-0.8, 0.52, -0.1));
  const vec3 sunlight = vec3(1.42, 1.27, 1.03);
  const vec3 skylight = vec3(0.27, 0.35, 0.5);
  varying vec3 fromEye;

  vec3 sky(vec3 way) {
    vec3 blue = mix(vec3(0.13, 0.31, 0.68), vec3(0.6, 0.71, 0.84), exp(-5.5 * max(way.y, 0.0)));
    return blue + vec3(0.4, 0.3, 0.15) * pow(max(dot(way, sun), 0.0), 10.0);
  }

  vec3 lit(vec3 albedo, vec3 normal, float sunny) {
    float facing = max(dot(normal, sun), 0.0);
    return albedo * (sunlight * facing * sunny + skylight * (0.6 + 0.4 * normal.y));
  }

  // The land has turned wholly into sky by the time that its tiles end.
  vec4 throughAir(vec3 color) {
    float metres = length(fromEye);
    color = mix(color, vec3(0.36, 0.5, 0.74), 1.0 - exp(-metres / 26000.0));
    color = mix(color, sky(fromEye / metres), smoothstep(9000.0, 22000.0, length(fromEye.xz)));
    // Snow in the sun keeps some shape.
    return vec4(color / pow(1.0 + pow(color, vec3(4.0)), vec3(0.25)), 1.0);
  }

  vec4 atSamples(sampler2D map, vec2 share) {
    vec2 size = vec2(textureSize(map, 0));
    return texture(map, (share * (size - 1.0) + 0.5) / size);
  }
`;

/** `vertex` sets `local`, a position in the mesh, and `fragment` sets gl_FragColor. */
function material(declarations, vertex, fragment, options) {
  return new THREE.ShaderMaterial({
    vertexShader: `${atmosphere} ${declarations}
      void main() {
        vec3 local = position;
        ${vertex}
        fromEye = (modelMatrix * vec4(local, 1.0)).xyz - cameraPosition;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(local, 1.0);
      }`,
    fragmentShader: `${atmosphere} ${declarations.replace(/attribute .*;/g, "")}
      void main() {
        ${fragment}
        #include <colorspace_fragment>
      }`,
    ...options,
  });
}

export function makeSky() {
  const paint = material(
    "",
    "",
    /* glsl */ `
      vec3 color = sky(normalize(fromEye));
      gl_FragColor = vec4(color / pow(1.0 + pow(color, vec3(4.0)), vec3(0.25)), 1.0);`,
    { side: THREE.BackSide },
  );
  return new THREE.Mesh(new THREE.SphereGeometry(36000), paint);
}

export function groundMaterial(colors, normals) {
  return material(
    "uniform sampler2D colors, normals; varying vec2 share;",
    "share = uv;",
    /* glsl */ `
      vec4 surface = atSamples(normals, share);
      vec3 albedo = atSamples(colors, share).rgb;
      vec3 land = lit(albedo, normalize(surface.xyz - 0.5), 1.0);

      vec3 way = normalize(fromEye);
      float mirrored = 0.04 + 0.8 * pow(1.0 - abs(way.y), 6.0);
      vec3 water = mix(lit(0.7 * albedo, vec3(0, 1, 0), 1.0), sky(way * vec3(1, -1, 1)), mirrored);
      gl_FragColor = throughAir(mix(land, water, smoothstep(0.48, 0.56, surface.a)));`,
    { uniforms: { colors: { value: colors }, normals: { value: normals } } },
  );
}

export function treeMaterial(normals, metres) {
  return material(
    /* glsl */ `
      uniform sampler2D normals;
      uniform float metres;
      attribute vec3 place, traits;
      varying vec3 shade;`,
    /* glsl */ `
      float girth = 0.8 + 0.45 * fract(17.0 * traits.y);
      local = place + position * vec3(girth, 1, girth) * traits.x;
      vec3 leaves = mix(vec3(0.042, 0.1, 0.028), vec3(0.03, 0.085, 0.038), traits.z);
      leaves *= vec3(0.8, 0.85, 0.9) + vec3(0.9, 0.5, 0.1) * traits.y;
      // A slope that faces away from the sun shades its trees.
      vec3 ground = normalize(atSamples(normals, place.xz / metres).xyz - 0.5);
      float sunny = smoothstep(-0.15, 0.4, dot(ground, sun));
      shade = lit(leaves, normal, sunny) * (0.55 + 0.9 * position.y);`,
    "gl_FragColor = throughAir(shade);",
    { uniforms: { normals: { value: normals }, metres: { value: metres } } },
  );
}
