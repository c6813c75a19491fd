"""Past a limit, the refusal is one clear error, and comes within caps on memory and processor time."""

import json
import os
import re
import struct
import subprocess
import sys
import zlib

import pytest

from generator.system import limits
from tests.support import BOOKLET, CHAPTER, ROOT, Studio, cards, chapter, picture_file

# The clocks are set short, or each of these cases would take its ten seconds or its minute.
BRIEF = {"MAX_SECONDS": 0.1}
CARDS = cards(*["title: A"] * 200)  # A template that runs over must not be tried again for each.


def png_of(width, height):
    """A small file that claims that size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = picture_file((1, 1), (0, 0, 0))
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def file(name, content):
    return lambda studio: studio.booklet({name: content})


def block(text, files=None):
    return lambda studio: studio.booklet({"chapters/un.yaml": f"{CHAPTER}  - {text}\n"} | (files or {}))


def cited(expression, values="{}"):
    game = f"values: {values}\n{BOOKLET}"
    return lambda studio: studio.booklet({"chapters/un.yaml": chapter(f"{{{{ {expression} }}}}")}, game)


def template(body, files=None):
    return lambda studio: studio.deck(CARDS, {"templates/deck/card.html": body} | (files or {}))


def table(columns, rows):
    return lambda studio: studio.table(f"title: T\ncolumns: {{{columns}}}\nrows: {rows}\n")


def sparse(name, size):
    def write(studio):
        block("image: a.png", {"a.png": picture_file((9, 9), (0, 0, 0))})(studio).write({name: b""})
        os.truncate(studio.folder / name, size)

    return write


def pipe(name):
    def write(studio):
        block("image: a.png", {"a.png": picture_file((9, 9), (0, 0, 0))})(studio)
        (studio.folder / name).unlink()
        os.mkfifo(studio.folder / name)

    return write


def diagram(nodes, rest=""):
    return block("diagram: d", {"diagrams/d.yaml": f"title: D\nnodes: {{{nodes}}}\n{rest}\n"})


def plan(rooms):
    return block("plan: p", {"plans/p.yaml": f"title: P\nrooms: {{{rooms}}}\n"})


def each(pattern, count, separator=", "):
    return separator.join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


def doubling(step):
    return "{% set n = namespace(x=" + step[0] + ") %}" + ("{% set n.x = " + step[1] + " %}") * 60 + "{{ n.x }}"


LAUGHS = "<!DOCTYPE svg [<!ENTITY e0 'ha'>" + each("<!ENTITY e@ '&e#;&e#;'>", 40, "") + "]><svg>&e40;</svg>"
LONG = "{% set s = 'a' * 1000000 %}"
SLOW = "range(99999) | select('in', range(99999)) | length"
TOO_LONG = "makes over 20,000,000 characters"
CASES = {
    "text file": (sparse("tables/t.yaml", 10**8), "over 8 MB"),
    "other file": (sparse("a.png", 10**10), "over 500 MB"),
    "pipe for a picture": (pipe("a.png"), "not an ordinary file"),
    "pipe for a chapter": (pipe("chapters/un.yaml"), "not an ordinary file"),
    "pixels": (block("image: a.png", {"a.png": png_of(13_000, 13_000)}), "over 150,000,000 pixels"),
    "many more pixels": (block("image: a.png", {"a.png": png_of(10**6, 10**6)}), "over 150,000,000 pixels"),
    "entities": (block("image: a.svg", {"a.svg": LAUGHS}), "is damaged"),
    "nesting": (file("tables/t.yaml", "[" * 100_000), "nest"),
    "nesting by aliases": (file("tables/t.yaml", "- &a0 x\n" + each("- &a@ [[[[*a#]]]]", 400, "\n")), "deeply nested"),
    "aliases": (file("tables/t.yaml", "- &a0 x\n" + each("- &a@ [*a#, *a#]", 60, "\n")), "too large"),
    "aliases of a text": (file("tables/t.yaml", f"[&a {'x' * 10**5}{', *a' * 10**4}]"), "repeat too much text"),
    "one long line": (file("tables/t.yaml", f"[{'x' * 10**6}{', []' * 5000}]"), "expected keys"),
    "quotes": (file("chapters/un.yaml", chapter(">" * 5000 + " a")), "nested too deep"),
    "paragraph": (file("chapters/un.yaml", chapter("{{" * 100_000)), "over 50,000 characters"),
    "stalling text": (file("chapters/un.yaml", chapter("{{" * 25_000)), "takes over", {"MAX_CHECK_SECONDS": 0.1}),
    "stalling rule": (file("chapters/un.yaml", chapter("A. " * 16_000)), "takes over", {"MAX_CHECK_SECONDS": 0.4}),
    "rows": (table("a: {type: integer}", "|\n  a\n" + "  1\n" * 20_001), "over 20,000 rows"),
    "columns": (table(each("c#: {}", 501), "[]"), "over 500 columns"),
    "copies": (lambda s: s.deck(cards("title: A\ncopies: 999999999", columns="copies: {}")), "cannot print"),
    "cards": (lambda s: s.deck(cards(*["title: A\ncopies: 5000"] * 2, columns="copies: {}")), "10000 cards"),
    "page": (lambda s: s.booklet(game=BOOKLET.replace("A5", "9999x9999mm")), "cannot be printed"),
    "nodes": (diagram(each("n#: {title: N, next: n0}", 61)), "1 to 60 nodes"),
    "arrows": (diagram("a: {title: A, next: [" + "a, " * 301 + "]}"), "over 300 arrows"),
    "grid": (diagram("a: {title: A, end: true}", "grid: a" + " ." * 3600), "over 3,600 places"),
    "rooms": (plan(each("r#: {at: [#, 0], size: [1, 1]}", 201)), "over 200 items"),
    "points": (plan("r: {outline: [&p [0, 0]" + ", *p" * 10_000 + "]}"), "over 10,000 points"),
    "dice": (cited("mean('999999999d6')"), "cannot be rolled"),
    "outcomes": (cited("mean('100d1000')"), "too many results"),
    "hand": (cited("mean(best_of(range(9000), 4500))"), "too large to count"),
    "power": (cited("9 ** (9 ** 9)"), "power is too large"),
    "list": (cited("[[0] * 9999] * 9999"), "too long a text or list"),
    "long expression": (cited("1" + " + 1" * 1000), "over 4,000 characters"),
    "slow steps": (cited("f(12)", "{f(n): f(n - 1) + f(n - 1) if n else sum(range(99999))}"), "takes over", BRIEF),
    "slow filter": (cited(SLOW), "takes over", BRIEF),
    "slow column": (
        table(f'a: {{}}, b: {{value: "{SLOW}"}}', "[" + "{a: x}, " * 500 + "]"),
        "takes over",
        BRIEF,
    ),
    "loops": (template("{% set r = range(99999) %}" + "{% for i in r %}" * 3 + "{% endfor %}" * 3), "seconds", BRIEF),
    "macros": (template("{% macro m(n) %}{{ n and m(n-1) and m(n-1) }}{% endmacro %}{{ m(50) }}"), "seconds", BRIEF),
    "includes": (
        template(
            '{% include "0.html" %}',
            {f"templates/{n}.html": f'{{% include "{n + 1}.html" %}}' * 2 * (n < 30) for n in range(31)},
        ),
        "seconds",
        BRIEF,
    ),
    "hoard": (
        template(LONG + "{% set l = [] %}{% for i in range(99999) %}{{ l.append(s ~ i) }}{% endfor %}"),
        "over 50 MB of memory",
        {"MAX_MEGABYTES": 50},
    ),
    "output": (template(LONG + "{% for i in range(99999) %}{{ s }}{% endfor %}"), TOO_LONG),
    "captured": (template(LONG + "{% set t %}{% for i in range(30) %}{{ s }}{% endfor %}{% endset %}"), TOO_LONG),
    "doubling by ~": (template(doubling(("'a'", "n.x ~ n.x"))), TOO_LONG),
    "doubling by +": (template(doubling(("[0]", "n.x + n.x"))), TOO_LONG),
    "doubling by nesting": (template(doubling(("'a' * 9999", "[n.x, n.x]"))), TOO_LONG),
    "squaring": (template(doubling(("3", "n.x * n.x"))), "over 1,000 digits"),
    "template's power": (template("{{ 9 ** (9 ** 9) }}"), "over 1,000 digits"),
    "rounding": (template("{{ 1.5 | round(999999999, 'ceil') }}"), "over 1,000 digits"),
    **{
        step: (template(f"{LONG}{{{{ {step} }}}}"), TOO_LONG)
        for step in (
            "s * 9999", "[s] * 9999", "s.center(10 ** 10)", "s | center(10 ** 10)", "'%9999999999d' % 1",
            "'%*d' | format(10 ** 10, 1)", "'{:{}}'.format(1, 10 ** 10)", "s.replace('a', s)", "s | replace('a', s)",
            "s.join(s)", "range(9999) | join(s)", "[1] | batch(10 ** 10, 0) | list", "s | indent(10 ** 10)",
        )
    },
    "portrait": (
        lambda s: s.deck(
            cards("title: A\nportrait: old", columns="portrait: {}"),
            {"templates/deck/card.html": "{{ card and picture(9999, 9999) }}"},
        ),
        "over 20,000,000 pixels",
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    games = {name: Studio(tmp_path_factory.mktemp("limit")) for name in CASES}
    for name, (write, _, *lowered) in CASES.items():
        write(games[name])
        games[name].write({"lowered.json": json.dumps(dict(*lowered))})
    warm = Studio(tmp_path_factory.mktemp("warm")).deck(cards("title: A"), {"chapters/un.yaml": CHAPTER})
    command = [sys.executable, "-m", "tests.limits.capped", *(game.folder for game in (warm, *games.values()))]
    # One thread, or NumPy reserves address space for each core.
    run = subprocess.run(command, cwd=ROOT, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}, capture_output=True)
    files = {name: game.folder / "errors.json" for name, game in games.items()}
    assert run.returncode == 0, run.stderr.decode()
    return {
        name: json.loads(path.read_text()) if path.exists() else run.stderr.decode() for name, path in files.items()
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces both caps")
def test_past_a_limit_there_is_one_clear_error(refusals):
    """One test, so that only one of the suite's processes pays for the cases."""
    wrong = {
        name: found
        for name, found in refusals.items()
        if not isinstance(found, list) or len(found) != 1 or CASES[name][1] not in found[0][2]
    }
    assert wrong == {}


