import { readFileSync } from "node:fs";

async function fetchSum(url: string, a: number, b: number): Promise<number> {
  // fetch would also answer a data: URL.
  if (new URL(url).protocol !== "http:") throw new Error("unsupported scheme");
  const reply = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ a, b }),
    redirect: "manual",
    signal: AbortSignal.timeout(5000),
  });
  const body = await reply.text();
  if (reply.status !== 200) throw new Error("unexpected status");
  const sum = JSON.parse(body)?.sum;
  if (!Number.isInteger(sum)) throw new Error("no integer sum");
  return sum;
}

const [url, a, b] = readFileSync(0, "utf8").split("\n");
fetchSum(url, Number(a), Number(b))
  .catch(() => "error")
  .then((answer) => process.stdout.write(`${answer}\n`));
