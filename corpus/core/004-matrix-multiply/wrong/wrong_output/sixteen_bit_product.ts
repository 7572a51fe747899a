// Accumulates in an Int16Array, which holds any one term but not every sum.
import { readFileSync } from "node:fs";

const [n, ...values] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
for (let i = 0; i < n; i++) {
  const row = new Int16Array(n);
  for (let j = 0; j < n; j++) {
    for (let k = 0; k < n; k++) row[j] += values[i * n + k] * values[n * n + k * n + j];
  }
  console.log(row.join(" "));
}
