import http.client
import sys
from collections import Counter
from urllib.parse import urlsplit


def apply(files, target, method, operand):
    if method == "DELETE":
        del files[target]
    elif method == "PUT":
        files[target] = operand
    elif method == "COPY":
        files[target] = files[operand]
    else:
        files[target] = files.pop(operand)


def unseated(options, room):
    """How many names are left over when as many as possible get one of their two seats."""
    sitters = {}

    def seat(name, seen):
        for place in options[name]:
            if place in seen:
                continue
            seen.add(place)
            here = sitters.setdefault(place, [])
            if len(here) < room.get(place, 0):
                here.append(name)
                return True
            for index, other in enumerate(here):
                if seat(other, seen):
                    here[index] = name
                    return True
        return False

    return sum(not seat(name, set()) for name in options)


class Sync:
    def __init__(self, url, manifest):
        self.base = urlsplit(url)
        self.manifest = manifest
        self.files = {}
        self.revisions = {}
        self.locked = set()
        self.requests = 0
        self.writes = 0

    def send(self, method, tail, headers=None, body=None):
        connection = http.client.HTTPConnection(self.base.netloc)
        connection.request(method, f"{self.base.path}/files{tail}", body, headers or {})
        reply = connection.getresponse()
        text = reply.read().decode()
        connection.close()
        self.requests += 1
        return reply.status, reply.headers, text

    def read_report(self, text):
        for line in text.splitlines():
            name, content, *revision = line.split()
            if content == "-":
                self.files.pop(name, None)
            else:
                self.files[name] = content
                self.revisions[name] = revision[0]

    def list_files(self):
        tail = ""
        while True:
            _, headers, text = self.send("GET", tail)
            self.read_report(text)
            if "Next" not in headers:
                return
            tail = f"?cursor={headers['Next']}"

    def cost(self, files):
        """The PUTs and the writes of a best plan from files."""
        wrong = {
            name: content
            for name, content in self.manifest.items()
            if name not in self.locked and files.get(name) != content
        }
        wanted = Counter(wrong.values())
        held = Counter(files.values())
        # A file that must go needs no write of its own if it moves out to a name that wants its
        # content, or if another such file moves in on top of it, or an upload does.
        options = {
            name: (("out", content), ("in", self.manifest.get(name)))
            for name, content in files.items()
            if name not in self.locked and content != self.manifest.get(name)
        }
        movable = Counter(files[name] for name in options)
        room = {}
        for content, count in wanted.items():
            room["out", content] = count
            room["in", content] = movable[content] if content in held else 1
        stuck = unseated(options, room)
        # A ring needs one extra write, unless one of its contents is also held or wanted elsewhere.
        links = {
            files[name]: content
            for name, content in wrong.items()
            if name in files and held[content] == 1 and wanted[content] == 1
        }
        rings = ringed = 0
        while links:
            before = len(links)
            start, content = links.popitem()
            while content in links:
                content = links.pop(content)
            if content == start:
                rings += 1
                ringed += before - len(links)
        puts = sum(content not in held for content in wanted)
        if rings and ringed == len(wrong) and not stuck:
            # Nowhere to park: clear a name that a copy can restore, or else give up one file.
            if any(held[c] > 1 for name, c in files.items() if name not in self.locked):
                return 0, len(wrong) + rings + 1
            return 1, len(wrong) + rings - 1
        # Parking a ring's file on a stuck file also gets rid of that one.
        return puts, len(wrong) + max(rings, stuck)

    def candidates(self, best):
        """The allowed writes in order, less those that plainly begin no plan of cost best."""
        lacking = {
            content
            for name, content in self.manifest.items()
            if name not in self.locked and self.files.get(name) != content
        }
        # Files that no name wants, at names outside the manifest, are all alike as sources.
        strays = sorted(self.files.keys() - self.manifest.keys() - self.locked)
        junk = [name for name in strays if self.files[name] not in self.manifest.values()]
        sources = sorted(self.files.keys() - junk[1:])
        for target in sorted({*self.manifest, *self.files} - self.locked):
            if target not in self.files:
                yield from ((target, "COPY", s) for s in sources if self.files[s] in lacking)
            elif self.cost({**self.files, target: "?"}) > best:
                # Any write would destroy this file, and the plan needs it.
                continue
            else:
                yield target, "DELETE", ""
            for source in sources:
                if source != target and source not in self.locked:
                    yield target, "MOVE", source
            if target in self.manifest:
                yield target, "PUT", self.manifest[target]

    def choose(self):
        puts, writes = self.cost(self.files)
        for target, method, operand in self.candidates((puts, writes)):
            files = dict(self.files)
            apply(files, target, method, operand)
            if self.cost(files) == (puts - (method == "PUT"), writes - 1):
                return target, method, operand
        return None

    def write(self, target, method, operand):
        before = f'"{self.revisions[target]}"' if target in self.files else None
        headers = {"If-Match": before} if before else {"If-None-Match": "*"}
        if method in ("COPY", "MOVE"):
            headers["Source"] = operand
        body = operand if method == "PUT" else None
        status, headers, text = self.send(method, f"/{target}", headers, body)
        done = status == 200
        if status == 504:
            _, headers, _ = self.send("GET", f"/{target}")
            done = headers.get("ETag") != before
        elif status == 412:
            self.read_report(text)
        elif status == 423:
            self.locked.add(text.strip())
        elif status == 413:
            self.manifest = {n: c for n, c in self.manifest.items() if c != operand}
        if done:
            self.writes += 1
            apply(self.files, target, method, operand)
            if method == "MOVE":
                self.revisions[target] = self.revisions[operand]
            elif method != "DELETE":
                self.revisions[target] = headers["ETag"].strip('"')


def main():
    url, _, *entries = sys.stdin.read().split()
    sync = Sync(url, dict(zip(entries[::2], entries[1::2])))
    sync.list_files()
    while write := sync.choose():
        sync.write(*write)
    for name, content in sorted(sync.files.items()):
        print(name, content, sync.revisions[name])
    print("requests", sync.requests, "writes", sync.writes)


main()