def test_a_component_prints_a_bounded_number_of_paragraphs(studio, monkeypatch):
    monkeypatch.setattr("generator.compose.prose.MAX_PLACES", 50)
    [fault] = studio.booklet(game=BOOKLET).write({"chapters/un.yaml": CHAPTER + "  - text: Encore.\n" * 99}).faults()
    assert (fault.code, fault.message) == ("limit", "`livre` prints over 50 paragraphs and cells")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("@page { size: 99999mm }", "a page of over 10,000 mm"),
        (".card { background: url(assets/a.png) }", "over 150,000,000 pixels"),
    ],
)
def test_css_keeps_to_the_limits(studio, rule, message):
    files = {"templates/theme.css": "/**/\n" + rule, "assets/a.png": png_of(13_000, 13_000)}
    [fault] = studio.deck(cards("title: A"), files).faults()
    assert (fault.code, fault.span.line, message in fault.message) == ("limit", 2, True)


def test_the_table_of_limits_is_the_module():
    rows = re.findall(
        r"^\|.*\| ([\d,]+) \| `(\w+)` \|$", (ROOT / "docs" / "limits.md").read_text("utf-8"), re.MULTILINE
    )
    stated = [(name, int(figure.replace(",", ""))) for figure, name in rows]
    assert stated == [(name, value) for name, value in vars(limits).items() if name.isupper()]
