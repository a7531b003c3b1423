// Compiles only while the installed types say what the functions give.

import { World, type Hit } from "skerry";

const world = await World.open("alps", { seed: 7 });
export const heights: Float32Array = world.grid("height", 0, 0, 1, 2, 2);
export const colors: Float32Array = world.grid(["height", "color"], 0, 0, 1, 2, 2).color;
export const hit: Hit | null = world.castRay([0, 0, 9], [0, 0, -1], 9);
// @ts-expect-error: it was not asked for.
export const biomes = world.points(["height", "color"], [0, 0]).biome;
// @ts-expect-error: a seed is a number.
await World.open("alps", { seed: "7" });
