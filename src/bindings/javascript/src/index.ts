import { Engine } from "./engine.js";

export type { RecipeSource } from "./create.js";
export { loadWasm, type WasmSource } from "./engine.js";
export { SkerryError } from "./error.js";
export type * from "./types.js";
export { World, type Samples } from "./world.js";

/** The names that `World.open` takes, in alphabetical order. */
export async function presets(): Promise<string[]> {
  const engine = await Engine.start();
  return engine.names((index) => engine.api.skerry_preset_name(index));
}

/** The library's version, as "MAJOR.MINOR.PATCH". */
export async function version(): Promise<string> {
  const engine = await Engine.start();
  return engine.textAt(engine.api.skerry_version());
}
