// The meshes of one square of land. In three.js, x is east, y is up and z is south.

import * as THREE from "three";
import { groundMaterial, treeMaterial } from "./shading.js";

export const cells = 64;

// One more ring of vertices hangs down from the edges, and hides the cracks between levels.
const side = cells + 3;
const indices = new Uint16Array(6 * (side - 1) ** 2);
for (let j = 0, next = 0; j < side - 1; ++j) {
  for (let i = 0; i < side - 1; ++i, next += 6) {
    const k = j * side + i;
    indices.set([k, k + side, k + 1, k + 1, k + side, k + side + 1], next);
  }
}

const treeShapes = [
  new THREE.SphereGeometry(0.42, 6, 4).scale(1, 1.15, 1).translate(0, 0.45, 0),
  new THREE.ConeGeometry(0.25, 1.1, 6, 1, true).translate(0, 0.45, 0),
];
const treeFloats = 6;

function groundGeometry(heights, metres) {
  const step = metres / cells;
  const positions = new Float32Array(3 * side * side);
  const uvs = new Float32Array(2 * side * side);
  for (let j = 0; j < side; ++j) {
    for (let i = 0; i < side; ++i) {
      const [column, row] = [i, j].map((index) => THREE.MathUtils.clamp(index - 1, 0, cells));
      const drop = column === i - 1 && row === j - 1 ? 0 : 3 * step;
      const height = heights[row * (cells + 1) + column] - drop;
      positions.set([column * step, height, row * step], 3 * (j * side + i));
      uvs.set([column / cells, row / cells], 2 * (j * side + i));
    }
  }
  return new THREE.BufferGeometry()
    .setIndex(new THREE.BufferAttribute(indices, 1))
    .setAttribute("position", new THREE.BufferAttribute(positions, 3))
    .setAttribute("uv", new THREE.BufferAttribute(uvs, 2));
}

function treeGeometry(trees, shape) {
  const chosen = trees.filter((_, k) => trees[k - (k % treeFloats) + 5] === shape);
  const buffer = new THREE.InstancedInterleavedBuffer(chosen, treeFloats);
  const geometry = new THREE.InstancedBufferGeometry().copy(treeShapes[shape]);
  geometry.instanceCount = chosen.length / treeFloats;
  return geometry
    .setAttribute("place", new THREE.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute("traits", new THREE.InterleavedBufferAttribute(buffer, 3, 3));
}

function texture(bytes, width, colorSpace) {
  return Object.assign(new THREE.DataTexture(bytes, width, width), {
    colorSpace,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}

export class Tile extends THREE.Group {
  #heights;
  #textures;

  /** From a worker's answer. */
  constructor({ square, side: texels, heights, colors, normals, trees }) {
    super();
    this.square = square;
    this.highest = Math.max(...heights);
    this.#heights = heights;
    this.#textures = [
      texture(colors, texels, THREE.SRGBColorSpace),
      texture(normals, texels, THREE.NoColorSpace),
    ];
    const ground = groundGeometry(heights, square.metres);
    ground.computeBoundingSphere();
    this.add(new THREE.Mesh(ground, groundMaterial(...this.#textures)));
    if (trees.length === 0) return;
    const leaves = treeMaterial(this.#textures[1], square.metres);
    for (const shape of treeShapes.keys()) {
      const geometry = treeGeometry(trees, shape);
      geometry.boundingSphere = ground.boundingSphere;
      this.add(new THREE.Mesh(geometry, leaves));
    }
  }

  /** Of the nearest vertex. */
  heightAt(x, y) {
    const { west, north, metres } = this.square;
    const [column, row] = [x - west, north - y].map((along) =>
      Math.round((along / metres) * cells),
    );
    return this.#heights[row * (cells + 1) + column];
  }

  dispose() {
    for (const map of this.#textures) map.dispose();
    for (const { geometry, material } of this.children) {
      geometry.dispose();
      material.dispose();
    }
  }
}
