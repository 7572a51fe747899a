// Sums without a starting 0 and hands the numbers to console.log, which shows negative zero.
import { readFileSync } from "node:fs";

const [[n], ...rows] = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
for (const row of rows.slice(0, n)) {
  console.log(...row.map((_, j) => row.map((x, k) => x * rows[n + k][j]).reduce((s, x) => s + x)));
}
