// JSON with files attached, as src/studio/packet.rs describes it.

/** @typedef {import("../types.js").Attachment} Attachment */

const LENGTH_BYTES = 4;

/**
 * @param {object} head
 * @param {Attachment[]} files
 */
export function writePacket(head, files) {
  const encoder = new TextEncoder();
  const pieces = [
    encoder.encode(JSON.stringify(head)),
    ...files.flatMap(({ name, bytes }) => [encoder.encode(name), bytes]),
  ];
  const packet = new Uint8Array(pieces.reduce((sum, piece) => sum + LENGTH_BYTES + piece.length, 0));
  let end = 0;
  for (const piece of pieces) {
    new DataView(packet.buffer).setUint32(end, piece.length, true);
    packet.set(piece, end + LENGTH_BYTES);
    end += LENGTH_BYTES + piece.length;
  }
  return packet;
}

/** @param {Uint8Array<ArrayBuffer>} packet */
export function readPacket(packet) {
  const decoder = new TextDecoder();
  const [head, ...rest] = wholePieces(packet).pieces;
  /** @type {Attachment[]} */
  const files = [];
  for (let index = 0; index < rest.length; index += 2) {
    files.push({ name: decoder.decode(rest[index]), bytes: rest[index + 1] });
  }
  return { ...JSON.parse(decoder.decode(head)), files };
}

/**
 * The pieces that have arrived whole, what follows them, and how long that must grow to be a piece.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function wholePieces(bytes) {
  const pieces = [];
  let rest = bytes;
  for (;;) {
    const length = rest.length < LENGTH_BYTES ? 0 : new DataView(rest.buffer, rest.byteOffset).getUint32(0, true);
    const needed = LENGTH_BYTES + length;
    if (rest.length < needed) return { pieces, rest, needed };
    pieces.push(rest.subarray(LENGTH_BYTES, needed));
    rest = rest.subarray(needed);
  }
}
