import { readFileSync } from "node:fs";

const [ECHO, RAMP, COPY, LITERAL] = [0, 1, 2, 3];
// Whether a spare nibble is held, and if so whether its byte was taken before or after the byte of
// opcodes at the same end, or at the other end. That decides what counts first when tapes are compared.
const [NO_SPARE, SPARE_FIRST, SPARE_SECOND, SPARE_ACROSS] = [0, 1, 2, 3];
// Slots 0 to 3 are the opcodes of a byte from the front, and 4 to 7 those of one from the back.
const SLOTS = 8;
// Samples follow this many zeros, which stand for the places before the first.
const PAD = 16;

// A way to finish a tape: what it owes to the bytes already taken, and its middle in hex.
type Plan = { opcodes: number; nibble: number; middle: string };
type State = { at: number; slot: number; spare: number; distance: number };

const hex = (byte: number) => byte.toString(16).padStart(2, "0");

// The sample that an echo produces, or a ramp if the distance is 0.
function predict(samples: number[], at: number, distance: number): number {
  return distance ? samples[at - distance] : (2 * samples[at - 1] - samples[at - 2]) & 255;
}

function play(tape: Uint8Array): number[] | string {
  const end = PAD + tape[0];
  const samples: number[] = new Array(PAD).fill(0);
  let taken = 1;
  const rest = [...tape.subarray(1)];
  const take = () => {
    taken++;
    return rest.pop() ?? 0;
  };
  let [control, spare, distance] = [0, -1, 1];
  for (let slot = 0; samples.length < end && taken <= tape.length; slot = (slot + 1) % 4) {
    if (slot === 0) {
      rest.reverse();
      control = take();
    }
    const opcode = (control >> (2 * slot)) & 3;
    let count = 0;
    if (opcode === LITERAL) {
      samples.push(take());
    } else if (opcode === COPY) {
      const byte = take();
      [distance, count] = [(byte >> 4) + 1, (byte & 15) + 2];
    } else if (spare >= 0) {
      [count, spare] = [spare, -1];
    } else {
      const byte = take();
      [count, spare] = [byte >> 4, byte & 15];
    }
    if (opcode === RAMP) count ||= 16;
    while (count-- > 0) {
      samples.push(predict(samples, samples.length, opcode === RAMP ? 0 : distance));
    }
  }
  if (taken === tape.length) return samples.slice(0, end);
  return taken > tape.length ? "short" : "long";
}

// The largest count that is right for echoes or a ramp.
function reach(samples: number[], at: number, distance: number): number {
  for (let i = at; i < Math.min(at + 17, samples.length); i++) {
    if (samples[i] !== predict(samples, i, distance)) return i - at;
  }
  return 17;
}

function inTapeOrder(plan: Plan, { slot, spare }: State): string {
  const [opcodes, nibble] = [hex(plan.opcodes), hex(plan.nibble)];
  let parts = [opcodes, nibble, plan.middle];
  if (spare === SPARE_FIRST) parts = [nibble, opcodes, plan.middle];
  if (spare === SPARE_ACROSS) parts = [opcodes, plan.middle, nibble];
  return (slot < 4 ? parts : parts.reverse()).join("");
}

function isLess(a: Plan, b: Plan, state: State): boolean {
  if (a.middle.length !== b.middle.length) return a.middle.length < b.middle.length;
  return inTapeOrder(a, state) < inTapeOrder(b, state);
}

function canonical(samples: number[]): string {
  const best: Plan[] = new Array(samples.length * 512);
  const index = (s: State) => ((s.at * SLOTS + s.slot) * 4 + s.spare) * 16 + s.distance - 1;
  const lookUp = (s: State): Plan =>
    s.at < samples.length ? best[index(s)] : { opcodes: 0, nibble: 0, middle: "" };

  function offer(state: State, opcode: number, operand: number, count: number): void {
    const next = { ...state, at: state.at + count, slot: (state.slot + 1) % SLOTS };
    if (opcode === COPY) next.distance = (operand >> 4) + 1;
    if (opcode < COPY) next.spare = state.spare === NO_SPARE ? SPARE_SECOND : NO_SPARE;
    if (next.slot % 4 === 0 && next.spare !== NO_SPARE) {
      next.spare = next.spare === SPARE_ACROSS ? SPARE_FIRST : SPARE_ACROSS;
    }
    let { opcodes, nibble, middle } = lookUp(next);
    const wrap = (byte: number) => (state.slot < 4 ? hex(byte) + middle : middle + hex(byte));
    opcodes |= opcode << (2 * (state.slot % 4));
    if (opcode >= COPY) middle = wrap(operand);
    else if (state.spare === NO_SPARE) [middle, nibble] = [wrap(operand * 16 + nibble), 0];
    else nibble = operand;
    if (state.slot % 4 === 0) [middle, opcodes] = [wrap(opcodes), 0];
    const [plan, known] = [{ opcodes, nibble, middle }, lookUp(state)];
    if (!known || isLess(plan, known, state)) best[index(state)] = plan;
  }

  for (let at = samples.length - 1; at >= PAD; at--) {
    const reaches = Array.from({ length: 17 }, (_, distance) => reach(samples, at, distance));
    const states: State[] = [];
    for (let slot = 0; slot < SLOTS; slot++) {
      for (let spare = 0; spare < 4; spare++) {
        const first = { at, slot, spare, distance: 1 };
        for (let d = 1; d <= 16; d++) {
          for (let n = 2; n <= reaches[d]; n++) offer(first, COPY, 16 * (d - 1) + n - 2, n);
        }
        // A copy sets the distance, so the best copy is the same for all of them.
        best.fill(lookUp(first), index(first), index(first) + 16);
        for (let distance = 1; distance <= 16; distance++) states.push({ ...first, distance });
      }
    }
    for (const state of states) {
      offer(state, LITERAL, samples[at], 1);
      for (let n = 1; n <= Math.min(reaches[state.distance], 15); n++) offer(state, ECHO, n, n);
      for (let n = 1; n <= Math.min(reaches[0], 16); n++) offer(state, RAMP, n % 16, n);
    }
    // An echo of nothing can be free and make the tape smaller. Two of them waste a byte, so one
    // pass is enough.
    for (const state of states) offer(state, ECHO, 0, 0);
  }
  const start = { at: PAD, slot: 0, spare: NO_SPARE, distance: 1 };
  return hex(samples.length - PAD) + lookUp(start).middle;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const samples = play(Buffer.from(line, "hex"));
  console.log(typeof samples === "string" ? samples : canonical(samples));
}
