import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { loadWasm, presets, SkerryError, version, World } from "skerry";

const flat = { skerry: 2, layers: [{ id: "floor", type: "constant", value: 12.5 }] };
const box = { west: -500, south: -500, east: 500, north: 500 };
const refusal = (message) => ({ constructor: SkerryError, message });

test("a recipe is a preset, an object, text, a path or a URL", async () => {
  writeFileSync("flat #1.json", `\ufeff// A comment\n${JSON.stringify(flat)}`);
  for (const recipe of [
    flat,
    JSON.stringify(flat),
    "flat #1.json",
    pathToFileURL("flat #1.json"),
  ]) {
    assert.equal((await World.open(recipe)).at("height", 3, 4), 12.5);
  }
  assert.ok((await presets()).includes("alps"));
  assert.equal((await World.open("Alps")).channels[0], "height");
  assert.equal(
    await version(),
    JSON.parse(readFileSync("node_modules/skerry/package.json")).version,
  );
});

test("a bad recipe is an error that names the cause", async () => {
  writeFileSync("typo.json", '{"skerry": 2, "layers": [{"type": "noise", "octave": 2}]}');
  await assert.rejects(World.open("typo.json"), refusal(/^typo\.json: .*"octave".*"octaves"/));
  await assert.rejects(World.open('{"skerry": 2,'), refusal(/line 1/));
  await assert.rejects(World.open("alpes"), refusal(/no preset named "alpes"/));
  await assert.rejects(World.open("absent.json"), refusal(/cannot read ".*absent\.json"/));
  await assert.rejects(World.open(flat, { seed: -1 }), refusal(/the seed must be/));
  await assert.rejects(World.open(flat, { set: { "flor.value": 1 } }), refusal(/"flor"/));
  await assert.rejects(World.open(), TypeError);
});

test("the seed and keys can be overridden", async () => {
  const set = { "floor.value": -3, "region.center": [1, 2], "floor.label": 'é "x"' };
  const world = await World.open(flat, { seed: 2 ** 32 - 1, set });
  assert.equal(world.at("height", 0, 0), -3);
  const { seed, region, layers } = world.recipe;
  assert.deepEqual([seed, region.center, layers[0].label], [2 ** 32 - 1, [1, 2], 'é "x"']);
});

// check.sh made these files with the program.
for (const name of ["png", "tif"]) {
  test(`a recipe's ${name} gives the program's bits`, async () => {
    const expected = new Float32Array(Uint8Array.from(readFileSync(`maps/${name}.r32`)).buffer);
    const heightsOf = (world) => world.grid("height", -640, 640, 40, 33, 33);
    assert.ok(new Set(expected).size > 500);
    assert.deepEqual(heightsOf(await World.open(`maps/${name}.json`)), expected);

    const text = readFileSync(`maps/${name}.json`, "utf8");
    const { path } = JSON.parse(text).layers.find((layer) => layer.type === "image");
    const bytes = readFileSync(`maps/${path}`);
    assert.deepEqual(heightsOf(await World.open(text, { files: { [path]: bytes } })), expected);
    await assert.rejects(World.open(text), refusal(new RegExp(`cannot read ".*${path}"`)));
    const files = { [path]: bytes.subarray(0, 60) };
    await assert.rejects(World.open(text, { files }), refusal(/is not a sound (PNG|TIFF)/));
  });
}

test("what a callback throws reaches the caller", async () => {
  const thrown = new Error("mine");
  const fail = () => {
    throw thrown;
  };
  await assert.rejects(World.open("maps/png.json", { loadImage: fail }), thrown);
  const loadImage = () => ({ width: 2, height: 2, values: [1] });
  await assert.rejects(World.open("maps/png.json", { loadImage }), /cannot have 1 values/);
  const world = await World.open("island");
  assert.throws(() => world.prepare(box, { isCancelled: fail }), thrown);
  const isCancelled = () => world.at("height", 0, 0) > 0;
  assert.throws(() => world.prepare(box, { isCancelled }), refusal(/must not use the world/));
  assert.equal(world.prepare(box, { isCancelled: () => true }), false);
  assert.equal(world.prepare(box), true);
});

