import { readFileSync } from "node:fs";

const CLOSER_FOR: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

function isBalanced(line: string): boolean {
  const awaited: string[] = [];
  for (const char of line) {
    if (char in CLOSER_FOR) {
      awaited.push(CLOSER_FOR[char]);
    } else if (")]}".includes(char) && awaited.pop() !== char) {
      return false;
    }
  }
  return awaited.length === 0;
}

process.stdout.write(isBalanced(readFileSync(0, "utf8")) ? "yes\n" : "no\n");
