import random
from collections import Counter
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from langtax.corpus.fixture import Reply, Request

PORT = 18113

FORTY = [first + second for first in "abcde" for second in "abcdefgh"]


def holding(names, contents):
    return " ".join(f"{name}={content}" for name, content in zip(names, contents, strict=False))


# Stores by name: the files at first, then the replies to the first writes. Other names are seeds.
SCRIPTED = {
    "demo": ("app=old lib=core logo=png", "412 app=fork"),
    "shift": ("left=two right=junk",),
    "swap": ("a=y b=x",),
    "three-swaps": ("a=q b=p c=s d=r e=u f=t g=w",),
    "twins": ("a=w b=w c=q d=p e=s f=r",),
    "locked-twin": ("a=w b=w", "423 a", "412 m=y n=x"),
    "locked-twins": ("a=w b=w", "423 a", "423 b", "412 m=y n=x"),
    "locked": ("keep=old", "423 keep", "504 done"),
    "empty": ("",),
    "one-stray": ("a=y b=x z=junk",),
    "stray-first": ("a=junk m=y n=x",),
    "two-strays": ("a=junk b=junk c=q d=p e=s f=r g=u h=t",),
    "twin-strays": ("a=w b=w m=y n=x",),
    "spare-useful": ("a=w m=y n=x",),
    "second-holder": ("a=x b=y c=x z=w",),
    "stray-holder": ("a=y b=x c=x",),
    "outside-reader": ("a=y b=x c=junk",),
    "locked-source": ("a=x", "423 a", "412 m=y n=x"),
    "locked-stray": ("a=x", "423 a"),
    "lost-move": ("a=x b=y", "504 done", "504 lost", "504 done"),
    "refused": ("a=x m=z n=y", "413"),
    "settled-source": ("a=x b=junk",),
    "ring-and-stuck": ("a=y b=x c=junk d=w",),
    "rings-and-stuck": ("a=q b=p c=junk d=w e=s f=r g=old",),
    "one-file-two-wants": ("a=y b=junk c=x d=y",),
    "make-way": ("a=x b=junk c=y d=x e=z",),
    "two-uploads": ("a=x b=junk c=old",),
    "last-copy-gone": ("a=y b=x z=junk", "200", "412 a=w z=-"),
    "forty": (
        holding(FORTY, [*FORTY[1:], "junk"]),
        "412 eh=old",
        "412 " + holding(FORTY, FORTY[:24] + ["-"] * 14),
    ),
}


def case(store, manifest):
    entries = [entry.replace("=", " ") for entry in manifest.split()]
    return "".join(
        f"{row}\n" for row in [f"http://127.0.0.1:{PORT}/{store}", len(entries), *entries]
    )


def word(rng):
    return "".join(rng.choices("abmtuz", k=rng.choice([1, 1, 2, 2, 3, 6])))


def words(rng, count, taken=()):
    found = []
    while len(found) < count:
        new = word(rng)
        if new not in found and new not in taken:
            found.append(new)
    return found


def random_case(rng, count):
    contents = words(rng, count)
    repeats = rng.choice([0, 0.2, 0.4, 0.6])
    for index in range(count):
        if rng.random() < repeats:
            contents[index] = rng.choice(contents)
    entries = zip(words(rng, count), contents, strict=True)
    return case(rng.randrange(10**9), " ".join(f"{name}={content}" for name, content in entries))


EXAMPLES = [
    (
        case("demo", "app=new base=core logo=png"),
        "app new 11\nbase core 4\nlogo png 7\nrequests 5 writes 2\n",
    ),
    (
        case("shift", "left=one right=two spare=two"),
        "left one 6\nright two 3\nspare two 8\nrequests 4 writes 3\n",
    ),
    (case("locked", "keep=new more=text"), "keep old 2\nmore text 3\nrequests 4 writes 1\n"),
]

