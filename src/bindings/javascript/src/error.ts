/** A bad recipe, a file that cannot be read, or a call that the library refused. */
export class SkerryError extends Error {
  override name = "SkerryError";
}
