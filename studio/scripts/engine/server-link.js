// The engine behind `flipdeck studio`.
import { EngineFailure } from "./failure.js";
import { readPacket, wholePieces } from "./packet.js";

/** @type {import("../types.js").Link} */
export const serverLink = {
  async ready() {},

  async send(packet, onProgress, stop) {
    const response = await fetch("engine", { method: "POST", body: new Blob([packet]), signal: stop }).catch(
      (cause) => {
        throw new EngineFailure("engine-unreachable", cause);
      },
    );
    if (response.ok && response.body) {
      for await (const part of packetsOf(response.body)) {
        const { progress } = readPacket(part);
        if (!progress) return part;
        onProgress(progress[0], progress[1]);
      }
    }
    throw new EngineFailure("engine-failed");
  },
};

/** @param {ReadableStream<Uint8Array<ArrayBuffer>>} body */
async function* packetsOf(body) {
  const reader = body.getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let chunks = [];
  let missing = 1;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    missing -= next.value.length;
    // A long download is joined once, and not again for each of its chunks.
    if (missing > 0) continue;
    const { pieces, rest, needed } = wholePieces(new Uint8Array(await new Blob(chunks).arrayBuffer()));
    [chunks, missing] = [[rest], needed - rest.length];
    yield* pieces;
  }
}

const WATCH_MILLISECONDS = 400;

/**
 * Tells of each change in the server's template folder.
 * @param {(revision: string) => void} onChange
 */
export async function watchTemplates(onChange) {
  let known = "";
  for (;;) {
    // A server that has stopped is told of when the next preview fails.
    const revision = await fetch("revision")
      .then((response) => response.text())
      .catch(() => known);
    if (revision !== known) onChange((known = revision));
    await new Promise((resolve) => setTimeout(resolve, WATCH_MILLISECONDS));
  }
}