EDGES = {
    "nothing to do": case("empty", ""),
    "one upload for three names": case("empty", "c=x a=x b=x"),
    "empty manifest": case("two-strays", ""),
    "a ring parks on a stray": case("one-stray", "a=x b=y"),
    "the stray sorts before the ring": case("stray-first", "m=x n=y"),
    "three rings and two strays": case("two-strays", "c=p d=q e=r f=s g=t h=u"),
    "one twin stray is useful": case("twin-strays", "m=x n=y z=w"),
    "a stray and an upload": case("stray-first", "m=y n=x z=new"),
    "a stray moves onto a wrong name": case("one-stray", "a=new b=x"),
    "the last free name must wait for the ring": case("spare-useful", "b=w m=x n=y"),
    "an upload waits for the ring": case("three-swaps", "a=p b=q c=r d=s e=t f=u g=new"),
    "a ring and nowhere to park": case("swap", "a=x b=y"),
    "one upload opens three rings": case("three-swaps", "a=p b=q c=r d=s e=t f=u g=w"),
    "rings of three and nowhere to park": case("three-swaps", "a=s b=q c=p d=u e=t f=r g=w"),
    "a twin makes room for two rings": case("twins", "a=w b=w c=p d=q e=r f=s"),
    "the twin of a locked name makes room": case("locked-twin", "b=w m=x n=y"),
    "locked twins make no room": case("locked-twins", "m=x n=y"),
    "the second holder must wait": case("second-holder", "a=w b=x c=y z=w"),
    "a stray opens the ring": case("stray-holder", "a=x b=y"),
    "a name outside opens the ring": case("outside-reader", "a=x b=y c=x"),
    "a locked name opens the ring": case("locked-source", "m=x n=y"),
    "a locked stray is copied": case("locked-stray", "b=x"),
    "timeouts on moves": case("lost-move", "b=x c=y"),
    "a refused upload leaves a stray": case("refused", "a=big m=y n=z"),
    "a copy needs a vacant name": case("settled-source", "a=x b=x"),
    "a ring parks on a name that needs clearing": case("ring-and-stuck", "a=x b=y c=w d=w"),
    "two rings clear two names": case("rings-and-stuck", "a=p b=q c=w d=w e=r f=s g=w"),
    "one file and two names that want it": case("one-file-two-wants", "a=x b=x d=y e=y"),
    "a file gives up its move to another": case("make-way", "a=y b=y c=z e=z f=x"),
    "the upload goes where no move can": case("two-uploads", "a=new b=new d=x"),
    "the parked file is lost": case("last-copy-gone", "a=x b=y"),
    "forty names and a late first write": case("forty", holding(FORTY, FORTY[:24])),
}


def generate(rng):
    for _ in range(17):
        yield random_case(rng, rng.randint(5, 13))
    yield random_case(rng, 24)


def lines(rows):
    return "".join(f"{row}\n" for row in rows).encode()


class Write(NamedTuple):
    """Tuples sort in the order of rule 18. The operand is the source, or a PUT's content."""

    target: str
    method: str
    operand: str = ""


def after(files, write):
    """The contents by name, once write is carried out."""
    files = dict(files)
    if write.method == "DELETE":
        del files[write.target]
    else:
        files[write.target] = write.operand if write.method == "PUT" else files[write.operand]
    if write.method == "MOVE":
        del files[write.operand]
    return files


def allowed(files, manifest, locked):
    for target in sorted({*manifest, *files} - locked):
        sources = sorted(files.keys() - {target})
        if target in files:
            yield Write(target, "DELETE")
        else:
            yield from (Write(target, "COPY", source) for source in sources)
        yield from (Write(target, "MOVE", source) for source in sources if source not in locked)
        yield from (Write(target, "PUT", content) for content in sorted(set(manifest.values())))


def stuck(files, manifest, locked, wrong):
    """Match the files that must go with the ends of the moves and uploads that remove them."""
    going = [n for n, c in files.items() if n not in locked and manifest.get(n) != c]
    targets, sources, taken = {}, {}, {}
    for name, content in wrong.items():
        targets.setdefault(content, []).append(("onto", name))
    for content in targets.keys() - files.values():
        sources[content] = [("upload", content)]
    for name in going:
        sources.setdefault(files[name], []).append(("from", name))

    def match(name, seen):
        for end in targets.get(files[name], []) + sources.get(wrong.get(name), []):
            if end not in seen:
                seen.add(end)
                if end not in taken or match(taken[end], seen):
                    taken[end] = name
                    return True
        return False

    return sum(not match(name, set()) for name in going)


