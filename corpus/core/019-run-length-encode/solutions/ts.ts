import { readFileSync } from "node:fs";

function encode(text: string): string {
  return text.replace(/([a-z])\1*/g, (run, letter) => `${letter}${run.length}`);
}

// Latin-1 turns each byte into one character, whatever the input holds.
const [line] = readFileSync(0, "latin1").split("\n");
process.stdout.write(`${/^[a-z]+$/.test(line) ? encode(line) : "error"}\n`);
