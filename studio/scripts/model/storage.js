// What this browser keeps between visits: settings in localStorage, and files in IndexedDB.
// A browser may refuse both. The studio then works as ever, and only forgets.

/** @import { StoredFile } from "./store.js" */

const PREFIX = "flipdeck-studio/";
const FILES = "files";

/** @param {string} name */
export function loadValue(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 */
export function saveValue(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The address bar still holds most settings.
  }
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function withFiles(mode, act) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(PREFIX + FILES);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction(FILES, mode);
  const request = act(transaction.objectStore(FILES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {string} name
 * @returns {Promise<StoredFile[]>}
 */
export async function loadFiles(name) {
  return (await withFiles("readonly", (files) => files.get(name)).catch(() => null)) ?? [];
}

/**
 * Tells whether it worked.
 * @param {string} name
 * @param {StoredFile[]} list
 */
export function saveFiles(name, list) {
  const saving = withFiles("readwrite", (files) => files.put(list, name));
  // Where there is nothing to keep, a refusal does no harm.
  return saving.then(() => true).catch(() => list.length === 0);
}

export async function forgetEverything() {
  await withFiles("readwrite", (files) => files.clear()).catch(() => {});
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    }
  } catch {
    // Then nothing was kept.
  }
}

/**
 * Tells when another tab has removed a value.
 * @param {string} name
 * @param {() => void} onRemoved
 */
export function whenRemoved(name, onRemoved) {
  addEventListener("storage", ({ key, newValue }) => newValue === null && key === PREFIX + name && onRemoved());
}

/**
 * A mark that outlasts a reload, but not the tab. Gives what it was before.
 * @param {string} name
 * @param {boolean} isSet
 */
export function markTab(name, isSet) {
  try {
    const wasSet = sessionStorage.getItem(PREFIX + name) === "true";
    sessionStorage.setItem(PREFIX + name, String(isSet));
    return wasSet;
  } catch {
    return false;
  }
}
