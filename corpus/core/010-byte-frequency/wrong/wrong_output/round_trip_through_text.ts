// Reads the input as UTF-8 and encodes it again, which replaces invalid bytes.
import { readFileSync } from "node:fs";

const counts = new Array<number>(256).fill(0);
for (const byte of Buffer.from(readFileSync(0, "utf8"))) counts[byte]++;
counts.forEach((count, value) => {
  if (count > 0) console.log(`${value} ${count}`);
});
