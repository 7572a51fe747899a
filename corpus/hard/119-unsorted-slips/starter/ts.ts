import { readFileSync } from "node:fs";

function report(line: number | "end", text: string): void {
  console.log(`${line} ${text}`);
}

class Bin {
  readonly name: string;
  readonly cap: number;
  readonly caseSize: number;
  readonly low: number;
  readonly batch: number;
  level = 0;
  ordered = false;
  spilled = 0;
  short = 0;
  shipped = 0;

  constructor(name: string, numbers: number[]) {
    this.name = name;
    [this.cap, this.caseSize, this.low, this.batch] = numbers;
  }

  put(line: number, quantity: number): void {
    this.level += quantity;
    if (this.level > this.cap) {
      report(line, `spilled ${this.level - this.cap}`);
      this.spilled += this.level - this.cap;
      this.level = this.cap;
    }
  }

  reorder(line: number): void {
    if (this.level < this.low && !this.ordered) {
      this.ordered = true;
      report(line, "ordered");
    }
  }

  take(line: number, quantity: number): void {
    this.level -= quantity;
    if (this.level < 0) {
      report(line, `short ${-this.level}`);
      this.short -= this.level;
      this.level = 0;
    }
    this.reorder(line);
  }

  ship(line: number): void {
    const cases = Math.floor(this.level / this.caseSize);
    this.level %= this.caseSize;
    this.shipped += cases;
    report(line, `shipped ${cases}`);
    this.reorder(line);
  }

  arrive(line: number): void {
    if (this.ordered) {
      this.ordered = false;
      this.put(line, this.batch);
    } else {
      report(line, "unexpected");
    }
  }

  count(line: number, quantity: number): void {
    if (quantity > this.cap) {
      report(line, "rejected");
    } else if (quantity !== this.level) {
      report(line, `adjusted ${quantity - this.level}`);
      this.level = quantity;
    }
  }

  summary(): string {
    const order = this.ordered ? "open" : "none";
    return `${this.name} ${this.level} ${order} ${this.spilled} ${this.short} ${this.shipped}`;
  }
}

const bins = new Map<string, Bin>();
for (const [index, text] of readFileSync(0, "utf8").trimEnd().split("\n").entries()) {
  const line = index + 1;
  const [verb, name, ...words] = text.split(" ");
  const numbers = words.map(Number);
  const bin = bins.get(name);
  if (verb === "bin") {
    if (bin) report(line, "duplicate");
    else bins.set(name, new Bin(name, numbers));
  } else if (!bin) report(line, "unknown");
  else if (verb === "put") bin.put(line, numbers[0]);
  else if (verb === "take") bin.take(line, numbers[0]);
  else if (verb === "ship") bin.ship(line);
  else if (verb === "arrive") bin.arrive(line);
  else if (verb === "count") bin.count(line, numbers[0]);
  else if (verb === "show") report(line, bin.summary());
}
for (const bin of bins.values()) report("end", bin.summary());