test("grids, points and normals agree, and arrays outlive later calls", async () => {
  const world = await World.open("mountains");
  const { height, normal_x: east } = world.grid(["height", "normal_x"], 10, 20, 5, 3, 2);
  world.grid("biome", 0, 0, 1, 1500, 1500, { detail: 4096 });
  assert.deepEqual(world.points("height", [10, 20, 20, 15]), Float32Array.of(height[0], height[5]));
  assert.equal(world.normals(Float64Array.of(0, 0, 20, 15))[3], east[5]);
  assert.notDeepEqual(world.grid("height", 10, 20, 5, 3, 2, { detail: 500 }), height);
  assert.equal(world.grid("height", 0, 0, 1, 0, 0).length, 0);
});

test("a ray stops at the ground, which stays within its bounds", async () => {
  const world = await World.open("mountains");
  const ground = world.at("height", 30, -40);
  const { position, distance, normal } = world.castRay([30, -40, ground + 100], [0, 0, -2], 1e4);
  assert.deepEqual(position.slice(0, 2), [30, -40]);
  assert.ok(Math.abs(position[2] - ground) < 0.05 && Math.abs(distance - 100) < 0.05);
  assert.deepEqual(normal, [...world.normals([30, -40])]);
  assert.equal(world.castRay([30, -40, ground + 100], [0, 0, 1], 1e4), null);
  const { low, high } = world.heightBounds(box);
  assert.ok(world.grid("height", -500, 500, 50, 21, 21).every((h) => low <= h && h <= high));
});

test("scatter gives every item of a large box", async () => {
  const layers = [...flat.layers, { id: "stones", type: "scatter", kind: "rock", spacing: 1 }];
  const world = await World.open({ ...flat, layers });
  const strips = [-500, -250, 0, 250].map((west) => ({ ...box, west, east: west + 250 }));
  const items = world.scatter(box);
  assert.ok(items.length > 2 ** 15, `only ${items.length}`);
  assert.equal(items.length, strips.flatMap((strip) => world.scatter(strip)).length);
  assert.deepEqual([items.at(-1).kind, world.scatterLayers], ["rock", ["stones"]]);
});

test("a bad argument throws, and leaves the world usable", async () => {
  const world = await World.open(flat);
  assert.throws(() => world.grid("heigth", 0, 0, 1, 2, 2), refusal(/"heigth"/));
  assert.throws(() => world.grid("height", 0, 0, 1, 2.5, 2), /width must be a whole number/);
  assert.throws(() => world.grid("height", 0, 0, 1, 65536, 65536), refusal(/out of memory/));
  assert.throws(() => world.points("height", [1, 2, 3]), RangeError);
  assert.throws(
    () =>
      world.points("height", [
        [1, 2],
        [3, 4],
      ]),
    RangeError,
  );
  assert.throws(() => world.at("height", NaN, 0), SkerryError);
  assert.throws(() => world.scatter([0, 0, 1, 1]), /a box needs/);
  // Each of these would leak stack if a failed call did not unwind.
  for (let k = 0; k < 5000; ++k) assert.throws(() => world.at("height", 2e9, 0), SkerryError);
  assert.equal(world.at("height", 0, 0), 12.5);
  world.close();
  assert.throws(() => world.at("height", 0, 0), refusal(/closed/));
});

test("worlds that nobody holds are collected", async () => {
  // Each grows by 64 MB, which makes 2.5 GB in all.
  for (let k = 0; k < 40; ++k) (await World.open(flat)).grid("height", 0, 0, 1, 4000, 4000);
  assert.ok(process.memoryUsage().rss < 1e9);
});

test("the module can be loaded from elsewhere", async () => {
  await assert.rejects(loadWasm("absent.wasm"), refusal(/absent\.wasm/));
  assert.ok(await World.open(flat));
  await loadWasm(readFileSync(new URL(import.meta.resolve("skerry/skerry.wasm"))));
  assert.ok(await World.open(flat));
});
