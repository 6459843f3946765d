// Gets the engine's large files, which are stored packed, for both workers.
import start, { unpack } from "../engine/unpack.js";

export { unpack };

/** @param {WebAssembly.Module} module */
export function startUnpacker(module) {
  return start({ module_or_path: module });
}

/** @param {string} file */
export function packedAddress(file) {
  return `../engine/${file}.xz`;
}
