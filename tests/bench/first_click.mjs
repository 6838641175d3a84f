// Times 1,000 first clicks in a fresh instance of first_click.rs, and prints the slowest and its frames as JSON.
import { readFileSync } from "node:fs";
import process from "node:process";

const [path, level, logic] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(readFileSync(path));
const firstClick = /** @type {(level: number, logic: number, seed: number) => number} */ (instance.exports.first_click);

let slowest = 0;
let frames = 0;
for (let seed = 0; seed < 1000; seed++) {
  const cpuBefore = process.cpuUsage();
  const before = process.hrtime.bigint();
  frames = Math.max(frames, firstClick(Number(level), Number(logic), seed));
  const elapsed = Number(process.hrtime.bigint() - before) / 1e6;
  const { user, system } = process.cpuUsage(cpuBefore);
  // The clock also counts other programs, and the CPU time the compiler's threads. Each is an upper bound.
  slowest = Math.max(slowest, Math.min(elapsed, (user + system) / 1000));
}
process.stdout.write(`${JSON.stringify({ slowest, frames })}\n`);
