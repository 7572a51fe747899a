import { readFileSync } from "node:fs";

const U32_MAX = 2 ** 32 - 1;

// A missing line reads as an empty one, and neither is a number.
function parseU32(line = ""): number | undefined {
  // Number() alone would also accept blank lines, signs, hex and exponents.
  if (!/^[0-9]+[ \t\r]*$/.test(line)) return undefined;
  const value = Number(line);
  return value <= U32_MAX ? value : undefined;
}

function divide(lines: string[]): number | undefined {
  const dividend = parseU32(lines[0]);
  const divisor = parseU32(lines[1]);
  if (dividend === undefined || divisor === undefined || divisor === 0) return undefined;
  return Math.floor(dividend / divisor);
}

process.stdout.write(`${divide(readFileSync(0, "utf8").split("\n")) ?? "error"}\n`);
