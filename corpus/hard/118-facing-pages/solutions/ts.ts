import { readFileSync } from "node:fs";

type Block = { heading: boolean; indent: number; text: string };
type Line = { words: string[]; heading: boolean; indent: number; index: number; last: boolean };
type Plan = { faults: number; ends: number[] };

// A position in the text is its block's number times BLOCK, plus an offset.
const BLOCK = 1000;

function readBlocks(rows: string[]): Block[] {
  const blocks: Block[] = [];
  for (const row of rows) {
    const heading = row.startsWith("# ");
    const indented = !heading && blocks.length > 0 && !blocks[blocks.length - 1].heading;
    blocks.push({ heading, indent: indented ? 2 : 0, text: heading ? row.slice(2) : row });
  }
  return blocks;
}

const [head, ...source] = readFileSync(0, "utf8").trimEnd().split("\n");
const [odd, height, first, even = odd] = head.split(" ").map(Number);
const blocks = readBlocks(source);
const headings = blocks.flatMap((block, number) => (block.heading ? [number * BLOCK] : []));
const finish = blocks.length * BLOCK;

const blockAt = (at: number) => blocks[Math.floor(at / BLOCK)];
const widthOf = (page: number) => (page % 2 === 1 ? odd : even);

// The words of the line that starts at a position, and where the next line starts.
function fill(at: number, width: number, labels: string[]): [string[], number] {
  const { indent, text } = blockAt(at);
  const offset = at % BLOCK;
  const words: string[] = [];
  let room = width - (offset === 0 ? indent : 0);
  let end = at;
  for (const written of text.slice(offset).split(" ")) {
    const word = written[0] === "@" ? labels[Number(written[1]) - 1] : written;
    if (word.length > room) return end > at ? [words, end] : [[word.slice(0, room)], at + room];
    words.push(word);
    room -= word.length + 1;
    end += written.length + 1;
  }
  return [words, at - offset + BLOCK];
}

function reading(home: number, page: number): string {
  if (Math.abs(home - page) > 1) return String(home);
  return home === page ? "here" : home >> 1 === page >> 1 ? "facing" : "over";
}

function better(a: Plan | null, b: Plan | null): Plan | null {
  if (!a || !b) return a ?? b;
  const i = a.ends.findIndex((end, page) => end !== b.ends[page]);
  return (a.faults - b.faults || a.ends.length - b.ends.length || b.ends[i] - a.ends[i]) < 0 ? a : b;
}

// The best plan that puts just `short` headings before page 10.
function paginate(short: number): Plan | null {
  const known = new Map<number, Plan | null>();

  // The best plan whose first page opens the headings from `before` up to `upto`. The page before it
  // opens those from `behind`, and the page after it those up to `ahead`.
  function opening(start: number, page: number, [behind, before, upto, ahead]: number[]): Plan | null {
    const labels = headings.map((_, k) => {
      if (k < behind || k >= ahead) return k < short ? "9" : "99";
      return reading(page + Number(k >= upto) - Number(k < before), page);
    });
    let plan: Plan | null = null;
    let [at, rows, begun, widow] = [start, 0, before, 0];
    while (at < finish) {
      const { heading } = blockAt(at);
      const firstLine = at % BLOCK === 0;
      rows += rows > 0 && heading && firstLine ? 2 : 1;
      if (heading && firstLine) begun++;
      if (rows > height || begun > upto) break;
      const [, end] = fill(at, widthOf(page), labels);
      const last = end % BLOCK === 0;
      if (!heading && at === start && !firstLine && last) widow = 1;
      const fault = heading ? end < finish : !last && (firstLine || at === start);
      const rest = begun === upto && best(end, page + 1, before, ahead);
      if (rest) {
        plan = better(plan, { faults: widow + Number(fault) + rest.faults, ends: [end, ...rest.ends] });
      }
      at = end;
    }
    return plan;
  }

  function best(start: number, page: number, behind: number, upto: number): Plan | null {
    if (start === finish) return { faults: 0, ends: [] };
    const before = headings.filter((heading) => heading < start).length;
    if (page >= 10 ? before < short : upto > short) return null;
    // From page 10 on, only a page's parity matters.
    const key = ((start * 12 + Math.min(page, 10 + (page % 2))) * 7 + behind) * 7 + upto;
    if (!known.has(key)) {
      let plan: Plan | null = null;
      for (let ahead = upto; ahead <= headings.length; ahead++) {
        plan = better(plan, opening(start, page, [behind, before, upto, ahead]));
      }
      known.set(key, plan);
    }
    return known.get(key)!;
  }

  return Array.from({ length: headings.length + 1 }, (_, upto) => best(0, first, 0, upto)).reduce(better);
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

const plans = Array.from({ length: headings.length + 1 }, (_, short) => paginate(short));
const { ends } = plans.reduce(better)!;
const homes = headings.map((heading) => first + ends.filter((end) => end <= heading).length);
let [at, index] = [0, 0];
ends.forEach((end, i) => {
  const [start, page] = [at, first + i];
  const labels = homes.map((home) => reading(home, page));
  while (at < end) {
    const { heading, indent } = blockAt(at);
    if (at > start && heading && index === 0) console.log("");
    const [words, next] = fill(at, widthOf(page), labels);
    const line = { words, heading, indent: index === 0 ? indent : 0, index, last: next % BLOCK === 0 };
    console.log(render(line, widthOf(page)));
    [at, index] = [next, line.last ? 0 : index + 1];
  }
  console.log(footer(page, widthOf(page)));
});
