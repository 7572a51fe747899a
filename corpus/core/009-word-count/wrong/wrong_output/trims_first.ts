// Splits at the right bytes, but first calls trim(), which removes other whitespace too.
import { readFileSync } from "node:fs";

const text = readFileSync(0, "utf8").trim();
console.log(String(text === "" ? 0 : text.split(/[ \t\n\r]+/).length));
