import { readFileSync } from "node:fs";

// F(50) is far below 2^53, so plain numbers are exact.
const cache: number[] = [0, 1];

function fibonacci(n: number): number {
  cache[n] ??= fibonacci(n - 1) + fibonacci(n - 2);
  return cache[n];
}

const n = Number(readFileSync(0, "utf8"));
process.stdout.write(`${fibonacci(n)}\n`);
