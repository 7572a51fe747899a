import { readFileSync } from "node:fs";

const data = readFileSync(0);
let output = "";
let start = 0;
for (let end = 1; end <= data.length; end++) {
  if (end === data.length || data[end] !== data[start]) {
    output += `${end - start} ${data[start]}\n`;
    start = end;
  }
}
process.stdout.write(output);
