// The bindings that `web/site` generates for the modules.
declare module "*/engine/engine.js" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(request: Uint8Array): Uint8Array<ArrayBuffer>;
}

declare module "*/engine/unpack.js" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
}
