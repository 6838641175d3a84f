// Has a worker play both games once, unseen, while the user is still looking at the first screen.
//
// A browser compiles each function at its first call, and makes it fast only after many. On a weak machine that would
// be most of the wait after a click. The worker shares the compiled code with the page, and nothing else.

/** @param {WebAssembly.Module} module */
export function warmUp(module) {
    const address = URL.createObjectURL(new Blob([`onmessage = ${playUnseen}`], { type: "text/javascript" }));
    try {
        new Worker(address).postMessage(module);
    } catch (error) {
        // A server's policy may forbid workers. Then the first clicks are slower, and that is all.
        console.warn(error);
    }
}

/**
 * All that the worker runs. No service answers there, so nothing is saved, shown or heard.
 * @param {MessageEvent<WebAssembly.Module>} event
 */
async function playUnseen({ data: module }) {
    const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => -1]));
    const { exports } = await WebAssembly.instantiate(module, { env });
    /** @type {Program} */ (/** @type {unknown} */ (exports)).luukku_warm_up();
    close();
}
