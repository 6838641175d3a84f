// The plain messages that stand in for the program when it cannot run. Their words are in page.html.

/**
 * @param {"old-browser" | "no-webgl" | "crashed"} id
 * @param {boolean} shown
 */
export function showMessage(id, shown = true) {
    document.getElementById(id)?.toggleAttribute("hidden", !shown);
}
