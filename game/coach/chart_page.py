"""This module writes a table's basic-strategy chart as one printable page of HTML."""

from html import escape

from game.counting.bet_words import ramp_words
from game.counting.choices import Counting
from game.counting.plays import Plays
from game.counting.systems import System
from game.counting.words import departure, how_to_read, play_name, plays_title, star, tags_words
from game.legality import table_moves
from game.odds.analysis import TableAnalysis
from game.odds.chart import TITLES, Grid, Row, legend
from game.rules import Rules
from game.tables import shorthand_of
from game.tables.built_ins import is_house_game
from game.tables.words import edge_words, summary
from game.text import capitalised

#: The page's CSS. Sizes are in millimetres, to fit both A4 and Letter. Every cell has its letter,
#: and the fills differ in lightness, so nothing depends on colour.
_STYLE = """
@page { margin: 10mm }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 3.4mm/1.35 Helvetica, Arial, sans-serif; color: #000; background: #fff;
  width: 186mm; margin: 0 auto }
@media screen { body { margin: 10mm auto } }
h1 { font: bold 7mm/1.2 Georgia, serif; margin: 0; overflow: hidden; white-space: nowrap;
  text-overflow: ellipsis }
h1 + p { border-bottom: .5mm solid; padding-bottom: 2mm }
p { margin: 1.5mm 0 }
.warning { font-weight: bold; text-align: center; border: .4mm solid; padding: .6mm }
main { display: flex; gap: 6mm; margin: 1mm 0 3mm }
main div { flex: 1 }
table { width: 100%; table-layout: fixed; border-collapse: collapse; margin-top: 2mm }
caption { font-weight: bold; text-align: left; padding-bottom: .6mm }
td, th { height: 7.6mm; padding: 0; text-align: center; font-size: 3.9mm; line-height: 1 }
td { border: .2mm solid #555; font-weight: bold }
tr > :first-child { width: 13%; white-space: nowrap }
.wide { display: block }
.wide td, .wide th { height: 4.4mm; font-size: 3.1mm }
.wide tr > :first-child { width: 6% }
.wide th { font-size: 2.7mm }
.wide .pairs { width: 38% }
.wide .pairs tr > :first-child { width: 16% }
.counted td, .counted th { height: 5.5mm }
.index { position: relative }
.index::after { content: ""; position: absolute; top: 0; right: 0; border: 1.1mm solid;
  border-left-color: transparent; border-bottom-color: transparent }
.R.index::after { border-width: 1.6mm }
h2 { font: bold 4.2mm/1.2 Georgia, serif; margin: 2.5mm 0 1mm }
ol { columns: 3; column-gap: 1mm; margin: 0; padding: 0; font-size: 2.8mm; line-height: 3.7mm }
li { margin-left: 6mm; white-space: nowrap }
.H { font-weight: normal }
.S { background: #f0d37e }
.D { background: #16452c; color: #fff }
.P { background: #7fa3d1 }
.R { box-shadow: inset 0 0 0 .7mm #000; font-style: italic }
"""
#: The most index plays that the sheet has room for.
_MOST_PLAYS = 48
#: The most that it has room for beside a player's bets.
_MOST_PLAYS_BESIDE_BETS = 39
HOW_TO_READ = "Your hand is down the side, and what the dealer shows is along the top."
#: The warning on the chart of a house game.
_NOT_FOR_A_CASINO = "Do not use this chart at a casino: no casino plays by this table’s rules."
#: An extra note for tables where each hit deals the dealer a card too.
_HOW_TO_READ_AFTER_A_HIT = " After a hit, read the dealer’s face-up total (s is soft)."


def chart_title(rules: Rules) -> str:
    """Return the chart's heading, such as "Vegas Strip: basic strategy"."""
    return f"{rules.name}: basic strategy"


def chart_notes(rules: Rules, plays: Plays) -> list[str]:
    """Return the lines that go under a chart: the key to its letters, and how to read it.

    They say never to insure, unless one of the index plays in `plays` is for insurance.
    """
    how = HOW_TO_READ + (_HOW_TO_READ_AFTER_A_HIT if rules.together else "")
    insures = any(play.row is None for play in plays)
    never = " Never take insurance." if rules.insurance and not insures else ""
    return [legend(table_moves(rules)), f"{how}{never}"]


def casino_warning(rules: Rules) -> str:
    """Return the warning that a house game's chart carries, or "" for a casino table."""
    return _NOT_FOR_A_CASINO if is_house_game(rules) else ""


def chart_page(rules: Rules, analysis: TableAnalysis, counting: Counting, plays: Plays) -> str:
    """Return a whole HTML document with the table's rules, its edge and its chart.

    As many of the index `plays` as fit are listed, and their cells are marked. They are for the
    system of `counting`, whose bets are given too if they are in money and change with the count.
    """
    system, _, ramp = counting
    has_bets = ramp.is_money and counting.guides_bets(rules)
    bets = f"<p><b>Your bets, by the {system.name} {system.count_name}:</b> {ramp_words(ramp)}.</p>"
    printed = plays[: _MOST_PLAYS_BESIDE_BETS if has_bets else _MOST_PLAYS]
    marked = {(play.row, str(play.dealer)) for play in printed}
    grids = analysis.chart.grids(with_pairs=rules.max_hands > 1)
    hard, *others = (_grid_html(grid, marked) for grid in grids)
    layout = "wide" if rules.together else "counted" if plays else "plain"
    title, warning = escape(chart_title(rules)), casino_warning(rules)
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>{_STYLE}</style>
<h1><bdi>{escape(rules.name)}</bdi>: basic strategy</h1>
<p>{escape(summary(rules))} <b>{edge_words(rules, analysis.edge)}.</b></p>
{f'<p class="warning">{warning}</p>' if warning else ""}
<main class="{layout}">
<div>{hard}</div>
<div>{"".join(others)}</div>
</main>
{"".join(f"<p>{escape(note)}</p>" for note in chart_notes(rules, plays))}
{bets if has_bets else ""}{_index_plays_html(system, rules.decks, printed) if plays else ""}
<p><small>In shorthand: <b>{shorthand_of(rules)}</b>.
Computed for a fresh shoe by Blackjack, by No Dice!</small></p>
</html>"""


def _index_plays_html(system: System, decks: int, plays: Plays) -> str:
    """Return the page's numbered list of index plays, with its heading and its notes."""
    items = "".join(
        f"<li><b>{play_name(play)}:</b> {departure(play)}{star(play)}" for play in plays
    )
    notes = f"A corner marks their cells. {capitalised(tags_words(system))} "
    notes += how_to_read(system, decks, plays)
    return f"<h2>{plays_title(system)}</h2>\n<ol>{items}</ol>\n<p><small>{notes}</small></p>"


def _grid_html(grid: Grid, marked: set[tuple[Row | None, str]]) -> str:
    """Return one part of the chart (hard totals, soft totals or pairs) as an HTML table.

    `marked` has the row and the column heading of each cell that gets an index play's corner.
    """
    heads = "".join(f"<th>{head}" for head in grid.heads)
    lines = []
    for row, codes in grid.lines:
        cells = "".join(
            f'<td class="{code[0]}{" index" if (row, head) in marked else ""}">{code}'
            for head, code in zip(grid.heads, codes, strict=True)
        )
        lines.append(f"<tr><th>{row.name}{cells}")
    opening = f'<table class="{grid.kind}"><caption>{TITLES[grid.kind]}</caption><tr><th>{heads}'
    return "\n".join([opening, *lines, "</table>"])
