"""Reports, comparisons and changed verdicts as text."""

from collections import Counter
from collections.abc import Callable, Sequence

from langtax.cli.terminal import heading, say, table
from langtax.grades import Verdict
from langtax.report import wording
from langtax.report.compare import Comparison
from langtax.report.figures import Figures, ranked
from langtax.report.summary import Board, Condition, Report, Standing
from langtax.text import clip, plural


def show_scores(report: Report) -> None:
    for board in report.boards:
        _scores(report, board)
        say()


def show_report(report: Report) -> None:
    for board in report.boards:
        _scores(report, board)
        for section in (_details, _costs, _tax, _diagnostics):
            section(report, board)
        say()
    for each in report.toolchains:
        used = "" if each.graded_as == each.name else f" as {each.graded_as}"
        say(f"{each.name}{used}: {each.version}, from {each.origin}")
    for grading in report.gradings[-5:]:
        say(f"grading {grading.number}: {grading.command}, {grading.started}")


def _scores(report: Report, board: Board) -> None:
    heading(f"Pass rate [95% interval] on {plural(len(board.tasks), 'task')}: {board.label}\n")
    titles = [report.languages[name].title for name in board.languages]
    rows = [
        [
            _rank(each),
            clip(each.model, 60),
            *(_cell(each.languages[name]) for name in board.languages),
            _cell(each.overall, kinds=False),
            f"{wording.dollars(each.overall.totals.usd)}\n{_tokens(each.overall)}",
        ]
        for each in board.standings
    ]
    table(["rank", "model", *titles, "all", "cost"], rows)
    notes = list(board.warnings)
    if any(each.tied_with for each in board.standings):
        notes.append("= marks a tie: these tasks cannot tell the model from one of the others.")
    for each in board.standings:
        if not each.overall.complete:
            unranked = "" if each.rank else ", so it has no rank"
            notes.append(
                f"{each.model}: coverage is {wording.percent(each.overall.coverage)}{unranked}."
            )
        notes += [f"{each.model} has saturated the {suite} suite." for suite in each.saturated]
    own = (
        row
        for row in report.rows
        if not row.verdict.scored and Condition.of(row) == board.condition
    )
    causes = Counter(f"{row.verdict}: {clip(row.headline, 300)}" for row in own)
    notes += [f"{count:,} unscored, {cause}" for cause, count in ranked(causes)[:5]]
    if notes:
        say("\n" + "\n".join(notes))


def _rank(standing: Standing) -> str:
    return f"{standing.rank}{'=' if standing.tied_with else ''}" if standing.rank else wording.NONE


def _tokens(figures: Figures) -> str:
    prompt, completion = figures.totals.prompt_tokens, figures.totals.completion_tokens
    return "" if prompt is None or completion is None else f"{prompt + completion:,} tokens"


def _cell(figures: Figures, kinds: bool = True) -> str:
    lines = [wording.rate(figures.rate)]
    if figures.scored:
        lines.append(f"{figures.passed:,}/{figures.scored:,} pass")
    if figures.published:
        lines.append(f"published {figures.published.passed:,}/{figures.published.attempts:,}")
    if kinds:
        lines += [f"{n:,} {kind}" for kind, n in figures.verdicts.items() if kind != Verdict.PASS]
    if (unasked := figures.expected - sum(figures.verdicts.values())) > 0:
        lines.append(f"{unasked:,} not asked")
    return "\n".join(lines)


def _section(
    title: str,
    board: Board,
    columns: dict[str, Callable[[Figures], str]],
    only: Callable[[Figures], object],
) -> None:
    rows = [
        [clip(each.model, 60), name, *(column(figures) for column in columns.values())]
        for each in board.standings
        for name, figures in each.languages.items()
        if only(figures)
    ]
    if rows:
        heading(f"\n{title}\n")
        table(["model", "language", *columns], rows)


def _details(report: Report, board: Board) -> None:
    columns: dict[str, Callable[[Figures], str]] = {}
    if board.condition.repairs:
        columns["first turn"] = lambda each: wording.rate(each.first_turn)
        columns["final"] = lambda each: wording.rate(each.rate)
        columns["repairs to a pass"] = lambda each: wording.tenths(each.repairs_to_pass)
    if any(len(cell.pass_at) > 1 for each in board.standings for cell in each.languages.values()):
        columns["pass@k"] = lambda each: " ".join(
            f"pass@{k} {wording.percent(value)}" for k, value in each.pass_at.items()
        )
    columns["hidden cases passed"] = lambda each: wording.percent(each.hidden_share)
    columns["over token budget"] = lambda each: wording.count(each.over_token_budget)
    columns["program bytes"] = lambda each: wording.count(each.program_bytes)
    _section("Answers", board, columns, lambda each: each.scored)


def _costs(report: Report, board: Board) -> None:
    columns: dict[str, Callable[[Figures], str]] = {
        "tokens": lambda each: wording.count(each.per_solved["tokens"], wording.UNKNOWN),
        "dollars": lambda each: wording.dollars(each.per_solved["usd"]),
        "seconds": lambda each: wording.tenths(each.per_solved["seconds"]),
    }
    _section("Cost per solved task", board, columns, lambda each: each.passed)


def _tax(report: Report, board: Board) -> None:
    def accuracy(each: Figures) -> str:
        assert each.tax
        return wording.points(each.tax.accuracy) + (" tie" if each.tax.tie else "")

    def cost(name: str) -> Callable[[Figures], str]:
        return lambda each: wording.ratio(each.tax.cost[name] if each.tax else None)

    columns = {
        "points": accuracy,
        "tokens": cost("tokens"),
        "dollars": cost("usd"),
        "seconds": cost("seconds"),
    }
    title = "Language tax: accuracy lost, and cost per solved task, against the baseline languages"
    _section(title, board, columns, lambda each: each.tax)


def _diagnostics(report: Report, board: Board) -> None:
    rows = [
        [clip(each.model, 60), name, f"{found.count:,}", found.label, clip(found.text, 90)]
        for each in board.standings
        for name, figures in each.languages.items()
        for found in figures.diagnostics[:3]
    ]
    if rows:
        heading("\nCommonest diagnostics\n")
        table(["model", "language", "count", "label", "diagnostic"], rows)


def show_comparison(result: Comparison) -> None:
    heading(f"A: {result.a}\nB: {result.b}\n")
    rates = f"A passes {wording.percent(result.rate_a)} and B {wording.percent(result.rate_b)}"
    say(f"On {plural(result.tasks, 'task')} in common, {rates}.")
    say(f"B minus A, in points [95% interval]: {wording.points(result.difference)}")
    if result.settled:
        say(f"{'B' if result.difference.value > 0 else 'A'} is better.")
    elif result.tasks_to_settle:
        say(f"A tie: about {result.tasks_to_settle:,} tasks like these would settle it.")
    else:
        say("A tie: there is no gap to settle.")
    for name, estimate in result.cost.items():
        if estimate:
            say(f"{name} per solved task, B over A: {wording.ratio(estimate)}")
    for key, values in result.pooled.items():
        say(f"Each task's rate is the mean over {key}: {', '.join(values)}.")
    for warning in result.warnings:
        say(warning)
    for title, flips in (("Worse in B", result.worse), ("Better in B", result.better)):
        if flips:
            heading(f"\n{title}\n")
            rows: Sequence[Sequence[str]] = [
                [
                    f"{each.task} {each.where}",
                    wording.percent(each.a),
                    wording.percent(each.b),
                    clip(each.headline, 100),
                ]
                for each in flips
            ]
            table(["task", "A", "B", "failure"], rows)
