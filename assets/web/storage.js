// The saves: all in memory for the app, which cannot wait, and in IndexedDB behind it.
//
// localStorage would be simpler, but it reaches the disk many seconds late, and tabs overwrite each other's writes.
import { openChannel } from "./channel.js";
import { readDatabase, reopenDatabase, writeDatabase } from "./database.js";
import { requestFrame } from "./frames.js";

/** A database that has not opened by now is taken as blocked, until it does. */
const OPEN_MS = 10_000;

/**
 * @typedef {object} Change
 * @property {Uint8Array} [bytes] None removes the document.
 * @property {Uint8Array} [replaced] What the app saw under the key before.
 */

/** @type {Map<string, Uint8Array>} What the app sees: `stored`, with `unsaved` on top. */
export const documents = new Map();
/** @type {Map<string, Uint8Array | undefined>} What the database is known to hold. */
const stored = new Map();
/** @type {Map<string, Change>} Each key's last change, until its commit has ended. */
const unsaved = new Map();
/** @type {Map<string, Change>} The changes since the last commit began. */
let staged = new Map();
/** Tells other tabs which keys have changed. */
const tabs = openChannel("luukku-saves");
/** @type {Promise<void> | undefined} */
let connecting;
/** Counts the changes to `documents`. There is none until the database has been read. @type {number | undefined} */
export let stamp;
/** How many commits are under way. */
let commits = 0;
/** Why the last commit failed: "full", "blocked" or the browser's own words. Empty if it did not. */
let failure = "";

export async function startStorage() {
    // A connection does not always tell that it is lost, so any failure is taken for that.
    tabs?.addEventListener("message", ({ data }) => refresh(data).catch(connect));
    // A tab that was frozen has missed the others' messages.
    document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(connect));
    await Promise.race([connect(), new Promise((resolve) => setTimeout(resolve, OPEN_MS))]);
    addEventListener("beforeunload", (event) => {
        if (failure) {
            event.preventDefault();
        }
    });
}

/**
 * @param {string} key
 * @param {Uint8Array} [bytes] None removes the document.
 */
export function change(key, bytes) {
    const made = { bytes, replaced: staged.has(key) ? staged.get(key)?.replaced : documents.get(key) };
    staged.set(key, made);
    unsaved.set(key, made);
    updateDocument(key);
}

/**
 * Starts storing the changes, all or none, so that a draft is never removed unless its quiz is stored. If that fails
 * they are forgotten here, and the app makes them again.
 */
export function commit() {
    const changes = staged;
    staged = new Map();
    commits += 1;
    queueMicrotask(async () => {
        failure = await flush(changes);
        for (const [key, made] of changes) {
            if (unsaved.get(key) === made) {
                unsaved.delete(key);
            }
            updateDocument(key);
        }
        commits -= 1;
        requestFrame();
    });
}

/** Gives `failure`, or nothing while a commit is under way. */
export function committed() {
    return commits > 0 ? undefined : failure;
}

/** @param {string} key */
function updateDocument(key) {
    const bytes = unsaved.has(key) ? unsaved.get(key)?.bytes : stored.get(key);
    if (stamp !== undefined && bytes !== documents.get(key)) {
        stamp += 1;
    }
    if (bytes) {
        documents.set(key, bytes);
    } else {
        documents.delete(key);
    }
}

/** Opens the database anew, and reads all of it. */
function connect() {
    connecting ??= reopenDatabase()
        .then(() => refresh())
        .catch(console.warn)
        .finally(() => (connecting = undefined));
    return connecting;
}

/**
 * Reads what other tabs have written. Transactions run in the order they were made, so one of our own writes that
 * the reading has missed is still among the unsaved.
 * @param {string[]} [keys] Those that a tab has just written. By default all are read.
 */
async function refresh(keys) {
    const found = await readDatabase(keys);
    for (const key of keys ?? new Set([...found.keys(), ...stored.keys()])) {
        stored.set(key, found.get(key));
        updateDocument(key);
    }
    stamp ??= 1;
    requestFrame();
}

/**
 * @param {Map<string, Change>} changes
 * @returns {Promise<string>} Why it failed.
 */
async function flush(changes) {
    if (stamp === undefined) {
        // What the app wrote meanwhile was not compared with what is stored, so it must write it once more.
        await connect();
        return "blocked";
    }
    const firstFailure = await store(changes);
    if (firstFailure === "" || firstFailure === "full") {
        return firstFailure;
    }
    await connect();
    return store(changes);
}

/**
 * @param {Map<string, Change>} changes
 * @returns {Promise<string>} Why it failed.
 */
async function store(changes) {
    /** @type {Map<string, Uint8Array | undefined>} */
    let overwritten;
    try {
        overwritten = await writeDatabase(changes);
    } catch (error) {
        const { name, message } = /** @type {DOMException} */ (error);
        return name === "QuotaExceededError" ? "full" : message || name;
    }
    changes.forEach(({ bytes }, key) => stored.set(key, bytes));
    tabs?.postMessage([...changes.keys()]);
    const copies = conflictedCopies(changes, overwritten);
    if (copies.size > 0) {
        await store(copies);
        copies.forEach((_, key) => updateDocument(key));
    }
    return "";
}

/**
 * What another tab saved a moment before us is kept under a name like a sync tool's, and the app merges it.
 * @param {Map<string, Change>} changes
 * @param {Map<string, Uint8Array | undefined>} overwritten
 */
function conflictedCopies(changes, overwritten) {
    /** @type {Map<string, Change>} */
    const copies = new Map();
    for (const [key, { bytes, replaced }] of changes) {
        const theirs = overwritten.get(key);
        if (theirs && !key.endsWith(".copy") && !isSame(theirs, replaced) && !isSame(theirs, bytes)) {
            copies.set(`${key} (conflicted copy ${Math.random().toString(16).slice(2)})`, { bytes: theirs });
        }
    }
    return copies;
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array | undefined} other
 */
function isSame(one, other) {
    return one.length === other?.length && one.every((byte, at) => byte === other[at]);
}
