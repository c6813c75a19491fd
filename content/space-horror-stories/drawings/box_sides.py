"""The sides of the box. The title stands in the middle 76 mm, and a short side shows only the middle 176."""

from canvas import AMBER, BLACK, MINT, RED, TEAL, WHITE, Canvas
from figures import RUN, hand, person
from scenery import beast, claw, door_frame
from shapes import disc, place, rect


def fuite(c: Canvas) -> None:
    c.glow(RED, 44, 32, 43, 29)
    c.glow(AMBER, 48, 32, 26, 21)
    c.glow(TEAL, 196, 32, 43, 29)
    c.glow(MINT, 196, 32, 26, 21)
    beast(c, 46, 52, 44, AMBER)
    c.lit(WHITE, person(RUN, 194, 55, 46), 0.3, 0)
    c.fill(BLACK, rect(0, 52, 240, 8))


def sas(c: Canvas) -> None:
    for x, colour in ((58, AMBER), (182, MINT)):
        port = disc(x, 30, 14)
        c.glow(RED if colour == AMBER else TEAL, x, 30, 24, 26)
        c.fill(BLACK, port)
        c.glow(colour, x, 30, 24, 24, port)
        door_frame(c, port, 3.4)
    c.fill(BLACK, place(hand(1.2) | rect(-1.5, 0, 3, 4), 58, 40, 1.9, -6) & disc(58, 30, 14))
    c.fill(BLACK, claw(183, 44, 1.6, 4) & disc(182, 30, 14))
