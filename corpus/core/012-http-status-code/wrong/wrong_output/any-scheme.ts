// Leaves the scheme to fetch, which answers a data: URL with 200.
import { readFileSync } from "node:fs";

async function main(): Promise<string> {
  const url = readFileSync(0, "utf8").trim();
  const reply = await fetch(url, { signal: AbortSignal.timeout(5000) });
  await reply.arrayBuffer();
  return String(reply.status);
}

main().then(console.log, () => console.log("error"));
