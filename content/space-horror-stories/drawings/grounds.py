"""The lower half of a black page or of a back cover. The words stand above, so each rises out of black."""

from canvas import AMBER, BLACK, Canvas, DARK, GREY, MINT, RED, TEAL, WHITE
from figures import FLOAT, Figure, HUDDLE, LIMP, REACH, STAND, WALK, WARY, person, stood
from scenery import beast, claw, corridor, cracks, door_frame, drips, ship, tendrils
from shapes import bar, bone, disc, join, limb, mirrored, octagon, place, poly, rect, ring, wire


def ascenseur(c: Canvas) -> None:
    c.glow(TEAL, 78, 56, 84, 54)
    doors = rect(54, 22, 48, 62)
    c.lit(TEAL, doors, 0, -0.5)
    door_frame(c, doors, 3.4)
    c.fill(BLACK, rect(0, 84, 156, 30))
    c.fill(AMBER, rect(74, 22, 8, 62), poly("75 16, 78 11.6, 81 16"))
    c.beam(AMBER, poly("74 84, 82 84, 112 116, 44 116"), 78, 84)
    c.fill(BLACK, limb("84 30 5, 79 36 4, 83 48 4, 84 84 3") & doors)
    c.fill(WHITE, disc(78.4, 35, 1.3, 0.5, -20))
    c.lit(AMBER, join(*(bone([(77, y, 0.9), (70, y - 2, 0.9), (63, y + 1.6, 0.2)]) for y in (48, 52, 56, 60))), 0, -0.4)
    c.fill(RED, drips(c, [(75, 84), (79, 84), (81, 84)], 14, 0.9))


def recoin(c: Canvas) -> None:
    c.glow(RED, 78, 66, 96, 62)
    c.fill(BLACK, limb("78 100 22, 78 56 15, 78 38 5, 78 26 9") , mirrored(bone("88 50 6, 122 34 2.6, 126 58 1.8") | claw(126, 58, 2, 205, arm=1), 78))
    c.fill(AMBER, mirrored(disc(82, 27, 2.2, 0.7, -25), 78))
    c.glow(AMBER, 78, 88, 30, 24)
    c.fill(BLACK, rect(0, 96, 156, 20))
    c.lit(WHITE, person(HUDDLE, 72, 96, 56), 0.3, -0.4)


def silence(c: Canvas) -> None:
    corridor(c, 78, 48, 9, 12, TEAL, MINT, 7)
    beast(c, 78, 60, 21, BLACK, eyes=RED)
    c.fill(RED, limb("78 62 0.6, 74 72 1.6, 82 82 2.6, 72 96 6"))
    helmet = disc(62, 88, 12)
    c.lit(MINT, helmet | place(rect(-8, 9, 16, 5, 1), 62, 88, angle=-70), 0.3, -0.7, depth=4)
    c.fill(DARK, disc(59, 88, 7, 8.4))
    c.fill(WHITE, cracks(c, 58, 86, 8) & disc(59, 88, 7, 8.4))
    c.lit(MINT, place(poly("0 -3, 17 -3, 17 0.4, 7 0.6, 4.6 8, 0 7"), 96, 92, angle=-16), 0, -0.5)
    c.fade(20, -16)


def dos_systeme(c: Canvas) -> None:
    corridor(c, 78, 44, 10, 13, TEAL, MINT, 8)
    c.fill(WHITE, octagon(78, 44, 8, 11))
    c.fill(BLACK, limb("88 40 4, 82 38 3, 79 41 2"), claw(86, 49, 0.7, -84, arm=5))
    c.fill(RED, disc(80, 39.6, 0.6))
    for pose, x, height, is_suited in ((WARY, 54, 54, False), (STAND, 104, 58, True), (STAND, 26, 76, False), (WARY, 134, 78, False)):
        c.lit(MINT, person(pose, x, 36 + height, height, flip=x > 78, suit=is_suited), 0.5 if x < 78 else -0.5, -0.2)
    c.fade(18, -14)
    c.fade(80, 10)


def dos_technologie(c: Canvas) -> None:
    c.specks(WHITE, 70, rect(0, 4, 156, 70))
    c.glow(RED, 84, 62, 98, 56)
    c.glow(AMBER, 92, 62, 56, 36)
    ship(c, 46, 26, 0.4, -12, AMBER)
    towers = [rect(x, 70 - tall, wide, tall) for x, wide, tall in ((8, 9, 16), (20, 3, 28), (116, 12, 22), (132, 3, 38), (138, 10, 14))]
    c.lit(AMBER, join(disc(78, 330, 262), *towers, disc(122, 40, 9, 3, -35), rect(121, 40, 2, 9)), 0, -0.6)
    c.fill(GREY, disc(78, 330, 261) & join(*(bar(0.4, [(78 + n * 12, 66), (78 + n * 30, 96)]) for n in range(-5, 6)), ring(disc(78, 335, 261), 0.4), ring(disc(78, 343, 261), 0.4)))
    c.fill(BLACK, tendrils(c, 104, 72, range(-140, -60, 19), 46, 2.8))
    walker = Figure(WALK, side=True, suit=True)
    c.lit(WHITE, stood(walker.body, 64, 70, 32), 0.3, -0.2)
    c.fill(MINT, stood(walker.visor, 64, 70, 32), wire(0.5, "62 54, 50 64, 36 60, 22 66"))
    c.fade(80, 10)


def dos_realisateur(c: Canvas) -> None:
    c.glow(RED, 78, 50, 98, 50)
    c.glow(AMBER, 78, 62, 58, 30)
    for x, flip in ((52, False), (104, True)):
        c.lit(AMBER, claw(x, 14, 2.4, 196 if flip else 164, flip, 6), 0, 0.5)
    for pose, x, ground in ((LIMP, 42, 80), (REACH, 62, 76), (FLOAT, 94, 74), (LIMP, 114, 80)):
        strings = bar(0.3, *([(x + (78 - x) * 0.1 + n * 3, 34), (x + n * 5, ground - 22 - 8 * (n == 0))] for n in (-1, 0, 1)))
        c.fill(BLACK, strings, person(pose, x, ground, 32))
    c.fade(14, -10)
    c.fade(80, 8)
