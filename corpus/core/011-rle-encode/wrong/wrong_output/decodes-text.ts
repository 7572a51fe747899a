// Decodes the input as UTF-8 and counts UTF-16 units instead of bytes.
import { readFileSync } from "node:fs";

const text = readFileSync(0, "utf8");
let output = "";
for (const [run] of text.matchAll(/(.)\1*/gs)) {
  output += `${run.length} ${run.charCodeAt(0)}\n`;
}
process.stdout.write(output);
