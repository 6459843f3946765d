// Fetches, unpacks and compiles the engine once. Each worker that runs it starts from what this sends.
import { packedAddress, startUnpacker, unpack } from "./unpacking.js";

/** Nearly every document needs these. The engine's worker fetches any other when it is first drawn with. */
const USUAL_FONTS = ["Andika-Regular.ttf", "Andika-Bold.ttf", "RobotoSlab-Bold.otf", "Vollkorn-Bold.ttf"];

/**
 * @param {string} address
 * @param {(done: number, total: number) => void} [onProgress]
 */
async function fetchBytes(address, onProgress) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  let done = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      done += chunk.length;
      onProgress?.(done, total);
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

async function load() {
  const [unpackerBytes, engineBytes, ...fontBytes] = await Promise.all([
    fetchBytes("../engine/unpack_bg.wasm"),
    fetchBytes(packedAddress("engine.wasm"), (done, total) => postMessage({ progress: [done, total] })),
    ...USUAL_FONTS.map((file) => fetchBytes(packedAddress(file))),
  ]);
  const unpacker = await WebAssembly.compile(unpackerBytes);
  await startUnpacker(unpacker);
  const compiling = WebAssembly.compile(unpack(engineBytes));
  const fonts = Object.fromEntries(USUAL_FONTS.map((file, index) => [file, unpack(fontBytes[index])]));
  return { unpacker, engine: await compiling, fonts };
}

load().then(
  (reply) => postMessage({ reply }),
  (error) => postMessage({ failure: "engine-not-loaded", cause: String(error) }),
);