def cost(files, manifest, locked):
    """The PUTs and the writes of a best plan. notes.md gives the reasons."""
    wrong = {n: c for n, c in manifest.items() if n not in locked and files.get(n) != c}
    wanted, held = Counter(wrong.values()), Counter(files.values())
    # A ring is what remains of the one-to-one replacements when all loose ends are cut off.
    links = {
        files[n]: c
        for n, c in wrong.items()
        if n in files and held[files[n]] == wanted[files[n]] == 1
    }
    while loose := [old for old, new in links.items() if new not in links]:
        for old in loose:
            del links[old]
    rings, only_rings = 0, len(links) == len(wrong)
    while links:
        rings += 1
        content = next(iter(links))
        while content in links:
            content = links.pop(content)
    extra = max(rings, stuck(files, manifest, locked, wrong))
    if rings and only_rings and files.keys() <= manifest.keys() | locked:
        if any(held[files[name]] > 1 for name in files.keys() - locked):
            return 0, len(wrong) + rings + 1
        return 1, len(wrong) + rings - 1
    return len(wanted.keys() - held.keys()), len(wrong) + extra


def choose(files, manifest, locked):
    puts, writes = cost(files, manifest, locked)
    for write in allowed(files, manifest, locked) if writes else ():
        if write.method == "PUT" and write.operand in files.values():
            continue
        left = (puts - (write.method == "PUT"), writes - 1)
        if cost(after(files, write), manifest, locked) == left:
            return write
    assert not writes
    return None


