import { readFileSync } from "node:fs";

function splitFields(record: string): string[] {
  const fields: string[] = [];
  let field = "";
  let quoted = false;
  let previous = "";
  for (const char of record) {
    if (char === '"') {
      // A quote that reopens what the previous character closed is half of a doubled quote.
      if (!quoted && previous === '"') field += char;
      quoted = !quoted;
    } else if (char === "," && !quoted) {
      fields.push(field);
      field = "";
    } else {
      field += char;
    }
    previous = char;
  }
  return [...fields, field];
}

const [record] = readFileSync(0, "utf8").split("\n");
if (record !== "") process.stdout.write(`${splitFields(record).join("\n")}\n`);
