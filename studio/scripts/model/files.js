// The user's files: their names and kinds, and lists that were typed.

/** @import { Attachment } from "../types.js" */

/** @param {string} path */
export function fileName(path) {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** Only to find a dropped file its field. The engine goes by the contents. @param {Attachment} file */
export function kindOf({ name }) {
  if (/\.(toml|zip)$/i.test(name)) return "job";
  if (/\.(ttf|otf|ttc|otc|woff2?)$/i.test(name)) return "font";
  if (/\.ic[cm]$/i.test(name)) return "profile";
  return /\.(png|jpe?g|jfif|svg|gif|webp|bmp|heic|avif|tiff?)$/i.test(name) ? "picture" : "list";
}

/**
 * A phone may call every photo `image.jpg`, so a file whose name another one has gets a number.
 * @template {Attachment} File
 * @param {File} file
 * @param {Attachment[]} others
 * @returns {File}
 */
export function namedApart(file, others) {
  /** @param {Attachment} other */
  const isSameFile = ({ bytes }) =>
    bytes.length === file.bytes.length && bytes.every((byte, index) => byte === file.bytes[index]);
  let { name } = file;
  for (let number = 2; others.some((other) => fileName(other.name) === name && !isSameFile(other)); number += 1) {
    name = file.name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return { ...file, name };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function typedFile(name, text) {
  return { name, bytes: new TextEncoder().encode(text), isTyped: true };
}

/** @param {(Attachment & { isTyped?: boolean }) | undefined} file */
export function typedText(file) {
  return file?.isTyped ? new TextDecoder().decode(file.bytes) : "";
}
