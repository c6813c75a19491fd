"""The figure of each Rôle, with its tools. These are drawn in a figure's own space: the soles are at (0, 100)."""

from canvas import AMBER, BLACK, DARK, GREY, MINT, RED, TEAL, WHITE, Canvas
from figures import Figure, face, hand
from scenery import cables, cracks, drips, pipe, stripes, tendrils, wheel
from shapes import (
    Shape,
    bar,
    blob,
    bone,
    cone,
    disc,
    join,
    limb,
    mirrored,
    octagon,
    place,
    poly,
    rect,
    ring,
    rough,
    wire,
)


def _stage(c: Canvas, colour: str, inner: str) -> None:
    c.glow(colour, 0, 44, 56, 88)
    c.glow(inner, 0, 34, 34, 56)
    c.fill(BLACK, rect(-27, 99, 54, 8))


def _dress(c: Canvas, figure: Figure, colour: str, *extras: Shape) -> None:
    """Paint a figure and what adds to its outline, lit from the left."""
    c.lit(colour, join(figure.body, *extras), -0.6, -0.25)
    c.fill(GREY, *((arm - place(arm, 0.45, 0.2)) & figure.trunk for arm in figure.arms))
    creases = [wire(0.4, [(x - 2.4, y), (x, y + 1), (x + 2, y + 0.4)]) for x in (-6.5, 6.5) for y in (70, 73, 88)]
    c.fill(GREY, join(*creases) & join(*figure.legs))


def _features(c: Canvas, figure: Figure, colour: str) -> None:
    """Paint the lit half of a face that is seen from the front."""
    half = poly("-4.4 -2.6, -0.4 -3, -0.5 0, 0.6 2.2, -0.4 2.6, 0.3 5.8, -1.9 5.8, -3.9 3.2", "2 1, 3.7 0.7, 3 2.6")
    c.fill(colour, figure.on_head(half - disc(-2.2, -0.5, 1.4, 0.7, -8) - rect(-1.8, 3.6, 3, 0.45)))


def _belt(c: Canvas, colour: str) -> None:
    c.fill(GREY, rect(-8.4, 44.4, 16.8, 2.2))
    c.fill(colour, ring(rect(-1.4, 44.4, 2.8, 2.2), 0.6))


