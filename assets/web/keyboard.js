// Keys. Text that comes in other ways is left to typing.js.
import { postGesture } from "./frames.js";

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const NAMED_KEY = /^(Enter|Escape|Tab|Backspace|Delete|Arrow(Left|Right|Up|Down)|Home|End|PageUp|PageDown|F2)$/;
/** With Ctrl these stay the browser's: address, new, print, quit, reload, tab, paste and close. */
const BROWSER_LETTERS = "lnpqrtvw";
/** The key code of a stroke that belongs to a composition or an on-screen keyboard. */
const COMPOSING = 229;

let isF5Ignored = false;

/** @param {boolean} isIgnored */
export function ignoreF5(isIgnored) {
    isF5Ignored = isIgnored;
}

export function watchKeyboard() {
    addEventListener("keydown", keyDown);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
    // No clicker sends Ctrl+F5, which still reloads.
    if (isF5Ignored && event.key === "F5" && !event.ctrlKey) {
        event.preventDefault();
    }
    const stroke = event.isComposing || event.keyCode === COMPOSING ? null : strokeOf(event);
    if (stroke) {
        event.preventDefault();
        const modifiers = (event.shiftKey ? "s" : "") + (stroke.command ? "c" : "") + (event.repeat ? "r" : "");
        postGesture(`key ${modifiers} ${stroke.key}`);
    }
}

/**
 * Null for a key that is left to the browser.
 * @param {KeyboardEvent} event
 * @returns {{ key: string, command: boolean } | null}
 */
function strokeOf({ key, code, ctrlKey, altKey, metaKey, shiftKey }) {
    // AltGr is Ctrl with Alt on Windows, and Option on a Mac.
    const command = IS_APPLE ? metaKey : ctrlKey && !altKey;
    const forSystem = IS_APPLE ? ctrlKey : metaKey || (altKey && !ctrlKey);
    if (forSystem) {
        return null;
    }
    if (IS_APPLE && metaKey && (key === "ArrowLeft" || key === "ArrowRight")) {
        return { key: key === "ArrowLeft" ? "Home" : "End", command: false };
    }
    if (NAMED_KEY.test(key)) {
        return { key, command: command || (IS_APPLE && altKey) };
    }
    if (command) {
        // On a Cyrillic layout a shortcut goes by the key's place.
        const letterAtPlace = /^Key(.)$/.exec(code)?.[1] ?? "";
        const letter = (/^[a-z]$/i.test(key) ? key : letterAtPlace).toLowerCase();
        const isOurs = letter && !BROWSER_LETTERS.includes(letter) && (!shiftKey || letter === "z");
        return isOurs ? { key: letter, command } : null;
    }
    return [...key].length === 1 ? { key, command } : null;
}
