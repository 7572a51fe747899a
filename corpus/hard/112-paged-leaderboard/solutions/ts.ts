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
  par: number;
  told = new Map<number, number>();
  after = 0;
  hidden = 0;
  caps = new Map<number, number>();

  constructor(size: number, par: number) {
    this.size = size;
    this.par = par;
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

  /** The player's score as the replies tell it, or else par. */
  score(player: number): number {
    return this.told.get(player) || this.par;
  }

  /** The player's lowest score, whatever the size demands. */
  least(player: number): number {
    return this.caps.has(player) ? Math.min(1, this.par) : this.score(player);
  }

  /**
   * The player's best score with an entry and without. The others' hidden entries may as well score
   * 1, which leaves them some burdens of equal cost: the entries if par is 0, else the absences.
   */
  choices(player: number): { score: number; burdens: number }[] {
    const others = this.caps.size - Number(this.caps.has(player));
    const choice = (score: number, left: number) =>
      left > others ? [] : [{ score, burdens: this.par > 0 ? others - left : left }];
    const cap = this.caps.get(player);
    return [...(cap ? choice(cap, this.hidden - 1) : []), ...choice(this.score(player), this.hidden)];
  }

  low(player: number): number {
    return this.caps.has(player) && this.hidden === this.caps.size ? 1 : this.least(player);
  }

  high(player: number): number {
    return Math.max(...this.choices(player).map(({ score }) => score));
  }
}

function product<T>(lists: T[][]): T[][] {
  return lists.reduce<T[][]>((all, list) => all.flatMap((a) => list.map((b) => [...a, b])), [[]]);
}

const dot = (a: number[], b: number[]) => a.reduce((total, x, index) => total + x * b[index], 0);

/** Whether some picture has player ahead of all the other rivals. */
function canLead(player: number, rivals: number[], boards: Board[]): boolean {
  const costs = boards.map((board) => Math.abs(board.par - 1));
  const others = players.filter((other) => other !== player);
  const floors = others.map((other) => {
    if (!rivals.includes(other)) return -Infinity;
    return sum(boards, (board) => board.least(other)) + Number(other > player);
  });
  const all = product(boards.map(() => [0, 1]));
  return product(boards.map((board) => board.choices(player))).some((choice) => {
    const best = sum(choice, ({ score }) => score);
    if (floors.some((floor) => floor > best)) return false;
    const loads = others.map((other, index) => {
      const closed = boards.map((board) => Number(!board.caps.has(other)));
      return all.filter((load) => !dot(load, closed) && dot(load, costs) <= best - floors[index]);
    });
    // The burdens can be shared out unless they outweigh what the players can bear. A player may
    // have room for one dear burden or two cheap ones, so weights of 0 and 1 are not enough.
    const burdens = choice.map(({ burdens }) => burdens);
    return product(boards.map(() => [0, 1, 2])).every((weights) => {
      const most = sum(loads, (own) => Math.max(...own.map((load) => dot(load, weights))));
      return dot(burdens, weights) <= most;
    });
  });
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
  const sizes = (await get("/sizes")).body;
  const boards = sizes.flatMap((size, at) => (at % 2 ? [] : [new Board(size, sizes[at + 1])]));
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
      boards[index] = new Board(body[0], board.par);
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
