// PyScript opens IndexedDB for a package cache that we never use, and never starts where that is
// denied, as in a sandboxed frame. It gets an empty stand-in, which also leaves nothing behind.

function succeeding(result) {
  const request = { result };
  Promise.resolve().then(() => request.onsuccess({ target: request }));
  return request;
}

export function standInForIndexedDB() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => succeeding(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
}
