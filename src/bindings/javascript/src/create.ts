// From whatever names a recipe to a world in an engine.

import type { Engine } from "./engine.js";
import { SkerryError } from "./error.js";
import { locate, locateBeside, readBytes } from "./files.js";
import type { OpenOptions, Pixels, Recipe } from "./types.js";

/** A preset's name, a path or a URL, JSON text, or a recipe as an object. */
export type RecipeSource = string | URL | Recipe;

/** WebAssembly would round or wrap any other number without a word. */
export function wholeNumber(name: string, value: number, most = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${value}`);
}

async function readRecipe(source: RecipeSource): Promise<{ text: string; url?: URL }> {
  const isPresetOrJson = /^[\w-]*$|^\s*[{[]|\n/;
  if (typeof source === "string" && isPresetOrJson.test(source)) return { text: source };
  if (typeof source === "string" || source instanceof URL) {
    const url = locate(source);
    return { text: new TextDecoder().decode(await readBytes(url)), url };
  }
  if (typeof source === "object" && source !== null) return { text: JSON.stringify(source) };
  throw new TypeError(`a recipe must be a string, a URL or an object, not ${String(source)}`);
}

function overridesOf({ seed, set = {} }: OpenOptions): string[] {
  const keys = Object.entries(set).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return seed === undefined ? keys : [`seed=${seed}`, ...keys];
}

function writePixels(engine: Engine, image: number, pixels: Pixels): void {
  const { width, height, values, inMetres } = pixels;
  if (values.length !== wholeNumber("width", width) * wholeNumber("height", height)) {
    throw new RangeError(`an image of ${width}x${height} cannot have ${values.length} values`);
  }
  const floats = engine.copyIn(values instanceof Float32Array ? values : Float32Array.from(values));
  engine.setWords(image, [width, height, floats, inMetres ? 1 : 0]);
}

/** The world's address; or 0, and the path of a file that it lacks if that is why. */
function tryToCreate(
  engine: Engine,
  text: string,
  options: OpenOptions,
  files: Map<string, BufferSource>,
): { world: number; missing?: string } {
  const { api } = engine;
  const { loadImage, cacheBytes = 0 } = options;
  let missing;
  const world = engine.scope(
    () => {
      const overrides = overridesOf(options).map((override) => engine.text(override));
      const fields = [
        wholeNumber("cacheBytes", cacheBytes, 2 ** 32 - 1),
        loadImage ? api.load_image_address() : 0,
        0,
        api.read_file_address(),
        engine.words(overrides),
        overrides.length,
      ];
      const struct = engine.words([4 * (fields.length + 1), ...fields]);
      return api.skerry_world_create_with_options(engine.text(text), struct, 0, 0);
    },
    {
      loadImage:
        loadImage &&
        ((_user, path, image) => {
          writePixels(engine, image, loadImage(engine.textAt(path)));
          return 0;
        }),
      readFile: (_user, path, bytes, size) => {
        const file = files.get(engine.textAt(path));
        if (!file) {
          missing = engine.textAt(path);
          return 1;
        }
        engine.setWords(bytes, [
          engine.copyIn(ArrayBuffer.isView(file) ? file : new DataView(file)),
        ]);
        engine.setWords(size, [file.byteLength]);
        return 0;
      },
    },
  );
  return { world, missing };
}

/** The library cannot wait for a file, so each one that it asks for is read before another try. */
export async function createWorld(engine: Engine, source: RecipeSource, options: OpenOptions) {
  const { text, url } = await readRecipe(source);
  const files = new Map(Object.entries(options.files ?? {}));
  for (;;) {
    const { world, missing } = tryToCreate(engine, text, options, files);
    if (world !== 0) return world;
    if (missing === undefined) {
      throw new SkerryError(url ? `${source as string}: ${engine.lastError}` : engine.lastError);
    }
    files.set(missing, await readBytes(locateBeside(url ?? locate("./"), missing)));
  }
}
