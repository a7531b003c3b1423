// One instance of the WebAssembly module, and the passing of values to and from its memory.

import { SkerryError } from "./error.js";
import { locate, readBytes } from "./files.js";

type Call = (...values: number[]) => number;
type Callback = "loadImage" | "readFile" | "isCancelled";

/** What skerry.h declares, less its prefix. */
type ApiName =
  | "last_error"
  | "version"
  | "preset_name"
  | "biome_name"
  | "world_create_with_options"
  | "world_recipe"
  | "channel_name"
  | "channel_range"
  | "sample_channels"
  | "sample_channels_at"
  | "sample_normals"
  | "prepare_detail"
  | "cast_ray"
  | "height_bounds"
  | "scatter"
  | "scatter_layer_id";
type BridgeName = `${"load_image" | "read_file" | "is_cancelled"}_address`;
type Exports = Record<
  `skerry_${ApiName}` | BridgeName | "malloc" | "free" | "_initialize",
  Call
> & {
  memory: WebAssembly.Memory;
};

/** The bytes of skerry.wasm, where to find them, or what they were compiled to. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isPlace = typeof source === "string" || source instanceof URL;
  return WebAssembly.compile(isPlace ? await readBytes(locate(source)) : source);
}

/**
 * Compiles skerry.wasm now, instead of on first use. Give `source` if a bundler has moved the file.
 * The result can be posted to a worker, to be its `source`.
 */
export function loadWasm(source?: WasmSource): Promise<WebAssembly.Module> {
  if (source === undefined && compiled) return compiled;
  const attempt = compile(source ?? new URL("./skerry.wasm", import.meta.url));
  attempt.catch(() => {
    if (compiled === attempt) compiled = undefined;
  });
  return (compiled = attempt);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const addressLimit = 2 ** 32;

/**
 * Each world has one to itself. A WebAssembly memory never shrinks, so only this lets the garbage
 * collector see what a world holds, and give it back.
 */
export class Engine {
  api!: Exports;
  #callbacks: Partial<Record<Callback, Call>> = {};
  #thrown: unknown[] = [];
  #allocations: number[] = [];

  static async start(): Promise<Engine> {
    const engine = new Engine();
    const instance = await WebAssembly.instantiate(await loadWasm(), engine.#imports());
    engine.api = instance.exports as Exports;
    engine.api._initialize();
    return engine;
  }

  #imports(): WebAssembly.Imports {
    // An exception must not unwind through the library, so it waits until the call has returned.
    const callback =
      (name: Callback): Call =>
      (...values) => {
        try {
          return this.#callbacks[name]?.(...values.map((value) => value >>> 0)) ?? 1;
        } catch (error) {
          this.#thrown.push(error);
          return 1;
        }
      };
    // The C library links these. Skerry has no files and no environment.
    const badDescriptor = () => 8;
    return {
      callbacks: {
        loadImage: callback("loadImage"),
        readFile: callback("readFile"),
        isCancelled: callback("isCancelled"),
      },
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: {
        fd_close: badDescriptor,
        fd_seek: badDescriptor,
        fd_write: badDescriptor,
        environ_get: () => 0,
        environ_sizes_get: (count: number, bytes: number) => {
          this.setWords(count, [0]);
          this.setWords(bytes, [0]);
          return 0;
        },
        clock_time_get: (_clock: number, _precision: bigint, nanoseconds: number) => {
          this.view.setBigUint64(
            nanoseconds >>> 0,
            BigInt(Math.round(performance.now() * 1e6)),
            true,
          );
          return 0;
        },
      },
    };
  }

  /** Runs `work` with these callbacks, frees what it allocates, and throws what they threw. */
  scope<T>(work: () => T, callbacks: Partial<Record<Callback, Call>> = {}): T {
    const outer = [this.#callbacks, this.#thrown, this.#allocations] as const;
    [this.#callbacks, this.#thrown, this.#allocations] = [callbacks, [], []];
    try {
      const result = work();
      if (this.#thrown.length > 0) throw this.#thrown[0];
      return result;
    } finally {
      for (const address of this.#allocations) this.api.free(address);
      [this.#callbacks, this.#thrown, this.#allocations] = outer;
    }
  }

  /** Throws unless the status is SKERRY_OK. */
  check(status: number): void {
    if (status !== 0) throw new SkerryError(this.lastError);
  }

  get lastError(): string {
    return this.textAt(this.api.skerry_last_error());
  }

  /** Valid only until the next allocation or call, which may move the memory. */
  get view(): DataView {
    return new DataView(this.api.memory.buffer);
  }

  allocate(bytes: number): number {
    const address = bytes < addressLimit ? this.api.malloc(Math.max(bytes, 1)) >>> 0 : 0;
    if (address === 0) throw new SkerryError(`out of memory: the call needs ${bytes} bytes`);
    this.#allocations.push(address);
    return address;
  }

  copyIn(values: ArrayBufferView): number {
    const address = this.allocate(values.byteLength);
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    new Uint8Array(this.api.memory.buffer).set(bytes, address);
    return address;
  }

  text(value: string): number {
    if (typeof value !== "string") throw new TypeError(`expected a string, not ${typeof value}`);
    if (value.includes("\0")) throw new SkerryError("text cannot hold a null character");
    return this.copyIn(encoder.encode(`${value}\0`));
  }

  /** An array of pointers or sizes. */
  words(values: readonly number[]): number {
    return this.copyIn(Uint32Array.from(values));
  }

  setWords(address: number, values: readonly number[]): void {
    new Uint32Array(this.api.memory.buffer, address >>> 0, values.length).set(values);
  }

  textAt(address: number): string {
    const rest = new Uint8Array(this.api.memory.buffer, address >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** What a function gives for 0, 1, 2 and so on, up to its first null. */
  names(nameOf: (index: number) => number): string[] {
    const names = [];
    for (let address; (address = nameOf(names.length)) !== 0;) names.push(this.textAt(address));
    return names;
  }

  floatsAt(address: number, count: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.api.memory.buffer, address, count).slice();
  }
}
