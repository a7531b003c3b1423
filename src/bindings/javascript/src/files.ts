// Reading from the disk in Node, and from the network anywhere.

import { SkerryError } from "./error.js";

// Asking the process for its modules, in place of importing them, keeps bundlers from following.
const node = typeof process === "undefined" ? undefined : process;
const fs = node?.getBuiltinModule?.("node:fs/promises");
const paths = node?.getBuiltinModule?.("node:path");
const urls = node?.getBuiltinModule?.("node:url");

/** A URL as it is, a path in Node, or an address relative to the page or the worker. */
export function locate(place: string | URL): URL {
  if (urls && typeof place === "string" && !/^[a-z][a-z0-9+.-]+:\/\//i.test(place)) {
    return urls.pathToFileURL(place);
  }
  return new URL(
    place,
    typeof document === "undefined" ? globalThis.location?.href : document.baseURI,
  );
}

/** Where a path in a recipe leads. It is a file's name, so a "#" or a "%" in it means itself. */
export function locateBeside(recipe: URL, path: string): URL {
  if (urls && paths?.isAbsolute(path) && recipe.protocol === "file:") {
    return urls.pathToFileURL(path);
  }
  return new URL(path.split("/").map(encodeURIComponent).join("/"), recipe);
}

export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const isOnDisk = fs && urls && url.protocol === "file:";
  try {
    if (isOnDisk) return await fs.readFile(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const name = isOnDisk ? urls.fileURLToPath(url) : url.href;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new SkerryError(`cannot read "${name}": ${reason}`, { cause });
  }
}
