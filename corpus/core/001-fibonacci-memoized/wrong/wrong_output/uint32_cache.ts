// Caches the terms in a Uint32Array, which wraps from F(48) on.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const cache = new Uint32Array(n + 2);
cache[1] = 1;
for (let i = 2; i <= n; i++) cache[i] = cache[i - 1] + cache[i - 2];
console.log(String(cache[n]));
