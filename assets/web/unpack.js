// Gets the program and its loader out of the page, where build.sh has put them gzipped and in base64.

export async function compileProgram() {
    return WebAssembly.compile(await unpack("wasm").arrayBuffer());
}

/** Defines the names that globals.d.ts lists as gl.js's. */
export async function runLoader() {
    const script = document.createElement("script");
    script.textContent = await unpack("loader").text();
    document.body.append(script);
}

/** @param {string} id */
function unpack(id) {
    const gzipped = fromBase64(document.getElementById(id)?.textContent ?? "");
    return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} text */
function fromBase64(text) {
    // Browsers have had this since 2025, and it is ten times as quick.
    if (Uint8Array.fromBase64) {
        return Uint8Array.fromBase64(text);
    }
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at += 1) {
        bytes[at] = characters.charCodeAt(at);
    }
    return bytes;
}
