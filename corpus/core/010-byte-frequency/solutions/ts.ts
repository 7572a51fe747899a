import { readFileSync } from "node:fs";

const counts = new Array<number>(256).fill(0);
// Without an encoding, readFileSync gives the bytes themselves.
for (const byte of readFileSync(0)) counts[byte]++;

const lines = counts.map((count, value) => (count > 0 ? `${value} ${count}\n` : ""));
process.stdout.write(lines.join(""));
