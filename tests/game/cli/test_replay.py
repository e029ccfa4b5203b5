import json
import subprocess
import sys

import pytest

from tests.support import ROOT


def state(cli, *arguments):
    status, out, err = cli("replay", "--json", *arguments)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_the_state_after_the_last_move(cli):
    hand = {"cards": ["10H", "6D", "KD"], "total": 26, "bet_cents": 2000, "net_cents": -2000}
    assert state(cli, "--cards", "10H 9S 6D 7C KD", "--moves", "bet 20, hit") == {
        "phase": "result",
        "cash_cents": 48000,
        "legal": ["bet"],
        "hands": [hand],
        "seats": [{"cash_cents": 48000, "hands": [hand]}],
        "turn": 1,
        "dealer": {"cards": ["9S", "7C"], "total": 16},
        "statistics": {
            "won": 0,
            "lost": 1,
            "pushed": 0,
            "played": 1,
            "largest_payoff_cents": 0,
            "largest_loss_cents": 2000,
        },
    }


def test_a_round_in_play_hides_the_hole_card(cli):
    now = state(cli, "--cards", "th,9s,td,7c", "--moves", "BET $1,000", "--cash", "2,000.50")
    assert (now["phase"], now["cash_cents"]) == ("player_turn", 100050)
    assert now["dealer"] == {"cards": ["9S", "??"], "total": 9}
    assert (now["legal"], now["hands"][0]["net_cents"]) == (["hit", "stand", "split"], None)


def test_the_text_tells_each_round(cli):
    _, out, _ = cli("replay", "--cards", "A 9 K 7 10 10 8 8", "--moves", "bet 20,bet 30,stand")
    assert "Round 1" in out and "You win $20" in out
    assert "Round 2" in out and "Cash $490." in out


def test_with_several_seats_the_top_fields_are_the_first_seats(cli):
    now = state(
        cli, "--seats", 2, "--cash", 100, "--cards", "A 9 6 K 9 5", "--moves", "bet 20, bet 40"
    )
    assert (now["turn"], now["legal"]) == (2, ["hit", "stand", "split"])
    assert [seat["cash_cents"] for seat in now["seats"]] == [8000, 6000]
    assert (now["cash_cents"], now["hands"]) == (8000, now["seats"][0]["hands"])


def test_it_is_nobodys_turn_when_the_game_is_over(cli):
    now = state(cli, "--seats", 2, "--cards", "5 5 A 6 6 K", "--moves", "bet 500, bet 500")
    assert (now["phase"], now["turn"]) == ("game_over", None)


@pytest.mark.parametrize("sit_out", ["sit out", "Sit-Out", "sitout"])
def test_the_text_tells_each_seat(cli, sit_out):
    moves = f"{sit_out}, bet 40, stand, bet 25"
    assert cli("replay", "--seats", 2, "--cards", "10H 9S 10D 8C", "--moves", moves)[1] == (
        "Round 1 at Classic: sit out, bet 40, stand\n"
        "  Seat 2  10H 10D  (20), bet $40\n"
        "  Dealer  9S 8C  (17)\n"
        "  Seat 1: Sat out. Cash $500.\n"
        "  Seat 2: You win $40. Your 20 beats the dealer’s 17. Cash $540.\n"
        "\n"
        "Round 2 at Classic: bet 25\n"
        "  Seat 1  bet $25\n"
        "  Seat 1: Cash $475.\n"
        "  Seat 2: Cash $540.\n"
        "  Next, seat 2: bet or sit out.\n"
    )


def test_se_is_short_for_seed(cli):
    assert state(cli, "--table", "no-dice", "--se", 7) == state(
        cli, "--table", "no-dice", "--seed", 7
    )


def test_a_seed_repeats_the_game(cli):
    games = [state(cli, "--table", "No Dice", "--seed", seed) for seed in (7, 7, 8)]
    assert games[0] == games[1] != games[2]
    assert games[0]["phase"] == "betting"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "--moves", "hit"], "Place a bet first"),
        (["replay", "--moves", "bet"], "needs an amount"),
        (["replay", "--moves", "bet lots"], '"lots" is not an amount'),
        (["replay", "--moves", "bet 5"], "below the minimum"),
        (["replay", "--moves", "fold"], '"fold" is not a move'),
        (["replay", "--cards", "5 5 6 6", "--moves", "bet 20, double"], "Move 2 (double)"),
        (["replay", "--cards", "A\nZ"], '"Z" is not a card'),
        (["replay", "--seats", "8"], "from 1 to 7"),
        (["replay", "--seats", "2", "--table", "no-dice"], "only one seat"),
        (["replay", "--moves", "sit out"], "several seats"),
        (["replay", "--seats", "2", "--moves", "sit out, sit out"], "(sit out, seat 2): At least"),
        (["replay", "--seats", "2", "--moves", "fold"], "decline or sit out"),
        (["replay", "--cash", "0"], "cash"),
        (["replay", "--table", "nowhere"], '"nowhere"'),
        (["replay", "--table", ""], "No table"),
        (["replay", "--seed", "x"], "--seed"),
        (["--size", "10x10"], "960x540"),
        (["--speed", "warp"], "instant"),
        (["--cards", "AS AS"], "Too many of AS"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_command_imports_no_pygame():
    code = "import main, sys; main.main(['replay']); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
