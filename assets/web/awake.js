// Keeps the screen from going dark while a class is looking at it.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

export function watchAwake() {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", renewLock);
    // Safari grants one only during a click or a key, which a class screen has not had when it opens.
    for (const gesture of ["pointerup", "keydown"]) {
        addEventListener(gesture, () => wakeLock ?? renewLock());
    }
}

/** @param {string} answer Empty lets the screen sleep. */
export function keepAwake(answer) {
    if (isWanted !== Boolean(answer)) {
        isWanted = Boolean(answer);
        renewLock();
    }
}

function renewLock() {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
    if (isWanted && !document.hidden) {
        // A page that has come over plain HTTP has no locks, and one in an iframe may be refused.
        wakeLock = navigator.wakeLock?.request("screen").catch(() => (wakeLock = undefined));
    }
}
