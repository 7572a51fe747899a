import { readFileSync } from "node:fs";

type Matrix = number[][];

function multiply(a: Matrix, b: Matrix): Matrix {
  return a.map((row) => row.map((_, j) => row.reduce((sum, x, k) => sum + x * b[k][j], 0)));
}

const [[size], ...rows] = readFileSync(0, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const product = multiply(rows.slice(0, size), rows.slice(size));
process.stdout.write(product.map((row) => `${row.join(" ")}\n`).join(""));
