import { readFileSync } from "node:fs";

// Latin-1 turns each byte into one character, whatever the input holds.
const data = readFileSync(0, "latin1");
const words = data.match(/[^ \t\n\r]+/g) ?? [];
process.stdout.write(`${words.length}\n`);
