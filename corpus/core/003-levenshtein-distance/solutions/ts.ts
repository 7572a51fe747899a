import { readFileSync } from "node:fs";

function editDistance(a: string, b: string): number {
  // row[j] is the distance from the part of a read so far to the first j characters of b.
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const char of a) {
    const above = row;
    row = [above[0] + 1];
    for (let j = 0; j < b.length; j++) {
      const replace = above[j] + (char === b[j] ? 0 : 1);
      row.push(Math.min(replace, above[j + 1] + 1, row[j] + 1));
    }
  }
  return row[b.length];
}

const [a, b] = readFileSync(0, "utf8").split("\n");
process.stdout.write(`${editDistance(a, b)}\n`);
