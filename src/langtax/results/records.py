"""What the store keeps."""

from msgspec import Struct

from langtax.grades import Grade, Verdict
from langtax.hashing import digest
from langtax.replies import Message, Reply
from langtax.text import to_bytes

ORIGINAL = "agentlang"


class Slot(Struct, frozen=True, order=True):
    """A place in the results. Of the attempts made at it, the one graded last stands."""

    model: str
    variant: str  # the settings that change the model's answers
    prompts: str  # ORIGINAL for attempts imported from the original's layout, else empty
    docs: str
    repairs: int
    task: str
    language: str
    sample: int

    @property
    def key(self) -> str:
        return digest(self)

    @property
    def label(self) -> str:
        return f"{self.model} ({self.variant})" if self.variant else self.model


class Turn(Struct, frozen=True):
    prompt: str  # the task, and in later turns the feedback
    reply: Reply


class Attempt(Struct, frozen=True):
    """One conversation. It never changes: a conversation that went on is another attempt."""

    slot: Slot
    episode: str  # a hash of the model, its settings and the first prompt
    system: str
    turns: list[Turn]
    unanswered: str = ""  # a last prompt that got no reply
    error: Grade | None = None  # why not
    published_pass: bool | None = None

    @property
    def messages(self) -> list[Message]:
        messages = [Message("system", self.system)]
        for turn in self.turns:
            messages += [Message("user", turn.prompt), Message("assistant", turn.reply.text)]
        return messages + ([Message("user", self.unanswered)] if self.unanswered else [])

    @property
    def key(self) -> str:
        texts = [to_bytes(message.text) for message in self.messages]
        counts = [(turn.reply.completion_tokens, turn.reply.api_ms) for turn in self.turns]
        return digest(
            self.slot,
            self.episode,
            texts,
            counts,
            self.error and to_bytes(self.error.headline),
            self.published_pass,
        )

    @property
    def reply_keys(self) -> list[str]:
        messages, sample = self.messages, self.slot.sample
        ends = range(2, 2 * len(self.turns) + 1, 2)
        return [reply_key(self.episode, sample, messages[:end]) for end in ends]


def reply_key(episode: str, sample: int, messages: list[Message]) -> str:
    """Runs that differ only in how many repairs they allow share their replies."""
    return digest(episode, sample, [to_bytes(message.text) for message in messages[2:]])


class Marked(Struct, frozen=True):
    """One turn's program and its grade."""

    grade: Grade
    files: dict[str, str] = {}


class TaskSheet(Struct, frozen=True):
    """A task as it was when it was graded, so that the site needs no corpus."""

    slug: str
    title: str = ""
    summary: str = ""
    suites: list[str] = []
    difficulty: str = ""
    tags: list[str] = []
    version: str = ""  # a hash of the cases and the limits
    holdout: str = ""  # tells private seeds apart; empty for the standard cases
    corpus: str = ""  # as given to --corpus
    borrowed: bool = False
    time_limit_ms: int = 0
    token_budget: int = 0
    public_cases: int = 0
    hidden_cases: int = 0
    wrong_programs: int = 0
    notes: str = ""
    notes_path: str = ""
    references: dict[str, dict[str, str]] = {}


class LanguageSheet(Struct, frozen=True):
    """The language that was asked for, and the toolchain that graded it."""

    name: str
    title: str
    lexer: str = ""
    order: int = 0
    baseline: bool = False
    graded_as: str = ""
    version: str = ""
    digest: str = ""
    origin: str = ""
    sandbox: bool = True
    build: str = ""
    run: str = ""


class Outcome(Struct, frozen=True):
    """What one grading made of one attempt."""

    marks: list[Marked]  # one for each turn, and one more where the attempt ended unanswered
    task: TaskSheet
    language: LanguageSheet

    @property
    def final(self) -> Grade:
        return self.marks[-1].grade


class Grading(Struct, frozen=True):
    number: int
    command: str
    started: str
    langtax: str


class Row(Struct, frozen=True, gc=False):
    """An attempt and an outcome without their texts: all that figures are made from."""

    id: int
    attempt: int
    grading: int
    slot: Slot
    episode: str
    prompt: int  # equal for attempts that opened with the same messages
    task: TaskSheet
    language: LanguageSheet
    verdict: Verdict
    first_verdict: Verdict
    turns: int
    label: str
    headline: str
    hidden_passed: int
    hidden_total: int
    program_bytes: int
    prompt_tokens: int | None
    completion_tokens: int | None
    answer_tokens: int | None  # of the last reply, without its reasoning
    usd: float | None
    api_ms: int | None
    published_pass: bool | None

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def model(self) -> str:
        return self.slot.label

    @property
    def tokens(self) -> int | None:
        prompt, completion = self.prompt_tokens, self.completion_tokens
        return None if prompt is None or completion is None else prompt + completion

    @property
    def is_over_budget(self) -> bool:
        return 0 < self.task.token_budget < (self.answer_tokens or 0)
