import { createWorld, wholeNumber, type RecipeSource } from "./create.js";
import { Engine } from "./engine.js";
import { SkerryError } from "./error.js";
import type {
  Box,
  FullRecipe,
  Hit,
  Item,
  OpenOptions,
  PrepareOptions,
  Range,
  SampleOptions,
  Vector,
} from "./types.js";

type Floats = Float32Array<ArrayBuffer>;
/** One array for a channel's name, or an array under each name for a list of them. */
export type Samples<C extends string | readonly string[]> = C extends string
  ? Floats
  : Record<C[number], Floats>;

const cancelledStatus = 3;
const itemBytes = 56;
const hitBytes = 48;

function edgesOf({ west, south, east, north }: Box): number[] {
  const edges = [west, south, east, north];
  if (edges.every((edge) => typeof edge === "number")) return edges;
  throw new TypeError("a box needs the numbers west, south, east and north");
}

function pairCount(xy: ArrayLike<number>): number {
  if (xy.length % 2 === 0 && (xy.length === 0 || typeof xy[0] === "number")) return xy.length / 2;
  throw new RangeError("points must be one flat list of pairs, as [x, y, x, y, ...]");
}

function doublesOf(values: ArrayLike<number>): Float64Array {
  return values instanceof Float64Array ? values : Float64Array.from(values);
}

function itemAt(view: DataView, at: number): Item {
  return {
    x: view.getFloat64(at, true),
    y: view.getFloat64(at + 8, true),
    id: view.getBigUint64(at + 16, true),
    height: view.getFloat32(at + 24, true),
    size: view.getFloat32(at + 28, true),
    heading: view.getFloat32(at + 32, true),
    kind: view.getInt32(at + 36, true) === 0 ? "tree" : "rock",
    biome: view.getInt32(at + 40, true),
    layer: view.getInt32(at + 44, true),
    rank: view.getFloat32(at + 48, true),
  };
}

/**
 * The terrain of a recipe. Lengths are metres; x is east and y is north. Sampling runs on the
 * caller's thread, so a page should open its worlds in workers.
 */
export class World {
  /** "height" first. */
  readonly channels: readonly string[];
  /** The names of the ids in the "biome" channel. */
  readonly biomes: readonly string[];
  /** The ids of the enabled scatter layers. */
  readonly scatterLayers: readonly string[];
  #engine: Engine | undefined;
  #isPreparing = false;
  readonly #world: number;

  /** Rejects with a SkerryError that names the mistake in a bad recipe. */
  static async open(recipe: RecipeSource, options: OpenOptions = {}): Promise<World> {
    const engine = await Engine.start();
    return new World(engine, await createWorld(engine, recipe, options));
  }

  private constructor(engine: Engine, world: number) {
    if (!(engine instanceof Engine)) throw new TypeError("use await World.open(recipe)");
    const { api } = engine;
    this.#engine = engine;
    this.#world = world;
    this.channels = engine.names((index) => api.skerry_channel_name(world, index));
    this.biomes = engine.names((id) => api.skerry_biome_name(id));
    this.scatterLayers = engine.names((layer) => api.skerry_scatter_layer_id(world, layer));
  }

  /** Lets go of the world's memory before the world itself is garbage. It is never required. */
  close(): void {
    this.#engine = undefined;
  }

