// Sorts the values with the default sort(), which compares them as text.
import { readFileSync } from "node:fs";

const counts = new Map<number, number>();
for (const byte of readFileSync(0)) counts.set(byte, (counts.get(byte) ?? 0) + 1);
for (const value of [...counts.keys()].sort()) console.log(`${value} ${counts.get(value)}`);
