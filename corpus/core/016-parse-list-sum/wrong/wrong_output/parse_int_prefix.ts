// Reads the count with parseInt, which ignores whatever follows the digits.
import { readFileSync } from "node:fs";

const [first, ...rest] = readFileSync(0, "utf8").split("\n");
const count = parseInt(first, 10);
const values = rest.slice(0, count).map((line) => (/^\d+\s*$/.test(line) ? Number(line) : NaN));
const total = values.reduce((sum, value) => sum + value, 0);
console.log(count <= 1000 && values.length === count && total < 2 ** 32 ? String(total) : "error");
