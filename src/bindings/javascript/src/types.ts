/** A recipe as an object. The reference of layers lists the keys. */
export interface Recipe {
  skerry: number;
  seed?: number;
  world?: Record<string, unknown>;
  region?: Record<string, unknown>;
  camera?: Record<string, unknown>;
  layers: Record<string, unknown>[];
}

/** A recipe with every value spelled out. */
export interface FullRecipe extends Recipe {
  seed: number;
  world: { height_min: number; height_max: number; sea_level: number; [key: string]: unknown };
  region: { center: [number, number]; extent: number; [key: string]: unknown };
}

/** The pixels of an image layer. */
export interface Pixels {
  width: number;
  height: number;
  /** North row first. NaN marks a pixel with no data. */
  values: ArrayLike<number>;
  /** Otherwise they run from 0 to 1, which the layer maps to its `low` and `high`. */
  inMetres?: boolean;
}

export interface OpenOptions {
  /** Replaces the recipe's: a whole number from 0 to 4294967295. */
  seed?: number;
  /** Changes keys by "ID.KEY", such as `{ "world.sea_level": 20 }`. */
  set?: Record<string, unknown>;
  /** The bytes of images, by their paths in the recipe. Others are read from beside the recipe. */
  files?: Record<string, BufferSource>;
  /** Gives every image's pixels, in place of reading files. */
  loadImage?: (path: string) => Pixels;
  /** The most memory that bakes keep between calls. The default is 256 MiB. */
  cacheBytes?: number;
}

export interface SampleOptions {
  /** Features smaller than this many metres may be left out. The default, 0, is exact. */
  detail?: number;
}

export interface PrepareOptions extends SampleOptions {
  /** Asked every few milliseconds. It must not sample the world. */
  isCancelled?: () => boolean;
}

/** In metres. */
export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

export interface Range {
  low: number;
  high: number;
}

/** East, north and up. */
export type Vector = [number, number, number];

/** Where a ray meets the ground. */
export interface Hit {
  position: Vector;
  /** From the ray's origin. */
  distance: number;
  normal: Vector;
}

/** Something that a scatter layer has placed. */
export interface Item {
  x: number;
  y: number;
  /** The same in every call, for a game to remember that it was felled. */
  id: bigint;
  /** Of the ground. */
  height: number;
  /** A tree's height or a rock's width, in metres. */
  size: number;
  /** Degrees clockwise from north. */
  heading: number;
  kind: "tree" | "rock";
  /** An index into `World.biomes`. */
  biome: number;
  /** An index into `World.scatterLayers`. */
  layer: number;
  /** From 0 up to 1. Those below any one rank are spread evenly, for thinning with distance. */
  rank: number;
}
