// The recorded hashes, worked out as tests/frozen/checker/check_hashes.cpp does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { World } from "skerry";

const data = process.env.FROZEN_DATA;
const windows = [
  [-12000.5, 11000.25, 750, 31],
  [-4100, 4050.125, 131, 63],
  [700.3, -900.7, 3.125, 33],
  [999991000, -999991000, 500, 17],
  [-1e9, 1e9, 0.25, 5],
];
const erodedWindows = [[-3100, 3050.125, 97, 63], windows[2], [999999000, -999999000, 50, 17]];
const scattered = Array.from({ length: 202 }, (_, i) => (((i * i * 7919) % 60013) - 30000) * 0.125);

function loadImage(path) {
  const lump = (_, i) => (i % 40 < 6 && i < 300 ? NaN : ((i * i) % 97) / 128);
  const values = Array.from({ length: 40 * 30 }, lump);
  return { width: 40, height: 30, values, inMetres: path.endsWith(".tif") };
}

function* frozenValues(world, channels) {
  const isEroded = channels.includes("sediment");
  for (const channel of channels) {
    const { low, high } = world.channelRange(channel);
    yield [low, high];
    yield world.points(channel, scattered);
    for (const [west, north, step, side] of isEroded ? erodedWindows : windows) {
      yield world.grid(channel, west, north, step, side, side);
    }
  }
  for (const west of [-450.5, isEroded ? 999999000 : 999990000]) {
    for (const item of world.scatter({
      west,
      south: -west - 700,
      east: west + 700,
      north: -west,
    })) {
      const kinds = (item.kind === "rock" ? 1 : 0) + 2 * item.layer + 1000 * item.biome;
      yield [item.x - west, item.y + west, Number(item.id % 1000003n), kinds];
      yield [item.height, item.size, item.heading, item.rank];
    }
  }
}

// 64-bit FNV-1a.
function hashOf(arrays) {
  let hash = 0xcbf29ce484222325n;
  for (const values of arrays) {
    for (const byte of new Uint8Array(Float32Array.from(values).buffer)) {
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
  }
  return hash.toString(16).padStart(16, "0");
}

for (const line of readFileSync(`${data}/hashes.txt`, "utf8").trim().split("\n")) {
  const [name, recorded, ...channels] = line.split(" ");
  test(`${name} gives its frozen hash`, async () => {
    const options = { loadImage, cacheBytes: 2 ** 30 };
    const world = await World.open(`${data}/recipes/${name}.json`, options);
    assert.equal(hashOf(frozenValues(world, channels)), recorded);
  });
}
