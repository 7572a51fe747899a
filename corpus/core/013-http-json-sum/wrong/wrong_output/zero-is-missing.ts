// Tests the sum for truth, so 0 counts as absent.
import { readFileSync } from "node:fs";

async function main(): Promise<string> {
  const [url, a, b] = readFileSync(0, "utf8").split("\n");
  if (!url.startsWith("http://")) return "error";
  const reply = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ a: Number(a), b: Number(b) }),
    signal: AbortSignal.timeout(5000),
  });
  const { sum } = await reply.json();
  return reply.status === 200 && sum && Number.isInteger(sum) ? String(sum) : "error";
}

main().then(console.log, () => console.log("error"));
