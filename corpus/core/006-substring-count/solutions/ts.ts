import { readFileSync } from "node:fs";

const [pattern, text] = readFileSync(0, "utf8").split("\n");
// Splitting at a string is literal and never overlaps, and n matches leave n + 1 pieces.
process.stdout.write(`${text.split(pattern).length - 1}\n`);
