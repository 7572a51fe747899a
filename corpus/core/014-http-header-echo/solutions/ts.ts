import { readFileSync } from "node:fs";

async function fetchHeader(url: string, name: string): Promise<string | null> {
  // fetch would also answer a data: URL.
  if (new URL(url).protocol !== "http:") return null;
  const reply = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(5000) });
  // An unread body can keep the connection, and so the process, alive.
  await reply.arrayBuffer();
  return reply.status === 200 ? reply.headers.get(name) : null;
}

const [url, name] = readFileSync(0, "utf8").split("\n");
fetchHeader(url.trimEnd(), name.trimEnd())
  .catch(() => null)
  .then((value) => process.stdout.write(`${value ?? "error"}\n`));
