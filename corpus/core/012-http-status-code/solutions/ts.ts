import { readFileSync } from "node:fs";

async function fetchStatus(url: string): Promise<number> {
  // fetch would also answer a data: URL.
  if (new URL(url).protocol !== "http:") throw new Error("unsupported scheme");
  const reply = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(5000) });
  // An unread body can keep the connection, and so the process, alive.
  await reply.arrayBuffer();
  return reply.status;
}

fetchStatus(readFileSync(0, "utf8").trimEnd())
  .catch(() => "error")
  .then((answer) => process.stdout.write(`${answer}\n`));
