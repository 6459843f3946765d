// Reads a ZIP file by its central directory, as a user's own program would.
import assert from "node:assert/strict";
import { crc32, inflateRawSync } from "node:zlib";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const STORED = 0;

/** @param {Buffer} zip */
export function unzip(zip) {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  let entry = zip.readUInt32LE(end + 16);
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((offset) => zip.readUInt16LE(entry + offset));
    const name = zip.toString("utf8", entry + 46, entry + 46 + nameLength);
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    const bytes = zip.readUInt16LE(entry + 10) === STORED ? packed : inflateRawSync(packed);
    assert.equal(crc32(bytes), zip.readUInt32LE(entry + 16), `the checksum of ${name}`);
    entry += 46 + nameLength + extraLength + commentLength;
    return { name, bytes };
  });
}
