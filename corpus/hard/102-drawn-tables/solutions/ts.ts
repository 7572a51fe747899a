import { readFileSync } from "node:fs";

// A position is row * STRIDE + column, so numeric order is reading order.
const STRIDE = 82;
const SIZE = 32 * STRIDE;
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * STRIDE + dx));

// Inclusive. A cell's rectangle is that of its outline.
type Rect = { top: number; bottom: number; left: number; right: number };
// A lean is negative for the start of the room and positive for its end; only numbers have a head.
type Text = { start: number; rows: string[]; leanDown: number; leanRight: number; head: number };
type Panel = Rect & { text?: Text };
// The second line comes at least this far after the first.
type Rule = [number, number, number];

class DrawingError extends Error {}

const rowOf = (position: number) => Math.floor(position / STRIDE);

function reject(kind: string, positions: number[]): void {
  if (positions.length === 0) return;
  const first = positions.reduce((a, b) => Math.min(a, b));
  throw new DrawingError(`error ${kind} ${rowOf(first)}:${first % STRIDE}`);
}

function bounds(positions: number[], outset = 0): Rect {
  const [ys, xs] = [positions.map(rowOf), positions.map((p) => p % STRIDE)];
  return {
    top: Math.min(...ys) - outset,
    bottom: Math.max(...ys) + outset,
    left: Math.min(...xs) - outset,
    right: Math.max(...xs) + outset,
  };
}

function area(rect: Rect, inset = 0): number[] {
  const positions: number[] = [];
  for (let y = rect.top + inset; y <= rect.bottom - inset; y++) {
    for (let x = rect.left + inset; x <= rect.right - inset; x++) positions.push(y * STRIDE + x);
  }
  return positions;
}

function without(positions: Iterable<number>, others: Iterable<number>): number[] {
  const removed = new Set(others);
  return [...positions].filter((p) => !removed.has(p));
}

function takeFirstComponent(pool: Set<number>, neighbours: (p: number) => number[]): number[] {
  const [start] = pool;
  const found = [start];
  pool.delete(start);
  for (const p of found) found.push(...neighbours(p).filter((other) => pool.delete(other)));
  return found;
}

function findCells(grid: string[]): Rect[] {
  const ink = [...grid.keys()].filter((p) => grid[p] !== " ");
  const network = new Set(ink);
  const links = (p: number) =>
    [p - 1, p + 1, p - STRIDE, p + STRIDE].filter((other, side) => {
      const joining = side < 2 ? "-+" : "|+";
      return network.has(other) && joining.includes(grid[p]) && joining.includes(grid[other]);
    });
  const todo = [...ink];
  for (const p of todo) {
    if (links(p).length < 2 && network.delete(p)) todo.push(...links(p));
  }
  if (network.size === 0) reject("empty", [STRIDE + 1]);
  const walls = new Set(takeFirstComponent(network, links));
  const box = bounds([...walls]);
  const rest = new Set(without(area(box), walls));
  reject("frame", without(rest, area(box, 1)));
  reject("stray", without(ink, area(box)));
  const square = [1, STRIDE, STRIDE + 1];
  reject("thick", [...walls].filter((p) => square.every((step) => walls.has(p + step))));
  const cells: Rect[] = [];
  while (rest.size > 0) {
    cells.push(bounds(takeFirstComponent(rest, (p) => AROUND.map((step) => p + step)), 1));
  }
  reject("shape", cells.flatMap((cell) => area(cell, 1).filter((p) => walls.has(p))));
  return cells;
}

function overlap(a: Rect, b: Rect): boolean {
  return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}

function addPanel(panels: Panel[], rect: Rect): void {
  const index = panels.findIndex((panel) => overlap(panel, rect));
  if (index < 0) {
    panels.push(rect);
    return;
  }
  const both = [rect, ...panels.splice(index, 1)];
  const corners = both.flatMap((r) => [r.top * STRIDE + r.left, r.bottom * STRIDE + r.right]);
  addPanel(panels, bounds(corners));
}

function readText(grid: string[], cell: Rect, marks: number[]): Text {
  const { top, bottom, left, right } = bounds(marks);
  const rows: string[] = [];
  for (let y = top; y <= bottom; y++) {
    rows.push(grid.slice(y * STRIDE + left, y * STRIDE + right + 1).join(""));
  }
  return {
    start: marks[0],
    rows,
    leanDown: top + bottom - cell.top - cell.bottom,
    leanRight: left + right - cell.left - cell.right,
    head: /^(-?\d+)(\.\d+)?$/.exec(rows.join("\n"))?.[1].length ?? 0,
  };
}

function findPanels(grid: string[], cells: Rect[]): Panel[] {
  const panels: Panel[] = [];
  const texts: Text[] = [];
  const lost: number[] = [];
  for (const cell of cells) {
    const marks = area(cell, 1).filter((p) => grid[p] !== " ");
    const content = marks.map((p) => grid[p]).join("");
    // A marker reaches just over its wall, and so overlaps the cells that it points at.
    const reach = { ...cell };
    if (content === "<") reach.left--;
    else if (content === "^") reach.top--;
    else if (content) texts.push(readText(grid, cell, marks));
    if (reach.top < cells[0].top || reach.left < cells[0].left) lost.push(marks[0]);
    addPanel(panels, reach);
  }
  reject("edge", lost);
  for (const text of texts.sort((a, b) => a.start - b.start)) {
    const point = bounds([text.start]);
    const panel = panels.find((other) => overlap(other, point))!;
    if (panel.text) reject("clash", [text.start]);
    panel.text = text;
  }
  return panels;
}

