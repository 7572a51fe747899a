// Tests reply.ok, which holds for every 2xx status.
import { readFileSync } from "node:fs";

async function main(): Promise<string> {
  const [url, name] = readFileSync(0, "utf8").split("\n").map((line) => line.trimEnd());
  if (!url.startsWith("http://")) return "error";
  const reply = await fetch(url, { signal: AbortSignal.timeout(5000) });
  await reply.arrayBuffer();
  return reply.ok ? (reply.headers.get(name) ?? "error") : "error";
}

main().then(console.log, () => console.log("error"));
