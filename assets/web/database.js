// IndexedDB as a table of bytes by key.

const DOCUMENTS = "documents";

/** @type {IDBDatabase | undefined} */
let database;
/** @type {HTMLIFrameElement | undefined} Lends its IndexedDB, once the page's own has died. */
let spareFrame;

/**
 * Safari cuts a background tab off from its storage. The page's own IndexedDB then refuses for as long as the page
 * lives, but that of a new frame works.
 */
export async function reopenDatabase() {
    database?.close();
    database = undefined;
    try {
        database = await openIn(spareFrame?.contentWindow ?? window);
    } catch {
        spareFrame?.remove();
        spareFrame = Object.assign(document.createElement("iframe"), { hidden: true });
        document.body.append(spareFrame);
        database = await openIn(spareFrame.contentWindow ?? window);
    }
}

/** @param {Window} owner */
async function openIn(owner) {
    const request = owner.indexedDB.open("luukku", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(DOCUMENTS);
    const opened = await resultOf(request);
    opened.onversionchange = () => opened.close();
    return opened;
}

/**
 * @param {string[]} [keys] By default all are read.
 * @returns {Promise<Map<string, Uint8Array | undefined>>}
 */
export async function readDatabase(keys) {
    const table = begin("readonly").objectStore(DOCUMENTS);
    // Two requests for everything are many times quicker than one for each document.
    const [found, values] = await Promise.all([
        keys ?? resultOf(table.getAllKeys()),
        keys ? Promise.all(keys.map((key) => resultOf(table.get(key)))) : resultOf(table.getAll()),
    ]);
    return new Map(found.map((key, index) => [String(key), values[index]]));
}

/**
 * Writes all or nothing.
 * @param {Map<string, { bytes?: Uint8Array }>} changes No bytes is a removal.
 * @returns {Promise<Map<string, Uint8Array | undefined>>} What was under the keys before.
 */
export function writeDatabase(changes) {
    return new Promise((resolve, reject) => {
        const transaction = begin("readwrite");
        const table = transaction.objectStore(DOCUMENTS);
        const readings = [...changes.keys()].map((key) => ({ key, request: table.get(key) }));
        changes.forEach(({ bytes }, key) => (bytes ? table.put(bytes, key) : table.delete(key)));
        transaction.oncomplete = () => resolve(new Map(readings.map(({ key, request }) => [key, request.result])));
        transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
        // A page that is closing does not live to see the transaction commit by itself.
        transaction.commit();
    });
}

/** @param {IDBTransactionMode} mode */
function begin(mode) {
    if (!database) {
        throw new Error("the database does not open");
    }
    return database.transaction(DOCUMENTS, mode, { durability: "strict" });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}
