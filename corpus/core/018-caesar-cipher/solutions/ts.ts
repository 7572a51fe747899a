import { readFileSync } from "node:fs";

const LOWER_A = "a".charCodeAt(0);

function encrypt(shiftLine: string, text: string): string | undefined {
  // Number() alone would also accept blank lines, signs, hex and exponents.
  if (!/^[0-9]+[ \t]*$/.test(shiftLine) || !/^[a-z]+$/.test(text)) return undefined;
  const shift = Number(shiftLine);
  if (shift > 25) return undefined;
  return text.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(LOWER_A + ((letter.charCodeAt(0) - LOWER_A + shift) % 26)),
  );
}

// Latin-1 turns each byte into one character, whatever the input holds.
const [shiftLine, text = ""] = readFileSync(0, "latin1").split("\n");
process.stdout.write(`${encrypt(shiftLine, text) ?? "error"}\n`);
