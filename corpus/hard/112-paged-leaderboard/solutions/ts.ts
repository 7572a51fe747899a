import { readFileSync } from "node:fs";

const [base, ...numbers] = readFileSync(0, "utf8").trim().split(/\s+/);
const [count, places, top, limit] = numbers.map(Number);
const players = Array.from({ length: count }, (_, index) => index + 1);

function sum<T>(items: T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

async function get(path: string) {
  const reply = await fetch(base + path);
  const body = ((await reply.text()).match(/\d+/g) ?? []).map(Number);
  return { status: reply.status, headers: reply.headers, body };
}

class Board {
  size: number;
  told = new Map<number, number>();
  after = 0;
  hidden = 0;
  caps = new Map<number, number>();

  constructor(size: number) {
    this.size = size;
    this.deduce();
  }

  /** Works out how many entries are hidden, and the most that each possible owner has. */
  deduce(): void {
    this.hidden = this.size - [...this.told.values()].filter((score) => score > 0).length;
    this.caps.clear();
    for (const player of players) {
      const cap = this.after ? this.score(this.after) - Number(player < this.after) : top;
      if (this.hidden > 0 && cap > 0 && !this.told.has(player)) this.caps.set(player, cap);
    }
  }

  score(player: number): number {
    return this.told.get(player) ?? 0;
  }

  low(player: number): number {
    return this.caps.has(player) && this.hidden === this.caps.size ? 1 : this.score(player);
  }

  high(player: number): number {
    return this.caps.get(player) ?? this.score(player);
  }
}

/** Whether some picture has player ahead of all the other rivals. */
function canLead(player: number, rivals: number[], boards: Board[]): boolean {
  const best = sum(boards, (board) => board.high(player));
  const room = players.map((other) => {
    if (other === player) return 0;
    if (!rivals.includes(other)) return boards.length;
    return best - sum(boards, (board) => board.score(other)) - Number(other > player);
  });
  if (room.some((points) => points < 0)) return false;
  // Every other hidden entry gives somebody at least a point. By the max-flow min-cut theorem,
  // they can be shared out unless some group of boards has more than the players can take.
  for (let mask = 1; mask < 1 << boards.length; mask++) {
    const group = boards.filter((_, index) => (mask >> index) & 1);
    const openings = (other: number) => group.filter((board) => board.caps.has(other)).length;
    const entries = sum(group, (board) => board.hidden) - openings(player);
    if (sum(players, (other) => Math.min(room[other - 1], openings(other))) < entries) return false;
  }
  return true;
}

/** Finds the holders of the leading settled places, and the contenders for the next. */
function settle(boards: Board[], banned: Set<number>) {
  const leaders: number[] = [];
  while (leaders.length < places) {
    const rivals = players.filter((player) => !banned.has(player) && !leaders.includes(player));
    const contenders = rivals.filter((player) => canLead(player, rivals, boards));
    if (contenders.length > 1) return { leaders, contenders };
    leaders.push(contenders[0]);
  }
  return { leaders, contenders: [] };
}

async function main(): Promise<void> {
  const boards = (await get("/sizes")).body.map((size) => new Board(size));
  const restsUntil = boards.map(() => 0);
  const banned = new Set<number>();
  let requests = 1;
  let { leaders, contenders } = settle(boards, banned);
  while (contenders.length > 0) {
    const [{ board, index }] = boards
      .map((board, index) => ({
        board,
        index,
        resting: Number(requests < restsUntil[index]),
        doubt: sum(contenders, (player) => board.high(player) - board.low(player)),
      }))
      .filter(({ doubt }) => doubt > 0)
      .sort((a, b) => a.resting - b.resting || b.doubt - a.doubt);
    const unsure = contenders.filter((player) => board.high(player) > board.low(player));
    const tail =
      unsure.length === 1
        ? `/${unsure[0]}`
        : `?after=${board.after}&limit=${Math.min(limit, unsure.length)}`;
    const { status, headers, body } = await get(`/boards/${index + 1}${tail}`);
    requests++;
    if (headers.has("Banned")) banned.add(Number(headers.get("Banned")));
    if (status === 503) {
      restsUntil[index] = requests + Number(headers.get("Retry-After"));
    } else if (status === 409) {
      boards[index] = new Board(body[0]);
    } else if (unsure.length === 1) {
      board.told.set(unsure[0], status === 200 ? body[0] : 0);
    } else {
      for (let at = 0; at < body.length; at += 2) {
        board.after = body[at];
        board.told.set(body[at], body[at + 1]);
      }
    }
    board.deduce();
    ({ leaders, contenders } = settle(boards, banned));
  }
  leaders.forEach((player, index) => {
    const low = sum(boards, (board) => board.low(player));
    const high = sum(boards, (board) => board.high(player));
    console.log(`${index + 1} ${player} ${low} ${high}`);
  });
  console.log(`requests ${requests}`);
}

main();
