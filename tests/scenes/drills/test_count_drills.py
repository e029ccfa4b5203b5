from game.counting.systems import HI_LO
from tests.support.contrast import faint_text
from tests.support.player import key_for


def opened(sit, title):
    return sit("", "vegas-strip").click("Coach", "Count cards", "Learn", title).think()


def seconds_until(player, words, step=0.1):
    player.tap("return")
    for frames in range(2000):
        if player.sees(words):
            return frames * step
        player.frame(step)
    raise AssertionError(f"{words} never came")


def test_single_cards(sit):
    player = sit().click("Learn", "Count single cards").press("tab", "right")
    seconds, cards = (
        seconds_until(player, "What is the count?"),
        player.context.stack.top.question.run.cards,
    )
    assert 0.6 <= seconds / len(cards) <= 0.75 and faint_text(player) == {}
    assert player.type("lots").press("return").sees("as a number")
    player.type(str(HI_LO.total(cards))).press("return")
    assert player.sees("Right: the running count is") and player.sees("1 of 10 answered 1 right")


def test_a_full_table(sit):
    player = opened(sit, "Count a full table").click("5 seats", "6 seats", "Steady: 1 s a card")
    seconds = seconds_until(player, "What is the count now?", step=0.3)
    ((steps, _, count),) = player.context.stack.top.question.dealt
    assert len(steps[-1].view.seats) == 7 and 0.6 <= seconds / len(steps) <= 1
    felt = player.context.stack.top.stage
    assert not (felt.view.face_up or felt.swept) and felt.view.discards == steps[-1].view.seen
    assert player.texts.count("?") == 3 and not player.has_seen(f"{count.decks:.1f}")
    assert faint_text(player) == {}
    player.type(f"{count.running:+}".replace("-", "−")).press("return")
    player.press("up", *["down"] * (1 + round(2 * (6 - count.decks))), "return").type(
        str(count.true)
    ).press("return")
    assert player.sees("All three are right") and player.sees("1 of 5 answered 1 right")

    seconds_until(player, "What is the count now?", step=1)
    assert player.has_seen("The same shoe: count on from")
    for _ in range(3):
        player.type("99").press("return")
    assert player.sees("(you said +99)") and player.sees("2 of 5 answered 1 right")
    assert player.press("escape").scene == "Betting"


def test_the_index_drill(sit):
    player = opened(sit, "Index drill")
    for number in range(8):
        question = player.context.stack.top.question.hand
        assert player.after("Hi-Lo true count").replace("−", "-").lstrip("+") == str(
            question.number
        )
        wrong = ({question.play.at_or_above, question.play.below} - {question.right}).pop()
        player.press(key_for(wrong if number % 2 else question.right))
        assert player.sees("Not quite") == bool(number % 2) and player.sees("or more, and")
        player.press("h", "return")
    assert player.sees("8 of 20 answered 4 right") and faint_text(player) == {}
    assert player.press("escape").scene == "Betting"


def test_a_drill_follows_a_change_of_system_and_gives_way_to_the_next(sit):
    player = opened(sit, "Count single cards")
    player.click("Coach", "How I count...", "Hi-Lo", "Close")
    assert player.sees("Keep the KO count")
    player.click("Learn", "Count a full table", "Learn", "Index drill").think()
    assert player.sees("KO running count") and player.press("escape").scene == "Betting"