class Server:
    def __init__(self, store, manifest):
        self.rng = rng = random.Random(store)
        self.counter = 0 if store in SCRIPTED else rng.choice([0, 90, 999_000])
        self.files, self.revisions = {}, {}
        self.strays = words(rng, 14 if len(manifest) > 13 else rng.choice([0, 1, 3, 5]), manifest)
        self.names = [*manifest, *self.strays]
        self.contents = [*manifest.values(), "junk", "junk", "old"]
        if store in SCRIPTED:
            start, *self.script = SCRIPTED[store]
            for entry in start.split():
                self.set(*entry.split("="))
        else:
            self.scramble(manifest)
            mishaps = ["412", "412", "412", "423", "413", "504 done", "504 done", "504 lost"]
            self.script = [rng.choice(mishaps) if rng.random() < 0.3 else "200" for _ in range(16)]

    def set(self, name, content):
        """Change a name as another person would, and return the line that reports it."""
        if content == "-":
            self.files.pop(name, None)
            return f"{name} -"
        self.counter += self.rng.randint(1, 3)
        self.files[name], self.revisions[name] = content, self.counter
        return f"{name} {content} {self.counter}"

    def scramble(self, manifest):
        """Start from short rotations of the manifest, then spoil some and add strays."""
        rng = self.rng
        names = rng.sample(list(manifest), len(manifest))
        while names:
            size = rng.choice([1, 2, 2, 2, 3, 4])
            ring, names = names[:size], names[size:]
            for name, other in zip(ring, ring[1:] + ring[:1], strict=True):
                spoilt = rng.random() < 0.25
                self.set(
                    name, rng.choice([*self.contents, "-", "-"]) if spoilt else manifest[other]
                )
        for name in self.strays:
            if rng.random() < 0.35:
                self.set(name, rng.choice(self.contents) if rng.random() < 0.5 else "junk")

    def listing(self):
        """Pages of lines, in which a later line may correct an earlier one."""
        rng = self.rng
        rows = [f"{name} {content} {self.revisions[name]}" for name, content in self.files.items()]
        rng.shuffle(rows)
        if len(rows) > 3:
            for name in rng.sample(self.names, rng.randint(0, min(2, len(self.names)))):
                rows.append(self.set(name, self.files.get(name, "-")))
                rows.insert(0, f"{name} old {self.counter + 1}")
                self.counter += 1
        cuts = sorted(rng.randint(0, len(rows)) for _ in range(min(len(rows) // 3, 3)))
        return [rows[a:b] for a, b in zip([0, *cuts], [*cuts, len(rows)], strict=True)]

    def meddle(self, target, locked):
        rng = self.rng
        rows = [self.set(target, rng.choice([self.files.get(target, "old"), *self.contents]))]
        free = [name for name in self.names if name not in locked]
        held = [name for name in free if name in self.files]
        if len(held) > 1 and rng.random() < 0.6:
            a, b = rng.sample(held, 2)
            first, second = self.files[a], self.files[b]
            rows += [self.set(a, second), self.set(b, first)]
        if rng.random() < 0.5:
            rows.append(self.set(rng.choice(free), rng.choice(["-", rng.choice(self.contents)])))
        return rows

    def carry_out(self, write):
        self.files = after(self.files, write)
        if write.method == "MOVE":
            self.revisions[write.target] = self.revisions[write.operand]
        elif write.method != "DELETE":
            self.set(write.target, self.files[write.target])

    def etag(self, name):
        return [("ETag", f'"{self.revisions[name]}"')]


class Call(NamedTuple):
    method: str
    target: str
    source: str | None = None
    if_match: str | None = None
    if_none_match: str | None = None
    body: bytes = b""

    def __str__(self):
        names = ("Source", "If-Match", "If-None-Match")
        headers = [f"[{k}: {v}]" for k, v in zip(names, self[2:5], strict=True) if v is not None]
        return " ".join([*self[:2], *headers, self.body.decode(errors="replace")]).rstrip()


@lru_cache(maxsize=256)
def converse(data):
    """Return the one lawful conversation, as (call, reply) pairs, and the output.

    Other people write only just before a 412, so a lawful client knows all that the server does.
    """
    url, _, *entries = data.decode().split()
    manifest = dict(zip(entries[::2], entries[1::2], strict=True))
    base = urlsplit(url).path
    server = Server(base[1:], manifest)
    talk, locked, done = [], set(), 0
    pages, query = server.listing(), ""
    for number, page in enumerate(pages, 1):
        cursor = f"{server.rng.randrange(4096):03x}{number}"
        headers = [("Next", cursor)] if number < len(pages) else []
        talk.append((Call("GET", f"{base}/files{query}"), Reply(200, headers, lines(page))))
        query = f"?cursor={cursor}"
    while write := choose(server.files, manifest, locked):
        target, method, operand = write
        call = Call(
            method,
            f"{base}/files/{target}",
            operand if method in ("COPY", "MOVE") else None,
            f'"{server.revisions[target]}"' if target in server.files else None,
            None if target in server.files else "*",
            operand.encode() if method == "PUT" else b"",
        )
        status, *details = (server.script.pop(0) if server.script else "200").split()
        lockable = [target, operand] if method == "MOVE" else [target]
        if status == "412":
            rows = [server.set(*change.split("=")) for change in details]
            talk.append((call, Reply(412, [], lines(rows or server.meddle(target, locked)))))
        elif status == "423":
            name = details[0] if details else server.rng.choice(lockable)
            assert name in lockable
            locked.add(name)
            talk.append((call, Reply(423, [], lines([name]))))
        elif status == "413" and method == "PUT":
            manifest = {name: content for name, content in manifest.items() if content != operand}
            talk.append((call, Reply(413)))
        elif status == "504":
            if details == ["done"]:
                server.carry_out(write)
                done += 1
            state = Reply(200, server.etag(target)) if target in server.files else Reply(404)
            talk += [(call, Reply(504)), (Call("GET", call.target), state)]
        else:
            server.carry_out(write)
            done += 1
            talk.append(
                (call, Reply(200, server.etag(target) if method in ("PUT", "COPY") else []))
            )
    rows = [f"{n} {content} {server.revisions[n]}" for n, content in sorted(server.files.items())]
    assert len(talk) <= 150
    return talk, lines([*rows, f"requests {len(talk)} writes {done}"])


def oracle(data: bytes) -> bytes:
    return converse(data)[1]


def serve(request: Request) -> Reply:
    talk, turn = converse(request.input)[0], len(request.earlier)
    headers = map(request.header, ("Source", "If-Match", "If-None-Match"))
    got = Call(request.method, request.target, *headers, request.body)
    if turn >= len(talk):
        return Reply(400, complaint=f"the conversation was over, but got {got}")
    call, reply = talk[turn]
    if got != call:
        return Reply(400, complaint=f"request {turn + 1} should be {call}, but got {got}")
    return reply
