import { readFileSync } from "node:fs";

const U32_MAX = 2 ** 32 - 1;

// A missing line reads as an empty one, and neither is a number.
function parseU32(line = ""): number | undefined {
  // Number() alone would also accept blank lines, signs, hex and exponents.
  if (!/^[0-9]+[ \t\r]*$/.test(line)) return undefined;
  const value = Number(line);
  return value <= U32_MAX ? value : undefined;
}

function sumList(lines: string[]): number | undefined {
  const count = parseU32(lines[0]);
  if (count === undefined || count > 1000) return undefined;
  let total = 0;
  for (let i = 1; i <= count; i++) {
    const value = parseU32(lines[i]);
    if (value === undefined) return undefined;
    total += value;
  }
  return total <= U32_MAX ? total : undefined;
}

process.stdout.write(`${sumList(readFileSync(0, "utf8").split("\n")) ?? "error"}\n`);
