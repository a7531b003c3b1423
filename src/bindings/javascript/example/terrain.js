// Chooses the tiles around the camera from a quadtree, and has workers make them.

import * as THREE from "three";
import { cells, Tile } from "./tile.js";

const largestMetres = 16384;
const smallestMetres = 512;
const viewMetres = 22000;
// A tile is split while the camera is nearer to it than this many of its widths.
const splitWidths = 1.1;
const keptMilliseconds = 10000;

export class Terrain {
  group = new THREE.Group();
  /** How many tiles the view still lacks. */
  waiting = Infinity;
  /** The message of whatever stopped a worker. */
  error;
  /** By key. One that a worker is still making has no `tile`. */
  #entries = new Map();
  #idleWorkers = [];
  #shown = [];

  constructor(recipe, seed) {
    // Each worker makes its own bakes, so more than a few would only repeat that work.
    const count = THREE.MathUtils.clamp(navigator.hardwareConcurrency - 1, 1, 4);
    for (let k = 0; k < count; ++k) {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onerror = (event) => (this.error = event.message ?? "A worker could not be loaded.");
      worker.onmessage = ({ data }) => {
        if (data.error) this.error = data.error;
        if (data.square) this.#entries.get(keyOf(data.square)).tile = new Tile(data);
        this.#idleWorkers.push(worker);
      };
      const isFile = /[./]/.test(recipe);
      worker.postMessage({ recipe: isFile ? new URL(recipe, location.href).href : recipe, seed });
    }
  }

  /** Of the ground or the water that is shown there, or undefined if there is none yet. */
  heightAt(x, y) {
    const tile = this.#shown.find(({ square }) => distanceTo(square, x, y) === 0);
    const isClose = tile?.square.metres <= 4 * smallestMetres || this.waiting === 0;
    return isClose ? tile?.heightAt(x, y) : undefined;
  }

  update(x, y, altitude) {
    const now = performance.now();
    const lacking = [];
    // A square is shown until all four of its quarters can take its place.
    const tilesFor = (square) => {
      const distance = distanceTo(square, x, y);
      if (distance > viewMetres) return [];
      const entry = this.#entries.get(keyOf(square));
      if (entry) entry.lastWanted = now;
      if (!entry?.tile) {
        lacking.push({ square, urgency: distance / square.metres, isAsked: entry !== undefined });
        return undefined;
      }
      const above = Math.max((altitude ?? 0) - entry.tile.highest, 0);
      const isNear = Math.hypot(distance, above) < splitWidths * square.metres;
      const parts = isNear && square.metres > smallestMetres && quartersOf(square).map(tilesFor);
      return parts && !parts.includes(undefined) ? parts.flat() : [entry.tile];
    };
    this.#shown = rootsAround(x, y).flatMap((square) => tilesFor(square) ?? []);
    this.waiting = lacking.length;

    this.group.clear();
    for (const tile of this.#shown) {
      tile.position.set(tile.square.west - x, 0, y - tile.square.north);
      this.group.add(tile);
    }
    for (const { square, isAsked } of lacking.sort((a, b) => a.urgency - b.urgency)) {
      if (isAsked || this.#idleWorkers.length === 0) continue;
      this.#entries.set(keyOf(square), { lastWanted: now });
      this.#idleWorkers.pop().postMessage({ square, cells });
    }
    for (const [key, { tile, lastWanted }] of this.#entries) {
      if (!tile || now - lastWanted < keptMilliseconds) continue;
      tile.dispose();
      this.#entries.delete(key);
    }
  }
}

function keyOf({ west, north, metres }) {
  return `${west} ${north} ${metres}`;
}

function distanceTo({ west, north, metres }, x, y) {
  return Math.hypot(
    Math.max(west - x, x - west - metres, 0),
    Math.max(y - north, north - metres - y, 0),
  );
}

function quartersOf({ west, north, metres }) {
  const half = metres / 2;
  return [0, 1, 2, 3].map((k) => ({
    west: west + half * (k & 1),
    north: north - half * (k >> 1),
    metres: half,
  }));
}

function rootsAround(x, y) {
  const first = (centre) => Math.floor((centre - viewMetres) / largestMetres) * largestMetres;
  const roots = [];
  for (let south = first(y); south <= y + viewMetres; south += largestMetres) {
    for (let west = first(x); west <= x + viewMetres; west += largestMetres) {
      roots.push({ west, north: south + largestMetres, metres: largestMetres });
    }
  }
  return roots;
}
