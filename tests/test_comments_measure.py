"""The measure of `make verify`, with fewer marks, on a small game."""

from tests.support import EXAMPLE
from tools.comments.printing import printed_words
from tools.comments.trial import run_trial


def test_planted_marks_come_back_to_their_words(tmp_path):
    score = run_trial(tmp_path, printed_words(EXAMPLE, tmp_path), count=50, seed=1)
    assert (score.marks, score.wrong, score.dropped) == (50, [], 0)
    assert score.passes and score.doomed and score.patched and score.edits