  /** A copy of the recipe, with the seed and keys that it was opened with. */
  get recipe(): FullRecipe {
    return this.#call((engine) => {
      const json = engine.api.skerry_world_recipe(this.#world);
      if (json === 0) throw new SkerryError(engine.lastError);
      return JSON.parse(engine.textAt(json)) as FullRecipe;
    });
  }

  /** Element `j * width + i` is the value at (x0 + i * step, y0 - j * step). */
  grid<const C extends string | readonly string[]>(
    channels: C,
    x0: number,
    y0: number,
    step: number,
    width: number,
    height: number,
    { detail = 0 }: SampleOptions = {},
  ): Samples<C> {
    const count = wholeNumber("width", width) * wholeNumber("height", height);
    return this.#sample(channels, count, ({ api }, list, out) =>
      api.skerry_sample_channels(...list, x0, y0, step, width, height, detail, out),
    );
  }

  /** The values at [x, y, x, y, ...]. A grid is faster for each sample. */
  points<const C extends string | readonly string[]>(
    channels: C,
    xy: ArrayLike<number>,
    { detail = 0 }: SampleOptions = {},
  ): Samples<C> {
    const count = pairCount(xy);
    return this.#sample(channels, count, (engine, list, out) =>
      engine.api.skerry_sample_channels_at(
        ...list,
        engine.copyIn(doublesOf(xy)),
        count,
        detail,
        out,
      ),
    );
  }

  /** One value. */
  at(channel: string, x: number, y: number): number {
    return this.points(channel, [x, y])[0];
  }

  /** Unit normals at [x, y, x, y, ...], as [east, north, up, ...]. */
  normals(xy: ArrayLike<number>): Floats {
    const count = pairCount(xy);
    return this.#call((engine) => {
      const [points, out] = [engine.copyIn(doublesOf(xy)), engine.allocate(12 * count)];
      engine.check(engine.api.skerry_sample_normals(this.#world, points, count, out));
      return engine.floatsAt(out, 3 * count);
    });
  }

  /** The first ground along a ray, or null. Water does not stop it. */
  castRay(origin: Readonly<Vector>, direction: Readonly<Vector>, maxDistance: number): Hit | null {
    if (origin.length !== 3 || direction.length !== 3) {
      throw new RangeError("a ray's origin and direction must each be [east, north, up]");
    }
    return this.#call((engine) => {
      const ray = [origin, direction].map((vector) => engine.copyIn(doublesOf(vector)));
      const hit = engine.allocate(hitBytes);
      engine.check(engine.api.skerry_cast_ray(this.#world, ...ray, maxDistance, hit));
      if (engine.view.getInt32(hit + 44, true) === 0) return null;
      const [east, north, up, distance] = new Float64Array(engine.view.buffer, hit, 4);
      const normal = [...engine.floatsAt(hit + 32, 3)] as Vector;
      return { position: [east, north, up], distance, normal };
    });
  }

  /** Heights that the ground inside the box stays between. */
  heightBounds(box: Box): Range {
    return this.#range(({ api }, low, high) =>
      api.skerry_height_bounds(this.#world, ...edgesOf(box), low, high),
    );
  }

  /** The values that 16-bit exports of the channel map to 0 and 65535. */
  channelRange(channel: string): Range {
    return this.#range((engine, low, high) =>
      engine.api.skerry_channel_range(this.#world, engine.text(channel), low, high),
    );
  }

  /** The trees and rocks in the box, less its east and north edges. */
  scatter(box: Box): Item[] {
    const edges = edgesOf(box);
    return this.#call((engine) => {
      const found = engine.allocate(4);
      for (let room = 1 << 15; ;) {
        const items = engine.allocate(room * itemBytes);
        engine.check(engine.api.skerry_scatter(this.#world, ...edges, items, room, found));
        const { view } = engine;
        const length = view.getUint32(found, true);
        if (length <= room)
          return Array.from({ length }, (_, k) => itemAt(view, items + k * itemBytes));
        room = length;
      }
    });
  }

  /** Does the slow first work for a box ahead of time. Returns false if it was cancelled. */
  prepare(box: Box, { detail = 0, isCancelled }: PrepareOptions = {}): boolean {
    const engine = this.#open();
    const { api } = engine;
    const callback = isCancelled ? api.is_cancelled_address() : 0;
    // A sample from within the callback could wait for the bake that it has interrupted.
    this.#isPreparing = true;
    try {
      const status = engine.scope(
        () => api.skerry_prepare_detail(this.#world, ...edgesOf(box), detail, callback, 0),
        { isCancelled: () => (isCancelled?.() ? 1 : 0) },
      );
      if (status === cancelledStatus) return false;
      engine.check(status);
      return true;
    } finally {
      this.#isPreparing = false;
    }
  }

  #open(): Engine {
    if (this.#isPreparing) throw new SkerryError("isCancelled must not use the world");
    if (!this.#engine) throw new SkerryError("the world has been closed");
    return this.#engine;
  }

  #call<T>(work: (engine: Engine) => T): T {
    const engine = this.#open();
    return engine.scope(() => work(engine));
  }

  #range(find: (engine: Engine, low: number, high: number) => number): Range {
    return this.#call((engine) => {
      const ends = engine.allocate(16);
      engine.check(find(engine, ends, ends + 8));
      const [low, high] = new Float64Array(engine.view.buffer, ends, 2);
      return { low, high };
    });
  }

  /** `run` gets the arguments that name the world and the channels, and the list of outputs. */
  #sample<C extends string | readonly string[]>(
    channels: C,
    count: number,
    run: (engine: Engine, list: [number, number, number], out: number) => number,
  ): Samples<C> {
    const names: unknown = typeof channels === "string" ? [channels] : channels;
    if (!Array.isArray(names)) throw new TypeError("expected a channel's name, or a list of them");
    return this.#call((engine) => {
      const list = engine.words(names.map((name: string) => engine.text(name)));
      const outputs = names.map(() => engine.allocate(4 * count));
      engine.check(run(engine, [this.#world, list, names.length], engine.words(outputs)));
      const planes = outputs.map((output) => engine.floatsAt(output, count));
      if (typeof channels === "string") return planes[0];
      return Object.fromEntries(names.map((name: string, k) => [name, planes[k]]));
    }) as Samples<C>;
  }
}
