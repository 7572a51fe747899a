// Bun's fetch and node:http both drop a header whose value is empty, so this speaks HTTP itself.
import { readFileSync } from "node:fs";
import { connect } from "node:net";

async function fetchHeader(address: string, name: string): Promise<string | undefined> {
  const url = new URL(address);
  if (url.protocol !== "http:") return undefined;
  const socket = connect(Number(url.port || 80), url.hostname);
  socket.setTimeout(5000, () => socket.destroy(new Error("timed out")));
  socket.write(`GET ${url.pathname}${url.search} HTTP/1.0\r\nHost: ${url.host}\r\n\r\n`);
  let reply = "";
  for await (const chunk of socket) reply += chunk.toString("latin1");

  const end = reply.indexOf("\r\n\r\n");
  const [status, ...headers] = reply.slice(0, end).split("\r\n");
  if (end < 0 || !/^HTTP\/1\.[01] 200( |$)/.test(status)) return undefined;
  const prefix = `${name.toLowerCase()}:`;
  const header = headers.find((line) => line.toLowerCase().startsWith(prefix));
  return header?.slice(prefix.length).trim();
}

const [url, name] = readFileSync(0, "utf8").split("\n");
fetchHeader(url.trimEnd(), name.trimEnd())
  .catch(() => undefined)
  .then((value) => process.stdout.write(`${value ?? "error"}\n`));
