// Runs the WebAssembly module of web/engine, away from the page's own thread.
import start, { answer } from "../engine/engine.js";
import { packedAddress, startUnpacker, unpack } from "./unpacking.js";

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** By the names of their files. @type {Record<string, Uint8Array>} */
let fonts = {};
let lastReport = 0;

class FontNotFetched extends Error {}

/**
 * The engine is in the middle of a page and cannot wait for a promise. A worker may block.
 * @param {string} file
 */
function fetchFont(file) {
  const request = new XMLHttpRequest();
  request.open("GET", packedAddress(file), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return unpack(new Uint8Array(request.response));
  } catch (cause) {
    throw new FontNotFetched(file, { cause });
  }
}

// What the module imports.
Object.assign(globalThis, {
  flipdeckWorker: {
    /** @param {string} file */
    font: (file) => fonts[file] ?? fetchFont(file),
    /**
     * @param {number} done
     * @param {number} total
     */
    progress(done, total) {
      if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
      lastReport = performance.now();
      postMessage({ progress: [done, total] });
    },
  },
});

addEventListener("message", async ({ data }) => {
  try {
    if (data.parts) {
      fonts = data.parts.fonts;
      await Promise.all([start({ module_or_path: data.parts.engine }), startUnpacker(data.parts.unpacker)]);
      postMessage({});
    } else {
      const reply = answer(data.request);
      postMessage({ reply }, [reply.buffer]);
    }
  } catch (error) {
    const failure = error instanceof FontNotFetched ? "engine-not-loaded" : "engine-failed";
    postMessage({ failure, cause: String(error) });
  }
});
