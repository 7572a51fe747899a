import { readFileSync } from "node:fs";

const [head, , ...phases] = readFileSync(0, "utf8").trim().split("\n");
const [count, top, margin, bar, seed] = head.split(" ").map(Number);

let state = seed;
function draw(n: number): number {
  state = (state * 48271) % 2147483647;
  return state % n;
}

// A Fenwick tree that sums, over past rounds, a factor times the players below a level.
class Tally {
  clock = 0;
  players = new Float64Array(top + 2);
  stamps = new Float64Array(top + 2);

  add(level: number, players: number) {
    for (let i = level + 1; i <= top + 1; i += i & -i) {
      this.players[i] += players;
      this.stamps[i] += players * this.clock;
    }
  }

  below(level: number): number {
    let sum = 0;
    for (let i = Math.min(level, top + 1); i > 0; i &= i - 1) {
      sum += this.players[i] * this.clock - this.stamps[i];
    }
    return sum;
  }
}

// Clubs that share a level hang from one root, whose side, level and counts are current.
// A level is a rating, or M minus a rating while the season is mirrored.
type Group = {
  side: number;
  level: number;
  players: number;
  active: number;
  offset: number;
  parent?: Group;
};
type Club = { group: Group; base: number; size: number; bars: number };

const leagues = [0, 1].map(() => ({
  roots: new Array<Group | undefined>(top + 1).fill(undefined),
  tallies: [new Tally(), new Tally(), new Tally()],
}));
let mirrored = false;

const turned = (rating: number) => (mirrored ? top - rating : rating);
const activeOf = (club: Club) => (club.bars > 0 ? 0 : club.size);

// With A opponents below a player's ties, B not above them and T in all, a round pays
// 2A + B, or 3T - A - 2B if mirrored.
function play() {
  const factors = mirrored ? [-1, -2, 3] : [2, 1, 0];
  for (const league of leagues) league.tallies.forEach((tally, i) => (tally.clock += factors[i]));
}

// The points of one player who had stayed at this root's place since the start.
function earned({ side, level }: Group): number {
  const [low, high, total] = leagues[1 - side].tallies;
  return low.below(level - margin) + high.below(level + margin + 1) + total.below(top + 1);
}

function enrol(root: Group, players: number, active: number) {
  root.players += players;
  root.active += active;
  for (const tally of leagues[root.side].tallies) tally.add(root.level, active);
}

function rootAt(side: number, level: number): Group {
  return (leagues[side].roots[level] ??= { side, level, players: 0, active: 0, offset: 0 });
}

// Moves a club up to its root, halving the path, and returns that root.
function locate(club: Club): Group {
  while (club.group.parent) {
    const group = club.group;
    const up = club.group.parent;
    group.offset += up.offset;
    group.parent = up.parent ?? up;
    club.base += activeOf(club) * group.offset;
    club.group = group.parent;
  }
  return club.group;
}

function leave(club: Club): Group {
  const root = locate(club);
  club.base += activeOf(club) * earned(root);
  enrol(root, -club.size, -activeOf(club));
  return root;
}

function join(club: Club, root: Group) {
  club.group = root;
  club.base -= activeOf(club) * earned(root);
  enrol(root, club.size, activeOf(club));
}

// The highest rating in use up to `limit`, or 0.
function highest(side: number, limit: number): number {
  const roots = leagues[side].roots;
  let rating = limit;
  while (rating > 0 && roots[turned(rating)] === undefined) rating--;
  return rating;
}

function cap(side: number, cut: number) {
  let rating = highest(side, top);
  while (cut > 0 && rating > 0) {
    const old = rootAt(side, turned(rating));
    const { players, active } = old;
    let drop = rating - highest(side, rating - 1);
    if (players * drop > cut) drop = Math.ceil(cut / players);
    cut -= players * drop;
    rating -= drop;
    old.parent = rootAt(side, turned(rating));
    old.offset = earned(old) - earned(old.parent);
    leagues[side].roots[old.level] = undefined;
    enrol(old, -players, -active);
    enrol(old.parent, players, active);
  }
}

function strength(side: number): number {
  const roots = leagues[side].roots;
  return roots.reduce((sum, root, level) => sum + (root?.players ?? 0) * turned(level), 0);
}

const clubs: Club[] = [];
for (let i = 0; i < count; i++) {
  const group = rootAt(i % 2, draw(top + 1));
  clubs.push({ group, base: 0, size: draw(10), bars: 0 });
  join(clubs[i], group);
}

const EVENTS = ["rate", "resize", "transfer", "cap", "mirror", "audit"];
const releases = new Map<number, Club>();
let today = 0;
let checksum = 0;
for (const phase of phases) {
  const [days, price, ...weights] = phase.split(" ").map(Number);
  const events = EVENTS.flatMap((event, i) => new Array<string>(weights[i]).fill(event));
  for (const end = today + days; today < end; today++) {
    const event = events[draw(events.length)];
    const club = clubs[draw(count)];
    const value = draw(top + 1);
    let root = locate(club);
    if (event === "cap") {
      cap(root.side, value * price);
    } else if (event === "mirror") {
      mirrored = !mirrored;
    } else if (event === "audit") {
      checksum = (checksum * 31 + club.base + activeOf(club) * earned(root)) % 65521;
    } else {
      leave(club);
      if (event === "rate") {
        root = rootAt(root.side, turned(value));
      } else if (event === "resize") {
        club.size = value % 10;
      } else {
        root = rootAt(1 - root.side, root.level);
        club.bars++;
        releases.set(today + bar, club);
      }
      join(club, root);
    }
    const released = releases.get(today);
    if (released) {
      root = leave(released);
      released.bars--;
      join(released, root);
    }
    play();
  }
  console.log(`${checksum} ${strength(0)} ${strength(1)}`);
}
