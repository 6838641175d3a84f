// The canvas and its WebGL context: their size, their loss and return, and keeping a picture that has not changed.
import { showMessage } from "./messages.js";

/** A browser that is going to give a lost context back does so sooner than this. */
const RETURN_MS = 4000;
const DRAWING = ["glClear", "glDrawElementsInstanced"];

let contextIsNew = false;
let canvasIsBlank = true;
let drawing = false;
/** @type {number[]} */
let blending = [];

/**
 * False if there is no WebGL that miniquad can use.
 * @param {() => void} repaint
 */
export function startGraphics(repaint) {
    const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!context?.getExtension("OES_vertex_array_object") || !context.getExtension("ANGLE_instanced_arrays")) {
        return false;
    }
    // gl.js reports through alert, which would stop the page.
    window.alert = console.warn;
    guardCalls();
    let timer = 0;
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault();
        timer = setTimeout(() => showMessage("no-webgl"), RETURN_MS);
    });
    canvas.addEventListener("webglcontextrestored", () => {
        clearTimeout(timer);
        showMessage("no-webgl", false);
        init_webgl(1);
        // miniquad believes that the blending it last set still holds.
        gl.enable(gl.BLEND);
        importObject.env.glBlendFuncSeparate(...blending);
        contextIsNew = canvasIsBlank = true;
        repaint();
    });
    return true;
}

/** Lets the app run on while the context is lost, and holds back the drawing that `setDrawing` has turned off. */
function guardCalls() {
    for (const [name, call] of Object.entries(importObject.env).filter(([key]) => key.startsWith("gl"))) {
        const draws = DRAWING.includes(name);
        importObject.env[name] = (...values) => {
            blending = name === "glBlendFuncSeparate" ? values : blending;
            return gl.isContextLost() || (draws && !drawing) ? 0 : call(...values);
        };
    }
}

/**
 * macroquad clears and paints in every frame. A canvas that nothing touches keeps its picture for free.
 * @param {boolean} on
 */
export function setDrawing(on) {
    drawing = on || canvasIsBlank;
}

/** True once after each return of the context. */
export function takeNewContext() {
    const was = contextIsNew;
    contextIsNew = false;
    return was;
}

/** Runs one of macroquad's frames, on a canvas with a pixel for each of the screen's. */
export function runProgram() {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
        wasm_exports.resize(width, height);
        canvasIsBlank = true;
    }
    setDrawing(false);
    wasm_exports.frame();
    canvasIsBlank = false;
}
