"""How figures are written, in the terminal and on the site."""

from langtax.report.statistics import Estimate

UNKNOWN = "unknown"
NONE = "–"


def percent(value: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if value is None:
        return NONE
    near_an_end = 0 < value < 0.01 or 0.99 < value < 1
    return f"{min(max(value, 0.001), 0.999):.1%}" if near_an_end else f"{value:.0%}"


def span(estimate: Estimate | None) -> str:
    return f"{estimate.low * 100:.0f}–{estimate.high * 100:.0f}" if estimate else ""


def rate(estimate: Estimate | None) -> str:
    return f"{percent(estimate.value)} [{span(estimate)}]" if estimate else NONE


def points(estimate: Estimate) -> str:
    value, low, high = (round(each * 100) for each in (estimate.value, estimate.low, estimate.high))
    return f"{value:+d} [{low:+d}, {high:+d}]"


def ratio(estimate: Estimate | None) -> str:
    return f"{estimate.value:.2f}× [{estimate.low:.2f}–{estimate.high:.2f}]" if estimate else NONE


def count(value: float | None, missing: str = NONE) -> str:
    return missing if value is None else f"{value:,.0f}"


def tenths(value: float | None) -> str:
    return NONE if value is None else f"{value:,.1f}"


def dollars(value: float | None, missing: str = UNKNOWN) -> str:
    if value is None:
        return missing
    return (
        f"${value:,.2f}"
        if value >= 1 or not value
        else f"${value:.4f}"
        if value >= 0.0001
        else "<$0.0001"
    )
