// Gets the program out of the page, where build.sh has put it gzipped and in base 85.

/** The digit 0 is "(", and "#" stands in for "<", which could end the script. */
const ZERO = 40;

export function unpack() {
    const digits = (document.getElementById("wasm")?.textContent ?? "").trim().replaceAll("#", "<");
    const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
    for (let at = 0; at < digits.length; at += 5) {
        let word = 0;
        for (let place = 4; place >= 0; place -= 1) {
            word = word * 85 + digits.charCodeAt(at + place) - ZERO;
        }
        words.setUint32((at / 5) * 4, word);
    }
    // The first word is the length, since the last may be padded.
    const gzipped = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0))]);
    return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
