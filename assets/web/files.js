// What comes into the page and leaves it: the clipboard, chosen and dropped files, downloads and links.
import { post } from "./frames.js";

/** No scene has named a limit for a dropped file. This one only keeps a film from filling the memory. */
const DROP_LIMIT = 100_000_000;
/** Time enough for a user to answer the browser's question of where to save. */
const DOWNLOAD_MS = 600_000;

const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));

export function watchFiles() {
    document.addEventListener("paste", (event) => {
        event.preventDefault();
        post(`paste ${event.clipboardData?.getData("text/plain") ?? ""}`);
    });
    // Left to itself, the browser would show a dropped file in place of the page.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        readFiles(event.dataTransfer?.files, DROP_LIMIT);
    });
}

/** @param {string} text */
export async function copy(text) {
    let isFilled = false;
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", text);
        isFilled = Boolean(event.clipboardData);
    };
    // The old way needs no permission, so it also works over plain HTTP and in an iframe.
    document.addEventListener("copy", fill);
    const isAllowed = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    try {
        if (!isAllowed || !isFilled) {
            await navigator.clipboard.writeText(text);
        }
    } catch {
        post("copy-failed");
        return;
    }
    post("copied");
}

export async function paste() {
    const text = await navigator.clipboard?.readText?.().catch(() => "");
    post(`paste ${text ?? ""}`);
}

/**
 * @param {number} limit
 * @param {boolean} takesSeveral
 */
export function chooseFile(limit, takesSeveral) {
    picker.multiple = takesSeveral;
    picker.onchange = () => readFiles(picker.files, limit);
    // Or else choosing the same file again would be no change.
    picker.value = "";
    picker.click();
}

/**
 * One at a time, so that they arrive in their order and only one is in memory.
 * @param {FileList | null | undefined} files
 * @param {number} limit
 */
async function readFiles(files, limit) {
    for (const [index, file] of Array.from(files ?? []).entries()) {
        const content = file.size > limit ? null : await file.arrayBuffer().catch((error) => String(error.message));
        if (index > 0) {
            post("another-file");
        }
        if (content === null) {
            post(`large-file ${file.name}`);
        } else if (typeof content === "string") {
            post(`unreadable-file ${file.name}`, content);
        } else {
            post(`file ${file.name}`, new Uint8Array(content));
        }
    }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    post(`saved ${name}`);
}

/**
 * Shows a page in a new tab, which offers to print it.
 * @param {string} html
 */
export function printPage(html) {
    // The page's own policy forbids any script that comes after it.
    const printing = html.replace("<head>", "<head><script>onload = () => print()\u003c/script>");
    const page = new Blob([printing], { type: "text/html;charset=utf-8" });
    // With an opener the tab would share this one's thread, and stop Luukku for as long as its print dialog is open.
    open(URL.createObjectURL(page), "_blank", "noopener");
}

/** @param {string} link */
export function openLink(link) {
    // With "noopener" the answer would not tell whether the browser blocked it.
    const tab = open(link, "_blank");
    if (tab) {
        tab.opener = null;
    } else {
        post("link-failed");
    }
}
