"""The sides of the box. Each is cropped at both ends to its side's length, and the title stands in the middle."""

from canvas import AMBER, BLACK, Canvas, MINT, RED, TEAL, WHITE
from figures import RUN, hand, person
from scenery import beast, claw, door_frame
from shapes import disc, place, rect


def fuite(c: Canvas) -> None:
    c.glow(RED, 44, 28, 44, 34)
    c.glow(TEAL, 196, 28, 44, 34)
    c.glow(MINT, 192, 28, 22, 22)
    beast(c, 44, 46, 38, AMBER)
    c.lit(WHITE, person(RUN, 188, 46, 34), 0.3, 0)
    c.fill(BLACK, rect(0, 46, 240, 4))


def sas(c: Canvas) -> None:
    for x, colour in ((54, AMBER), (186, MINT)):
        port = disc(x, 25, 11)
        c.glow(RED if colour == AMBER else TEAL, x, 25, 30, 28)
        c.fill(BLACK, port)
        c.glow(colour, x, 25, 18, 18, port)
        door_frame(c, port, 3)
    c.fill(BLACK, place(hand(1.2) | rect(-1.5, 0, 3, 4), 54, 33, 1.5, -6) & disc(54, 25, 11))
    c.fill(BLACK, claw(186, 37, 1.3, 4) & disc(186, 25, 11))
