import { readFileSync } from "node:fs";

type Block = { heading: boolean; indent: number; text: string };
type Line = { words: string[]; heading: boolean; indent: number; index: number; last: boolean };
type Plan = { faults: number; pages: number; end: number };

function readBlocks(rows: string[]): Block[] {
  const blocks: Block[] = [];
  for (const row of rows) {
    const heading = row.startsWith("# ");
    const indented = !heading && blocks.length > 0 && !blocks[blocks.length - 1].heading;
    blocks.push({ heading, indent: indented ? 2 : 0, text: heading ? row.slice(2) : row });
  }
  return blocks;
}

// The words of a block, cut so that each fits on a line.
function pieces(block: Block, width: number): string[] {
  const result: string[] = [];
  let room = width - block.indent;
  for (let word of block.text.split(" ")) {
    while (word) {
      result.push(word.slice(0, room));
      word = word.slice(room);
      room = width;
    }
  }
  return result;
}

function wrap(block: Block, width: number): Line[] {
  const rows: string[][] = [[]];
  let used = block.indent - 1;
  for (const word of pieces(block, width)) {
    if (used + 1 + word.length > width) {
      rows.push([]);
      used = -1;
    }
    rows[rows.length - 1].push(word);
    used += 1 + word.length;
  }
  return rows.map((words, index) => {
    const indent = index === 0 ? block.indent : 0;
    return { words, heading: block.heading, indent, index, last: index === rows.length - 1 };
  });
}

// The faults that come of ending a page from lines[start] before lines[end].
function breakFaults(lines: Line[], start: number, end: number): number {
  if (end === lines.length) return 0;
  const line = lines[end - 1];
  if (line.heading) return 1;
  return line.last ? 0 : Number(line.index === 0 || end === start + 1) + Number(lines[end].last);
}

// For each line, the best way to go on from a page that starts with it.
function paginate(lines: Line[], height: number): Plan[] {
  const plans = new Array<Plan>(lines.length + 1);
  plans[lines.length] = { faults: 0, pages: 0, end: lines.length };
  for (let start = lines.length - 1; start >= 0; start--) {
    let rows = 0;
    for (let end = start + 1; end <= lines.length; end++) {
      const line = lines[end - 1];
      rows += rows > 0 && line.heading && line.index === 0 ? 2 : 1;
      if (rows > height) break;
      const faults = plans[end].faults + breakFaults(lines, start, end);
      const pages = plans[end].pages + 1;
      const best = plans[start];
      if (!best || (faults - best.faults || pages - best.pages) <= 0) {
        plans[start] = { faults, pages, end };
      }
    }
  }
  return plans;
}

function render(line: Line, width: number): string {
  const plain = line.words.join(" ");
  const spare = width - line.indent - plain.length;
  if (line.heading) return " ".repeat(Math.floor(spare / 2)) + plain;
  const gaps = line.words.length - 1;
  if (line.last || gaps === 0) return " ".repeat(line.indent) + plain;
  let text = " ".repeat(line.indent) + line.words[0];
  for (let gap = 0; gap < gaps; gap++) {
    const turn = line.index % 2 === 0 ? gap : gaps - 1 - gap;
    text += " ".repeat(1 + Math.floor(spare / gaps) + Number(turn < spare % gaps));
    text += line.words[gap + 1];
  }
  return text;
}

function footer(page: number, width: number): string {
  return page % 2 === 1 ? String(page).padStart(width, "-") : String(page).padEnd(width, "-");
}

const [head, ...source] = readFileSync(0, "utf8").trimEnd().split("\n");
const [width, height, first] = head.split(" ").map(Number);
const lines = readBlocks(source).flatMap((block) => wrap(block, width));
const plans = paginate(lines, height);
for (let start = 0, page = first; start < lines.length; start = plans[start].end, page++) {
  lines.slice(start, plans[start].end).forEach((line, i) => {
    if (i > 0 && line.heading && line.index === 0) console.log("");
    console.log(render(line, width));
  });
  console.log(footer(page, width));
}
