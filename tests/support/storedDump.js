import { expect } from '@playwright/test';

/** Opens a stored project by its name, and gives its files as a zip. */
export async function storedFiles(app, name) {
  await app.button('Examples').click();
  await app.page.getByRole('dialog').getByText(name, { exact: true }).click();
  await expect(app.page.getByLabel('Project name')).toHaveValue(name);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return (await app.downloadOf(() => app.menu('File', 'Download project as zip'))).bytes;
}

/** Runs in a page, and gives all of its databases as JSON text. */
export async function dumpDatabases() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const db = await result(indexedDB.open(name));
    const stores = [];
    for (const storeName of db.objectStoreNames) {
      const store = db.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      stores.push({ name: storeName, keyPath: store.keyPath, keys, values });
    }
    db.close();
    databases.push({ name, version, stores });
  }
  return JSON.stringify(databases, (_, value) =>
    value instanceof Map || ArrayBuffer.isView(value)
      ? { $class: value.constructor.name, items: [...value] }
      : value,
  );
}

/** Runs in a page that has no databases yet. */
export async function restoreDatabases(json) {
  const revive = (_, value) => (value?.$class ? new globalThis[value.$class](value.items) : value);
  for (const { name, version, stores } of JSON.parse(json, revive)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, keys, values } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        values.forEach((value, at) => store.put(value, keyPath ? undefined : keys[at]));
      }
    };
    await new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }
}
