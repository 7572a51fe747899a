import { readFileSync } from "node:fs";

function countPrimes(limit: number): number {
  const composite = new Uint8Array(limit + 1);
  let count = 0;
  for (let candidate = 2; candidate <= limit; candidate++) {
    if (composite[candidate]) continue;
    count++;
    // Smaller multiples have a smaller prime factor and are already marked.
    for (let multiple = candidate * candidate; multiple <= limit; multiple += candidate) {
      composite[multiple] = 1;
    }
  }
  return count;
}

const limit = Number(readFileSync(0, "utf8"));
process.stdout.write(`${countPrimes(limit)}\n`);