def capitaine(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    c.fill(BLACK, ring(octagon(0, 28, 25, 34), 2.4), bar(1, "-25 40, 25 40"))
    figure = Figure("0 7, 0 16, 0 49, -20 33, -10 44, 15 35, 17 50, -7 72, -10 95, 6 72, 8 95", bulk=0.7, fist=True)
    cap = poly("-5.4 3.6, -7.4 -1, 0 -2.6, 7.4 -1, 5.4 3.6, 6.2 5, -6.2 5")
    _dress(
        c,
        figure,
        WHITE,
        cap,
        poly("15.4 52, 20 52, 20 64, 17.8 64, 17.6 57, 14.4 56"),
        mirrored(poly("3 17, 6.4 12.6, 8 18")),
    )
    _features(c, figure, MINT)
    c.fill(BLACK, rect(-5.6, 3.4, 11.2, 2))
    c.fill(GREY, mirrored(bar(0.5, "5 17, 6.6 24, 1 34, 1 44")))
    c.fill(
        AMBER,
        disc(0, 1, 1.2),
        mirrored(bar(1.2, "7.4 18.6, 12 20.6")),
        rect(14, 44, 5, 0.7),
        rect(14.2, 45.6, 5, 0.7),
        rect(-7, 27, 4, 1.2),
    )
    _belt(c, AMBER)


def pilote(c: Canvas) -> None:
    _stage(c, RED, AMBER)
    c.fill(BLACK, ring(disc(0, 30, 34), 2), bar(1.2, "-27 60, 27 60", "-20 2, -27 -8", "20 2, 27 -8"))
    figure = Figure("1 7, 0 16, 2 49, -18 34, -14 47, 17 33, 20 20, -4 72, -9 95, 8 72, 6 95", bulk=0.2, fist=True)
    _dress(c, figure, WHITE, figure.on_head(disc(0, -2.6, 6, 5)), limb("-4 3 2, -8 8 2, -8 16 0.4"))
    _features(c, figure, AMBER)
    c.pale(WHITE, disc(-13, 42, 6.6), 1.2, 0.4, GREY)
    c.fill(BLACK, rect(-18.4, 39, 9, 5.6, 2.4))
    c.fill(RED, rect(-14, 35.5, 2, 3.4), mirrored(bar(1.3, "5 18, 3.4 32, 7 46"), 0.6), rect(-3, 31, 7, 1.2))
    c.fill(BLACK, ring(disc(21, 12.6, 1.8), 0.7), rect(20.5, 5, 1, 6), rect(21, 5.4, 2, 0.8), rect(21, 7, 1.6, 0.8))


def machiniste(c: Canvas) -> None:
    _stage(c, RED, AMBER)
    c.fill(BLACK, pipe(-22, -12, 112, 3, 90), wheel(-21, 56, 6), pipe(-27, -6, 54, 2.4))
    figure = Figure("0 8, 0 16, 0 49, -16 35, -15 50, 19 35, 13 24, -8 72, -10 95, 8 72, 11 95", bulk=1.5, fist=True)
    wrench = place(join(rect(-1.4, -20, 2.8, 30, 1), disc(0, -23, 5)) - rect(-1.9, -30, 3.8, 8), 13, 20, angle=16)
    _dress(c, figure, WHITE, wrench, figure.on_head(blob("-4.6 2, 4.6 2, 3 9, -3 9")))
    _features(c, figure, AMBER)
    c.fill(MINT, figure.on_head(mirrored(ring(disc(2.3, -4.4, 1.6), 0.7))))
    c.fill(GREY, ring(rect(-5.6, 28, 11.2, 12), 0.5), mirrored(bar(1.4, "5 28, 6.4 17")))
    _belt(c, AMBER)
    c.fill(RED, poly("4 47, 9 47, 10 59, 7 56, 5 58"))
    c.fill(WHITE, rect(-7, 47, 1, 8), rect(-4.6, 47, 1.4, 6))


def technicien(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    c.fill(BLACK, cables(c, 7, -27, 27, 30, -13), rect(16, 8, 11, 26), wire(0.8, "20 34, 18 50, 24 60, 22 99"))
    figure = Figure("-3 29, -4 38, -8 71, 2 58, 12 60, 9 45, 14 32, -4 95, -24 94, 13 73, 12 95", side=True, fist=True)
    _dress(
        c,
        figure,
        WHITE,
        figure.on_head(poly("-5.6 -2, -4 -7.4, 3 -7.4, 5 -3.4, 10 -2.6, 10 -1.6")),
        bar(0.9, "14 30, 18 22"),
    )
    c.fill(AMBER, cracks(c, 17, 21, 8), poly("10 56, 19 52, 20 58, 12 62"), rect(-14, 66, 12, 1.6))
    c.fill(
        RED,
        ring(disc(-8, 50, 4, 8, 10), 0.8),
        ring(disc(-7, 51, 4.6, 9, 4), 0.8),
        *(disc(22, y, 0.9) for y in (12, 16, 28)),
    )
    c.fill(BLACK, bar(0.5, "12.4 57, 18 54.6", "13 59, 17 57.2"))


def medecin(c: Canvas) -> None:
    _stage(c, TEAL, TEAL)
    c.fill(MINT, bar(0.7, "-27 4, -19 4, -17 -4, -14 12, -12 4, 27 4"))
    figure = Figure("0 7, 0 16, 0 49, -14 35, -17 50, 16 37, 19 24, -5 72, -6 95, 5 72, 7 95", bulk=-0.1, fist=True)
    _dress(c, figure, WHITE, figure.on_head(disc(0, -2, 5.8, 5.6) | disc(0, -8.4, 2.6)))
    _features(c, figure, MINT)
    coat = (figure.trunk | poly("-8.6 44, 8.6 44, 12 74, -12 74")) - poly("-3 14, 3 14, 0.4 32, 2 75, -2 75, -0.4 32")
    for part in (coat, *figure.arms):
        c.pale(WHITE, part, 1.1, 0, GREY)
    c.fill(
        WHITE, figure.on_head(poly("-4.4 1, 0 0.4, 4.4 1, 3 5.6, -3 5.6")), bone("19.6 18 0.4, 20.4 12 0.8, 21 8 0.1")
    )
    c.fill(RED, figure.hands[1], rect(-25, 56, 15, 11, 1), place(hand(), 5, 66, 0.9, 10))
    c.specks(RED, 12, rect(-8, 36, 14, 26), 0.6)
    c.fill(WHITE, bar(0.8, "-23 62, -20 62, -18.6 58.6, -16.6 64.6, -15.4 62, -12 62"))
    c.fill(BLACK, wire(0.6, "-3.6 16, -5.4 26, -4 32"), disc(-4, 33, 1.2))


def scientifique(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    figure = Figure("-5 9, -8 18, -10 50, -12 37, -2 33, 2 34, 13 28, -12 73, -17 95, -5 72, -5 95", side=True)
    _dress(
        c, figure, WHITE, poly("-16 40, -4 40, -1 76, -22 74"), rough(figure.on_head(disc(-1.6, -3, 5.8, 5)), 0.4, 1)
    )
    jar = rect(10, 6, 13, 18, 2)
    c.fill(AMBER, jar)
    c.fill(
        BLACK,
        ring(jar, 0.7),
        rect(9, 3.6, 15, 3),
        rect(9, 23, 15, 2),
        jar & (tendrils(c, 17, 13, range(40, 230, 36), 10, 1) | disc(17, 12.6, 2.6)),
    )
    c.fill(RED, disc(16, 12.4, 0.9), rect(-1, 27, 2.4, 5))
    c.fill(AMBER, figure.on_head(disc(4, -0.8, 1.2, 1.6) | rect(-2, -1.4, 6, 0.4)))
    c.fill(GREY, bar(0.5, "-5 22, -7 36, -5 74"), ring(rect(-16, 52, 6, 6), 0.5))


def securite(c: Canvas) -> None:
    _stage(c, RED, AMBER)
    c.beam(WHITE, cone(-12, 14, 44, -128, 17), -12, 14)
    figure = Figure("0 7, 0 16, 0 49, -21 30, -13 19, 16 34, 17 48, -9 72, -13 95, 8 72, 12 95", bulk=0.9, fist=True)
    _dress(
        c,
        figure,
        WHITE,
        figure.on_head(disc(0, -3, 6.2, 5) | rect(-7, -3, 14, 1.2)),
        bar(2.6, "-15 10, -9 18"),
        poly("15 50, 20.4 50, 22 62, 18.4 62.6, 17.6 56, 14.4 55"),
        bar(1.4, "-10 46, -14 66"),
    )
    _features(c, figure, WHITE)
    c.lit(GREY, poly("-7 19, -3 22, 3 22, 7 19, 8.4 42, -8.4 42"), -0.5, -0.4, DARK)
    c.fill(AMBER, rect(-7.6, 32, 15.2, 1.8), poly("3 24, 6.4 24, 6.4 27.4, 4.7 29, 3 27.4"))
    c.fill(MINT, bar(0.5, "20 63, 22 66, 19 67, 22 71"))
    _belt(c, WHITE)


def militaire(c: Canvas) -> None:
    _stage(c, RED, AMBER)
    figure = Figure(
        "-6 11, -9 20, -7 52, 0 36, 9 27, 4 31, 10 25, -10 74, -20 95, 7 71, 8 95", side=True, bulk=1.2, fist=True
    )
    gun = place(poly("0 -3, 13 -3, 13 0, 5 0.4, 3 5, -0.6 4.4"), 11, 22, angle=-12)
    _dress(
        c,
        figure,
        WHITE,
        gun,
        figure.on_head(poly("-7.4 2, -6.6 -5, -2 -8.4, 4 -7.4, 7.4 -2.4, 0 -2")),
        rect(-23, 22, 10, 22, 2),
        bar(0.6, "-20 22, -22 -2"),
    )
    c.fill(RED, figure.on_head(rect(2, -1.8, 4, 1.5)))
    c.lit(
        GREY,
        join(*(rect(x, 41, 3.4, 6, 0.6) for x in (-13, -9, -5)), rect(-10, 58, 5, 9, 1), disc(8, 71, 3)),
        -0.4,
        -0.4,
        DARK,
    )
    c.fill(
        AMBER,
        bar(0.7, "-10 26, -8 28, -6 26", "-10 28, -8 30, -6 28"),
        *(disc(x, 98, 1.1, 0.5, x * 9) for x in (-6, -1, 21)),
    )


def foreur(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    c.fill(
        BLACK,
        rough(
            poly(
                "-30 -14, 30 -14, 28 6, 20 -6, 16 4, 10 -7, -12 -7, -18 6, -22 -4, -29 14",
                "-30 104, -28 86, -16 97, 12 94, 28 84, 30 104",
            ),
            0.6,
        ),
    )
    figure = Figure("-4 8, -4 16, -5 49, -21 34, -19 48, 12 32, 15 43, -13 72, -16 95, 3 72, 4 95", bulk=1.9, fist=True)
    drill = join(
        rect(8, 45, 17, 2.2),
        rect(12, 47, 9, 19, 2),
        poly("14.4 66, 18.6 66, 18 90, 16.5 98, 15 90"),
        *(bar(1.2, [(13, y + 2), (20, y)]) for y in range(69, 90, 4)),
    )
    _dress(c, figure, WHITE, drill)
    _features(c, figure, MINT)
    c.pale(
        AMBER, figure.on_head((disc(0, -3, 6.2, 6) & rect(-9, -10, 18, 7)) | rect(-7.6, -3.6, 15.2, 1.3)), 0.8, 0, RED
    )
    c.fill(WHITE, disc(-4, 2, 1.7))
    c.fill(AMBER, rect(-14, 35, 19, 1.8), bar(1.6, "-10 18, -9.6 35", "2 18, 1 35"))
    stripes(c, rect(12, 53, 9, 5))


def cadre(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    c.fill(BLACK, *(rect(-27, y, 54, 1.6) for y in range(-10, 60, 6)))
    figure = Figure("0 7, 0 16, 0 49, -13 35, -15 50, 16 35, 5 30, -4 72, -4 95, 5 72, 6 95", bulk=0.1, fist=True)
    _dress(
        c,
        figure,
        WHITE,
        poly("-11.6 19, 11.6 19, 8 40, 10 55, -10 55, -8 40"),
        figure.on_head(disc(0.6, -4, 5.6, 3.8, -10)),
    )
    _features(c, figure, WHITE)
    c.fill(WHITE, poly("-3.2 15.4, 0 17, 3.2 15.4, 0 33"))
    c.fill(RED, poly("-0.9 17, 0.9 17, 0.5 19, 1.3 28, 0 32, -1.3 28, -0.5 19"))
    c.lit(WHITE, rect(-25, 56, 19, 14, 1), -0.4, -0.4, DARK)
    c.pale(AMBER, poly("4 27, 14 29, 12 43, 2 41"), 0.5, 0, RED)
    c.fill(RED, disc(8, 35, 1.9))
    c.fill(AMBER, rect(-21, 58, 2, 1.4), rect(-12, 58, 2, 1.4), wire(0.5, "-15 49, -20 52, -20 57"))


def intendant(c: Canvas) -> None:
    _stage(c, RED, AMBER)
    pans = [
        rect(x - 0.5, -6, 1, drop) | disc(x, drop - 4, size)
        for x, drop, size in ((-21, 14, 4.4), (-12, 8, 2), (14, 9, 3), (22, 16, 2))
    ]
    c.fill(BLACK, rect(-27, -7, 54, 1.2), *pans)
    figure = Figure("0 8, 0 16, 0 49, -17 35, -19 49, 17 36, 19 48, -7 72, -8 95, 7 72, 9 95", bulk=1.6, fist=True)
    _dress(
        c, figure, WHITE, disc(0, 42, 12, 13), ring(disc(19.6, 57, 4.4), 0.6), poly("14 57, 25.4 57, 24 70, 15.4 70")
    )
    _features(c, figure, AMBER)
    c.pale(
        WHITE,
        poly("-5.6 24, 5.6 24, 7 38, 11 44, 11.6 74, -11.6 74, -11 44, -7 38") | mirrored(bar(0.9, "5 24, 3.4 15")),
        1.4,
        0,
        GREY,
    )
    c.fill(WHITE, poly("-21 54, -16.6 54, -17 64, -21.4 73"), figure.on_head(rect(-5, -8.4, 10, 4.4, 1)))
    c.fill(GREY, rect(-10.6, 43, 21.4, 0.8), ring(rect(-5, 50, 10, 8), 0.5))
    c.fill(RED, drips(c, [(-4, 62), (-2, 63), (-6.4, 61)], 9))


def clandestin(c: Canvas) -> None:
    _stage(c, TEAL, MINT)
    c.fill(BLACK, c.frame - octagon(0, 58, 27, 44), pipe(-27, 20, 54, 2.4))
    c.glow(TEAL, 0, 0, 26, 14, rect(-18, -7, 36, 15))
    c.fill(BLACK, *(rect(x, -7, 1.6, 15) for x in range(-16, 18, 4)))
    c.fill(RED, disc(-5.2, 0, 1.1, 0.6), disc(2.8, 0, 1.1, 0.6))
    figure = Figure(
        "3 42, -1 50, -12 79, 2 70, 12 64, 2 72, 0 90, 6 76, -6 95, 12 77, 11 95", side=True, bulk=1.3, fist=True
    )
    hood = figure.on_head(blob("-9 4, -8 -6, 0 -9.4, 7.4 -6, 7 6, 0 9"))
    _dress(c, figure, WHITE, hood, wire(1.5, "12 86, 15 62, 19 38, 21.4 35, 24 37"), rect(-22, 54, 11, 18, 4))
    face(c, 6, 43, 10.5, 8, 0, "wide", MINT)
    c.fill(AMBER, figure.on_head(rough(disc(2.6, 0, 6, 7.6), 0.3, 0.8) - disc(3, 0.6, 4.6, 6.2)))