// The first places at which each line b is at least least[a][b] beyond each line a.
function earliest(least: number[][]): number[] {
  const place = least.map(() => 0);
  for (let moved = true; moved; ) {
    moved = false;
    for (let a = 0; a < place.length; a++) {
      for (let b = 0; b < place.length; b++) {
        moved ||= place[b] < place[a] + least[a][b];
        place[b] = Math.max(place[b], place[a] + least[a][b]);
      }
    }
  }
  return place;
}

// Minimises the total by which neighbours are more than `most` apart, and tightens `least` so
// that it allows just the placings that do. The dual of this problem is a circulation.
function level(least: number[][], place: number[], most: number): void {
  const flow = place.map(() => place.map(() => 0));
  const slope = (a: number, b: number) => {
    if (b === a + 1 && place[b] - place[a] > most) return -1;
    return b === a - 1 && place[a] - place[b] >= most ? 1 : 0;
  };
  const hasRoom = (a: number, b: number) =>
    place[b] - place[a] === least[a][b] || flow[a][b] < slope(a, b);
  for (let i = 0; i + 1 < place.length; i++) {
    while (flow[i][i + 1] > slope(i, i + 1) && !hasRoom(i, i + 1)) {
      const parent = new Map([[i, i + 1]]);
      for (const a of parent.keys()) {
        for (let b = 0; b < place.length; b++) {
          if (hasRoom(a, b) && !parent.has(b)) parent.set(b, a);
        }
      }
      if (!parent.has(i + 1)) {
        for (const a of parent.keys()) place[a]++;
        continue;
      }
      let b = i;
      do {
        const a = parent.get(b)!;
        flow[a][b]++;
        flow[b][a]--;
        b = a;
      } while (b !== i);
    }
  }
  least.forEach((row, a) => {
    for (let b = 0; b < place.length; b++) {
      const distance = place[b] - place[a];
      if (flow[a][b] < slope(a, b)) {
        row[b] = distance;
      } else if (Math.abs(a - b) === 1 && distance > (b - a) * most) {
        row[b] = Math.max(row[b], (b - a) * most);
      }
    }
  });
}

// The new place of each line, by its old place.
function placeLines(needs: Rule[]): number[] {
  const lines = [...new Set(needs.flatMap(([a, b]) => [a, b]))].sort((a, b) => a - b);
  const last = lines.length - 1;
  const least = lines.map((_, a) => lines.map((_, b) => (b === a + 1 ? 2 : -Infinity)));
  for (const [from, to, distance] of needs) {
    const [a, b] = [lines.indexOf(from), lines.indexOf(to)];
    least[a][b] = Math.max(least[a][b], distance);
  }
  const place = earliest(least);
  least[last][0] = -place[last];
  for (let most = place[last]; most > 1; most--) level(least, place, most);
  const result: number[] = [];
  earliest(least).forEach((at, i) => (result[lines[i]] = at));
  return result;
}

function shift(lean: number, spare: number): number {
  return lean < 0 ? 0 : lean > 0 ? spare : Math.floor(spare / 2);
}

// The longest head and the longest tail in a number's stack.
function stack(panels: Panel[], { left, right }: Panel): [number, number] {
  let [head, tail] = [0, 0];
  for (const { text, ...other } of panels) {
    if (text?.head && other.left === left && other.right === right) {
      head = Math.max(head, text.head);
      tail = Math.max(tail, text.rows[0].length - text.head);
    }
  }
  return [head, tail];
}

function draw(panels: Panel[]): string {
  const width = (panel: Panel, text: Text) =>
    text.head ? stack(panels, panel).reduce((a, b) => a + b) : text.rows[0].length;
  const down = placeLines(panels.map((p) => [p.top, p.bottom, (p.text?.rows.length ?? 0) + 1]));
  const across = placeLines(panels.map((p) => [p.left, p.right, p.text ? width(p, p.text) + 3 : 0]));
  const canvas = Array.from({ length: down.at(-1)! + 1 }, (): string[] => []);
  for (const panel of panels) {
    const [top, bottom] = [down[panel.top], down[panel.bottom]];
    const [left, right] = [across[panel.left], across[panel.right]];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const pair = y === top || y === bottom ? "-+" : " |";
        if (canvas[y][x] !== "+") canvas[y][x] = pair[x === left || x === right ? 1 : 0];
      }
    }
    if (!panel.text) continue;
    const { rows, leanDown, leanRight, head } = panel.text;
    const y = top + 1 + shift(leanDown, bottom - top - 1 - rows.length);
    const x = head
      ? right - 1 - stack(panels, panel)[1] - head
      : left + 2 + shift(leanRight, right - left - 3 - rows[0].length);
    rows.forEach((row, offset) => canvas[y + offset].splice(x, row.length, ...row));
  }
  return canvas.map((row) => row.join("")).join("\n");
}

function reformat(rows: string[]): string {
  const padded = ["", ...rows].map((row) => ` ${row}`.padEnd(STRIDE));
  const grid = [...padded.join("").padEnd(SIZE)];
  try {
    return draw(findPanels(grid, findCells(grid)));
  } catch (error) {
    if (error instanceof DrawingError) return error.message;
    throw error;
  }
}

const rows: string[] = [];
for (const line of readFileSync(0, "utf8").split("\n")) {
  if (line === ".") console.log(`${reformat(rows.splice(0))}\n.`);
  else rows.push(line);
}
