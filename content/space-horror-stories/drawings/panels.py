"""Taller pictures than the vignettes, which end a chapter."""

from canvas import AMBER, BLACK, MINT, RED, TEAL, WHITE, Canvas
from figures import Figure, stood
from scenery import beast, corridor, cracks, stripes, tendrils
from shapes import disc, limb, place, poly, rect, ring, wire


def puits(c: Canvas) -> None:
    c.glow(RED, 62, 60, 84, 72)
    c.glow(AMBER, 62, 62, 46, 42)
    c.fill(BLACK, *(ring(disc(62, 66 - radius / 5, radius * 1.2, radius), radius / 11) for radius in (32, 47, 66)))
    c.fill(BLACK, tendrils(c, 64, 84, range(-165, -10, 17), 40, 3))
    hanging = Figure("1 9, 0 18, 1 51, -11 3, -13 -11, 19 32, 32 36, -5 73, -8 95, 11 69, 8 90", bulk=0.3)
    c.lit(WHITE, stood(hanging.body, 52, 58, 42), 0, 0.35)
    c.lit(AMBER, poly("0 0, 30 0, 44 5, 52 6, 48 9, 50 10.4, 0 12") | wire(0.7, "30 11, 32 24, 28 36"), 0, 0.5)
    stripes(c, poly("0 8, 42 7.6, 41 10, 0 11"))


def abandon(c: Canvas) -> None:
    corridor(c, 66, 27, 9, 12, TEAL, MINT, 8)
    beast(c, 66, 39, 21, BLACK, eyes=RED)
    c.glow(MINT, 58, 66, 54, 15)
    c.fill(RED, limb("66 40 0.5, 63 48 1.2, 68 56 2, 52 68 4.4"))
    c.lit(WHITE, disc(36, 62, 12) | place(rect(-8, 9, 16, 5, 1), 36, 62, angle=-70), 0.3, -0.6, depth=4)
    pistol = poly("0 -3, 1 -4, 2 -3, 18 -3, 18.6 -4, 19 -3, 19 0.4, 6 0.6, 3.4 9, -1.6 8.4, 0.6 1, -1 0") | ring(
        disc(7, 1.4, 2.2), 0.7
    )
    c.fill(TEAL, disc(33, 62, 7, 8.4))
    c.fill(WHITE, cracks(c, 32, 60, 9) & disc(33, 62, 7, 8.4))
    c.lit(WHITE, place(pistol, 74, 65, angle=-16), 0, -0.4)
    c.fill(AMBER, *(disc(x, y, 1.3, 0.6, x * 9) for x, y in ((68, 73), (96, 70), (88, 75))))
