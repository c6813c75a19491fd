import pytest

from generator.typeset.independence import Independence

PAGE = '<html lang="fr"><head><!--style--></head><body class="deck">\n<!--body-->\n</body></html>'
FACE = '<section class="face front"><div class="card"><b>Fuir</b></div></section>'


@pytest.mark.parametrize(
    "css",
    [
        ".card .stat:nth-child(2), .text > :last-child, h2 + p, li:not(:first-child) { color: red }",
        ".face .card:first-child, .face > :first-child { color: red } p::first-letter { color: red }",
        "ol { counter-reset: step } li { counter-increment: step } [class~=x] { width: calc(1mm + 1em) }",
        "@layer look { .row:is(.a, .b) + .row { margin: 0 } } /* .face + .face */",
    ],
)
def test_faces_stand_alone_under_ordinary_css(css):
    independence = Independence(PAGE, css)
    assert independence.holds_for([FACE, FACE]) and not independence.needs_folio(FACE)


@pytest.mark.parametrize(
    "css",
    [
        ".face:nth-child(even) .card { color: red }",
        "h1, .deck > section:first-of-type { color: red }",
        "body :last-child { color: red }",
        "@layer a { .front + .face h1 { color: red } }",
        ".face:not(:first-child) { color: red }",
        ":is(.face:first-child, .other) p { color: red }",
        ":is(.other, .face):first-child p { color: red }",
        "body:has(.rare) .card { color: red }",
        ".face { &:first-child { color: red } }",
        ".card { counter-increment: card }",
        "body { counter-reset: card } .card { counter-increment: card }",
        "@page :first { background: red }",
        "@page { @top-left { content: string(title) } }",
        ".stamp { position: fixed }",
    ],
)
def test_css_that_looks_across_faces_binds_them(css):
    assert not Independence(PAGE, css).holds_for([FACE, FACE])


@pytest.mark.parametrize("html", [FACE.replace("</b>", ""), FACE.replace("<b>", "<style>p { margin: 0 }</style><b>")])
def test_so_does_html_that_reaches_other_faces(html):
    assert not Independence(PAGE, "").holds_for([html, FACE])


@pytest.mark.parametrize("css", [".card::after { content: counter(page) }", "@page :left { background: red }"])
def test_a_face_may_need_its_folio(css):
    assert Independence(PAGE, css).needs_folio(FACE)
