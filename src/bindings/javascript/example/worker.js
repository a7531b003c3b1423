// All the sampling: it opens the world, and then turns each square that it is sent into arrays.

import { World } from "../lib/index.js";

// Textures have this many samples to each cell of the mesh.
const texelsPerCell = 3;
const widestWithTrees = 2048;
const conifers = new Set(["boreal_forest", "tundra", "snow", "bare_rock", "temperate_rain_forest"]);

let world;

function sampleGround({ west, north, metres }, cells) {
  const side = cells * texelsPerCell + 1;
  const step = metres / (side - 1);
  // A border of one sample gives the edges their slopes.
  const wide = side + 2;
  const {
    height,
    color,
    water_level: water,
  } = world.grid(["height", "color", "water_level"], west - step, north + step, step, wide, wide, {
    detail: step,
  });

  const colors = new Uint8Array(4 * side * side);
  const normals = new Uint8Array(4 * side * side);
  const heights = new Float32Array((cells + 1) ** 2);
  for (let j = 0, texel = 0, vertex = 0; j < side; ++j) {
    for (let i = 0; i < side; ++i, texel += 4) {
      const k = (j + 1) * wide + i + 1;
      const depth = water[k] - height[k];
      const east = (height[k - 1] - height[k + 1]) / (2 * step);
      const south = (height[k - wide] - height[k + wide]) / (2 * step);
      const up = 127.5 / Math.sqrt(east * east + south * south + 1);
      normals[texel] = 127.5 + east * up;
      normals[texel + 1] = 127.5 + up;
      normals[texel + 2] = 127.5 + south * up;
      // Alpha crosses a half at the shore, which keeps that sharp between the samples.
      normals[texel + 3] = 128 + 127 * Math.tanh((4 * depth) / step);
      for (let part = 0; part < 3; ++part) colors[texel + part] = color[k] >> (16 - 8 * part);
      colors[texel + 3] = 255;
      if (i % texelsPerCell === 0 && j % texelsPerCell === 0) {
        heights[vertex++] = Math.max(height[k], water[k]);
      }
    }
  }
  return { side, colors, normals, heights };
}

/** For each tree: its place in the tile, its size, a number from 0 to 1, and if it is a conifer. */
function sampleTrees({ west, north, metres }) {
  if (metres > widestWithTrees) return new Float32Array();
  const items = world.scatter({ west, south: north - metres, east: west + metres, north });
  // Far off, fewer and wider trees cover the same ground.
  const share = Math.min((widestWithTrees / 2 / metres) ** 1.5, 1);
  return Float32Array.from(
    items
      .filter((item) => item.kind === "tree" && item.rank < share)
      .flatMap(({ x, y, height, size, heading, biome }) => [
        x - west,
        height,
        north - y,
        size / share ** 0.25,
        heading / 360,
        conifers.has(world.biomes[biome]),
      ]),
  );
}

onmessage = async ({ data: { recipe, seed, square, cells } }) => {
  try {
    if (!square) {
      world = await World.open(recipe, { seed });
      postMessage({});
      return;
    }
    const arrays = { ...sampleGround(square, cells), trees: sampleTrees(square) };
    const buffers = Object.values(arrays).flatMap((array) => array.buffer ?? []);
    postMessage({ square, ...arrays }, buffers);
  } catch (error) {
    postMessage({ error: error.message });
  }
};
