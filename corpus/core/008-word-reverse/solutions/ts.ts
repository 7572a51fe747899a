import { readFileSync } from "node:fs";

const words = readFileSync(0, "utf8").match(/[^ \n]+/g);
if (words !== null) {
  process.stdout.write(words.reverse().join(" ") + "\n");
}
