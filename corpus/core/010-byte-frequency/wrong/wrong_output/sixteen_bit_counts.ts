// Counts in a Uint16Array, which wraps at 65536.
import { readFileSync } from "node:fs";

const counts = new Uint16Array(256);
for (const byte of readFileSync(0)) counts[byte]++;
counts.forEach((count, value) => {
  if (count > 0) console.log(`${value} ${count}`);
});
