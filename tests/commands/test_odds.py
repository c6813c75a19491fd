import json

import pytest
from click.testing import CliRunner

from generator.cli import main
from tests.support import EXAMPLE, ROOT, chapter


def run(*arguments):
    return CliRunner().invoke(main, ["odds", *map(str, arguments)])


def test_the_manuals_example_is_what_is_printed():
    command, *printed = (ROOT / "docs/odds.md").read_text("utf-8").split("```console\n")[1].split("```")[0].splitlines()
    assert run(command.split('"')[1]).output.splitlines() == printed


def test_dice_need_no_quotes_and_json_has_the_figures():
    answer = json.loads(run("2d6", "+", "1", "--json").output)
    assert (answer["mean"], len(answer["results"])) == (8, 11)
    assert answer["results"][5] == {"result": 8, "exactly": 1 / 6, "at_least": 7 / 12, "at_most": 7 / 12}


def test_an_expression_sees_the_game():
    assert json.loads(run("armes.cle.degats >= 4", "--game", EXAMPLE, "--json").output)["chance"] == 0.25
    assert run("usure(5, 3.5)", "--game", EXAMPLE).output == "1.5\n"


@pytest.mark.parametrize("question", ["2d6 +", "deux dés", "", "9999d6"])
def test_a_wrong_question_is_wrong_usage(question):
    result = run(question)
    assert (result.exit_code, result.stdout, "= hint: " in result.stderr) == (2, "", True)


def test_a_broken_game_matters_only_to_the_questions_that_need_it(studio):
    studio.table("title: T\n", {"chapters/un.yaml": chapter("A")})
    assert run("pool('3d8', 7)", "--game", studio.folder).exit_code == 0
    result = run("best_of(t.n, 2)", "--game", studio.folder)
    assert (result.exit_code, "tables/t.yaml:1:1: error[missing-key]" in result.stderr) == (1, True)
