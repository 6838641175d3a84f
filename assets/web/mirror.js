// Shows the app to a screen reader: an unseen, real element for each node, lying where the node is drawn.
// A reader's focus and clicks come to them, and are handed to the app. The pointer meets them too, so that a reader can
// tell what is under it, but pointer.js hands the app only its place.
import { afterPicture, isRunning, post } from "./frames.js";
import { mayFocusField, setField, writeField } from "./typing.js";

/**
 * See src/shell/platform/web/mirror.rs.
 * @typedef {object} Mirrored
 * @property {string} id
 * @property {string} [parent]
 * @property {string} kind
 * @property {string} text
 * @property {Record<string, string>} [attributes]
 * @property {number[]} edges Left, top, width and height, in pixels.
 * @property {number[]} [selection] Of a field's text.
 */

/**
 * How the screen differs from what the mirror shows.
 * @typedef {object} ScreenChange
 * @property {string} lang
 * @property {string} [focus]
 * @property {string[]} order
 * @property {Mirrored[]} changed
 * @property {string[]} announcements
 * @property {boolean} has_more
 */

/** Moving hundreds of elements is slow, so they follow a scroll or a pan only once it rests. */
const PLACING_DELAY_MS = 150;
/** What was announced can be read again for this long. */
const ANNOUNCEMENT_MS = 10_000;

export const mirror = /** @type {HTMLElement} */ (document.querySelector("main"));
const announcer = /** @type {HTMLElement} */ (document.querySelector("[aria-live]"));
/** @type {Map<string, { element: HTMLElement, node: Mirrored }>} */
const mirrored = new Map();
/** @type {Map<HTMLElement, number[]>} The edges that elements have yet to be given. */
const unplaced = new Map();
/** @type {HTMLElement | undefined} The element of the node that has the app's focus. */
let appFocus;
/** The page itself is moving the focus, so the app need not be told. */
let isFocusing = false;
let placingTimer = 0;
/** The app's screen has changes that the mirror lacks. */
let isBehind = false;
/** The last of them that the app has handed over, as JSON. */
let handedChange = "";
/** A press of the pointer has just ended, so the click that follows is no reader's. */
let isPointersClick = false;

export function watchMirror() {
    mirror.addEventListener("click", (event) => {
        if (!isPointersClick) {
            tellOfNode("activate", event);
        }
    });
    mirror.addEventListener("focusin", (event) => {
        if (!isFocusing && event.target !== appFocus) {
            tellOfNode("focus", event);
        }
    });
    mirror.addEventListener("keydown", letTabLeave);
    // The app has had the key already, and some browsers would click the button again as it is released.
    mirror.addEventListener("keyup", (event) => {
        if (event.key === " " && event.target instanceof HTMLButtonElement) {
            event.preventDefault();
        }
    });
    addEventListener("focus", () => followFocus());
    // A key may need the element that has the focus, and a busy browser hands out keys before it runs timers.
    addEventListener("keydown", catchUp, { capture: true });
}

/**
 * @param {"activate" | "focus"} kind
 * @param {Event} event
 */
function tellOfNode(kind, { target }) {
    if (target instanceof HTMLElement && isControl(target)) {
        post(`${kind} ${target.dataset.node}`);
    }
}

/** @param {Element} element */
function isControl(element) {
    return element.matches("main :is(button, textarea, [role=gridcell], [tabindex='0'])");
}

/** Call it as a press ends. Its click comes within the same task, if at all. */
export function ignoreClick() {
    isPointersClick = true;
    setTimeout(() => (isPointersClick = false));
}

/**
 * Laying elements out takes as long as painting the picture, so the picture goes first. Only a field cannot wait: a
 * tablet opens its keyboard just for a focus that comes within the tap, and what is typed next lands in the element.
 * @param {string} isUrgent Empty if not.
 */
export function noteChange(isUrgent) {
    const wasBehind = isBehind;
    isBehind = true;
    if (isUrgent) {
        catchUp();
    } else if (!wasBehind) {
        afterPicture(catchUp);
    }
}

/** @param {string} json */
export function receiveChange(json) {
    handedChange = json;
}

function catchUp() {
    if (!isBehind || !isRunning()) {
        return;
    }
    isBehind = false;
    wasm_exports.luukku_hand_over_change();
    /** @type {ScreenChange} */
    const change = JSON.parse(handedChange);
    showScreen(change);
    change.announcements.forEach(announce);
    mirror.querySelector("[role=grid]")?.setAttribute("aria-busy", String(change.has_more));
    if (change.has_more) {
        noteChange("");
    }
}

