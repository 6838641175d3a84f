// Plays the program's samples, one buffer at a time.

/** How long the end of a sound may take to reach the speaker. */
const TAIL_MS = 500;
/** A sound that is cut off in mid-wave clicks. */
const FADE_SECONDS = 0.01;
/** Brings 16-bit samples between -1 and 1. */
const FULL_GAIN = 1 / 32768;
/** Long enough for the browser to have shown the picture. */
const PREPARING_DELAY_MS = 100;

/** @type {AudioContext | undefined} Made only when a sound is due, by when the user has clicked and the browser allows it. */
let audio;
/** @type {{ source: AudioBufferSourceNode, volume: GainNode } | undefined} */
let playing;
let suspendTimer = 0;

/** @param {string} rate Samples in a second. */
function openSpeaker(rate) {
    // An iPad takes a page's sounds for alerts, which its silent mode mutes, unless it is told first that they are music.
    if (navigator.audioSession) {
        navigator.audioSession.type = "playback";
    }
    return new AudioContext({ sampleRate: Number(rate) });
}

/**
 * Opening the speaker takes a tenth of a second, which the first sound should not wait for.
 * @param {string} rate Samples in a second.
 */
export function prepareSound(rate) {
    setTimeout(() => {
        if (!audio && window.AudioContext) {
            audio = openSpeaker(rate);
            suspendSoon();
        }
    }, PREPARING_DELAY_MS);
}

/**
 * @param {string} rate Samples in a second.
 * @param {Uint8Array<ArrayBuffer>} bytes One channel of 16-bit samples.
 */
export function playSound(rate, bytes) {
    stopSound();
    const samples = new Int16Array(bytes.buffer);
    if (samples.length === 0 || !window.AudioContext) {
        return;
    }
    audio ??= openSpeaker(rate);
    const buffer = audio.createBuffer(1, samples.length, Number(rate));
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(audio, { buffer });
    const volume = new GainNode(audio, { gain: FULL_GAIN });
    source.connect(volume).connect(audio.destination);
    source.onended = stopSound;
    source.start();
    playing = { source, volume };
    clearTimeout(suspendTimer);
    // With no sound card this may be refused, and all is silent.
    audio.resume().catch(() => {});
}

export function stopSound() {
    if (!audio || !playing) {
        return;
    }
    const { source, volume } = playing;
    const end = audio.currentTime + FADE_SECONDS;
    playing = undefined;
    source.onended = null;
    volume.gain.setValueAtTime(FULL_GAIN, audio.currentTime).linearRampToValueAtTime(0, end);
    source.stop(end);
    suspendSoon();
}

/** A context that runs costs CPU also in silence. */
function suspendSoon() {
    suspendTimer = setTimeout(() => audio?.suspend().catch(() => {}), TAIL_MS);
}
