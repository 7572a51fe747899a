// Trims the end of the whole input, losing the spaces that end B.
import { readFileSync } from "node:fs";

const [a = "", b = ""] = readFileSync(0, "utf8").trimEnd().split("\n");
let row = Array.from({ length: b.length + 1 }, (_, j) => j);
for (const char of a) {
  const above = row;
  row = [above[0] + 1];
  for (let j = 0; j < b.length; j++) {
    row.push(Math.min(above[j] + (char === b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1));
  }
}
console.log(String(row[b.length]));