/** @param {ScreenChange} change */
function showScreen({ lang, focus, order, changed }) {
    if (document.documentElement.lang !== lang) {
        document.documentElement.lang = lang;
    }
    const kept = new Set(order);
    [...mirrored.keys()].filter((id) => !kept.has(id)).forEach(removeElement);
    changed.forEach(updateElement);
    arrange(order);
    const focused = mirrored.get(focus ?? "");
    appFocus = focused?.element;
    if (focused) {
        place(focused.element, focused.node.edges);
    }
    setField(appFocus instanceof HTMLTextAreaElement ? appFocus : undefined);
    followFocus();
    clearTimeout(placingTimer);
    if (unplaced.size > 0) {
        placingTimer = setTimeout(() => unplaced.forEach((edges, element) => place(element, edges)), PLACING_DELAY_MS);
    }
}

/** @param {string[]} order */
function arrange(order) {
    /** @type {Map<HTMLElement, HTMLElement>} Each parent's last child so far. */
    const lastChildren = new Map();
    for (const { element, node } of order.flatMap((id) => mirrored.get(id) ?? [])) {
        const parent = mirrored.get(node.parent ?? "")?.element ?? mirror;
        const last = lastChildren.get(parent);
        const next = last ? last.nextSibling : parent.firstChild;
        // An element that is put in again loses the focus, and a reader its place.
        if (next !== element) {
            parent.insertBefore(element, next);
        }
        lastChildren.set(parent, element);
    }
}

/** @param {string} id */
function removeElement(id) {
    const element = mirrored.get(id)?.element;
    if (element) {
        element.remove();
        mirrored.delete(id);
        unplaced.delete(element);
    }
}

/**
 * Makes the node's element, or changes in it only what has changed.
 * @param {Mirrored} node
 */
function updateElement(node) {
    if (mirrored.get(node.id)?.node.kind !== node.kind) {
        removeElement(node.id);
    }
    const old = mirrored.get(node.id);
    const element = old?.element ?? document.createElement(node.kind);
    mirrored.set(node.id, { element, node });
    if (!old) {
        element.dataset.node = node.id;
        place(element, node.edges);
    } else if (String(old.node.edges) !== String(node.edges)) {
        unplaced.set(element, node.edges);
    }
    const before = old?.node.attributes ?? {};
    const after = node.attributes ?? {};
    for (const name of Object.keys({ ...before, ...after })) {
        if (!(name in after)) {
            element.removeAttribute(name);
        } else if (after[name] !== before[name]) {
            element.setAttribute(name, after[name]);
        }
    }
    if (element instanceof HTMLTextAreaElement) {
        writeField(element, node.text, node.selection);
    } else if (node.text !== (old?.node.text ?? "")) {
        element.textContent = node.text;
    }
}

/**
 * @param {HTMLElement} element
 * @param {number[]} edges
 */
function place(element, edges) {
    const [left, top, width, height] = edges.map((edge) => `${edge / devicePixelRatio}px`);
    // What has scrolled out of view is left one pixel thin, and is under nobody's finger.
    const pointerEvents = Math.min(edges[2], edges[3]) > 1 ? "" : "none";
    Object.assign(element.style, { left, top, width, height, pointerEvents });
    unplaced.delete(element);
}

/**
 * The app's own Tab goes round and round, which in an iframe would keep the keys from the page around it.
 * @param {KeyboardEvent} event
 */
function letTabLeave(event) {
    if (event.key !== "Tab" || window.parent === window || mirror.querySelector("[role=dialog]")) {
        return;
    }
    const stops = [...mirror.querySelectorAll("button:not([tabindex]), textarea, [tabindex='0']")];
    if (stops.at(event.shiftKey ? 0 : -1) === document.activeElement) {
        event.stopPropagation();
    }
}

/** Gives the page's focus to what has the app's. If nothing has, a reader starts from the dialog or the title. */
export function followFocus() {
    const active = document.activeElement ?? document.body;
    const isStray = active === document.body || active === mirror || isControl(active);
    const start = mirror.querySelector("[role=dialog]") ?? mirror.querySelector("h1") ?? mirror;
    const wanted = appFocus ?? (isStray ? start : active);
    const mustWait = wanted instanceof HTMLTextAreaElement && !mayFocusField();
    if (wanted instanceof HTMLElement && wanted !== active && !mustWait && document.hasFocus()) {
        isFocusing = true;
        wanted.focus({ preventScroll: true });
        isFocusing = false;
    }
}

/**
 * A reader says a title or a dialog's name by itself when the focus goes there.
 * @param {string} words
 */
function hasJustBeenRead(words) {
    const active = document.activeElement;
    return active?.matches("h1, [role=dialog]") && (active.ariaLabel ?? active.textContent) === words;
}

/** @param {string} words */
function announce(words) {
    if (hasJustBeenRead(words)) {
        return;
    }
    const line = document.createElement("p");
    line.textContent = words;
    const isOld = (/** @type {HTMLElement} */ said) => performance.now() > Number(said.dataset.until);
    [...announcer.querySelectorAll("p")].filter(isOld).forEach((said) => said.remove());
    line.dataset.until = String(performance.now() + ANNOUNCEMENT_MS);
    announcer.append(line);
}
