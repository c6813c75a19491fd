"""The lower half of a black page or of a back cover. The words stand above, so each rises out of black."""

from canvas import AMBER, BLACK, GREY, MINT, RED, TEAL, WHITE, Canvas
from figures import AIM, FLOAT, HUDDLE, LIMP, REACH, STAND, WALK, WARY, Figure, face, person, skull, stood
from scenery import beast, claw, corridor, cracks, door_frame, drips, pipe, ship, tendrils
from shapes import bar, bone, cone, disc, join, limb, mirrored, octagon, place, poly, rect, ring, wire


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
    c.glow(RED, 78, 66, 100, 62)
    c.glow(AMBER, 56, 82, 44, 32)
    c.lit(AMBER, place(rect(-11, -56, 22, 56, 1), 22, 96, angle=-7), 0.5, 0)
    c.fill(RED, place(bar(0.5, "0 -52, 0 -4", "-8 -48, -3 -48", "3 -48, 8 -48", "2 -30, 2 -25"), 22, 96, angle=-7))
    c.fill(BLACK, rect(0, 95, 156, 20))
    c.lit(WHITE, person(HUDDLE, 72, 96, 58, flip=True), -0.3, -0.3)
    beast(c, 114, 96, 76, RED, flip=True, eyes=AMBER)


def epave(c: Canvas) -> None:
    c.specks(WHITE, 90, c.frame)
    c.glow(TEAL, 72, 60, 92, 52)
    c.fill(MINT, *(ring(disc(117, 33, radius), 0.45) & cone(117, 33, 60, -60, 34) for radius in (4, 9, 15, 22)))
    c.glow(MINT, 70, 62, 52, 28)
    ship(c, 76, 62, 1.2, -9, WHITE)
    c.fill(BLACK, drips(c, c.scatter(22, bar(1, "46 74, 108 64")), 12, 0.4))
    c.fill(AMBER, *(rect(113 + n * 3, 55.6 - n * 0.5, 1.4, 1.4) for n in range(3)))


def appel(c: Canvas) -> None:
    c.glow(TEAL, 78, 72, 98, 58)
    c.fill(BLACK, rect(0, 90, 156, 20), pipe(0, 26, 156, 2.4))
    for x, height, flip in ((20, 56, False), (52, 48, False), (104, 50, True), (136, 58, True)):
        c.lit(MINT, person(HUDDLE, x, 91, height, flip=flip), 0, -0.4)
    arms = mirrored(bone("82 50 2.6, 92 66 1.2, 88 80 0.8") | claw(88, 80, 0.8, 180, arm=1), 78)
    c.fill(BLACK, limb("78 92 4, 78 66 3, 78 52 6, 79 42 1.6, 81 36 4.4"), arms)
    c.fill(WHITE, disc(79.6, 36, 0.5), disc(83, 37, 0.5))


def canon(c: Canvas) -> None:
    c.glow(RED, 76, 64, 94, 58)
    c.glow(AMBER, 62, 62, 40, 34)
    gun = poly("32 17, 46 17, 46 20.4, 38 20.6, 36 26, 32 25")
    c.lit(AMBER, stood(Figure(AIM, True, 0.8, fist=True).body | gun, 30, 112, 58), 0.4, 0)
    c.fill(WHITE, stood(rect(42, 17, 4, 3.4), 30, 112, 58), limb("57 63 0.2, 55 57 0.6, 59 51 0.5, 56 44 0.1"))
    beast(c, 108, 122, 104, AMBER, flip=True)
    c.fade(92, 10)


def givre(c: Canvas) -> None:
    window = octagon(78, 52, 62, 36)
    c.specks(WHITE, 50, window)
    c.glow(TEAL, 92, 70, 80, 60, window)
    c.glow(MINT, 104, 56, 30, 30, window)
    c.fill(WHITE, disc(104, 56, 12))
    c.specks(AMBER, 26, disc(108, 58, 7, 9), 0.3)
    c.fill(
        WHITE, window & join(*(cracks(c, x, y, 15) for x, y in ((22, 28), (18, 62), (42, 16), (134, 26), (138, 74))))
    )
    door_frame(c, window, 3.4)
    c.fill(BLACK, bar(2, "46 16, 42 90"), poly("84 84, 140 78, 150 110, 80 110"))
    captain = Figure("11 36, 3 39, -3 68, 4 58, 8 74, 13 55, 26 59, 19 70, 16 95, 22 69, 24 95", side=True, bulk=0.8)
    chair = bar(5, "-14 32, -11 76, 14 76", "0 76, 0 100")
    c.lit(
        WHITE,
        stood(captain.body | chair | captain.on_head(poly("-6 -3, -6 -9, 7 -8, 5 -4, 10 -2")), 66, 120, 112),
        0.3,
        -0.8,
        depth=3,
    )
    c.fade(94, 8)


def poste(c: Canvas) -> None:
    c.glow(RED, 78, 62, 98, 56)
    c.glow(AMBER, 78, 72, 60, 36)
    worker = Figure("0 8, 0 17, 0 50, -19 35, -21 50, 19 35, 20 50, -7 72, -7 96, 7 72, 7 96", suit=True, bulk=1)
    for x, height in ((16, 66), (140, 66), (54, 92), (102, 92)):
        c.lit(AMBER, stood(worker.body, x, 84 + height * 0.54, height), 0, 0.5)
        c.fill(RED, stood(worker.visor, x, 84 + height * 0.54, height))
    face(c, 54, 49, 8.6, 0, 0.5, "wide", WHITE, RED)
    skull(c, 100.6, 48.6, 8, -24, AMBER, RED)
    c.lit(AMBER, rect(0, 86, 156, 30), 0, -0.5)
    c.fill(WHITE, cracks(c, 35, 85, 9), cracks(c, 84, 85, 7))


def dos_systeme(c: Canvas) -> None:
    corridor(c, 78, 44, 10, 13, TEAL, MINT, 8)
    c.fill(WHITE, octagon(78, 44, 8, 11))
    c.fill(BLACK, limb("88 40 4, 82 38 3, 79 41 2"), claw(86, 49, 0.7, -84, arm=5))
    c.fill(RED, disc(80, 39.6, 0.6))
    for pose, x, height, is_suited in (
        (WARY, 54, 54, False),
        (STAND, 104, 58, True),
        (STAND, 26, 76, False),
        (WARY, 134, 78, False),
    ):
        c.lit(MINT, person(pose, x, 36 + height, height, flip=x > 78, suit=is_suited), 0.5 if x < 78 else -0.5, -0.2)
    c.fade(18, -14)
    c.fade(80, 10)


def dos_technologie(c: Canvas) -> None:
    c.specks(WHITE, 70, rect(0, 4, 156, 70))
    c.glow(RED, 84, 62, 98, 56)
    c.glow(AMBER, 92, 62, 56, 36)
    ship(c, 46, 26, 0.4, -12, AMBER)
    towers = [
        rect(x, 70 - tall, wide, tall)
        for x, wide, tall in ((8, 9, 16), (20, 3, 28), (116, 12, 22), (132, 3, 38), (138, 10, 14))
    ]
    c.lit(AMBER, join(disc(78, 330, 262), *towers, disc(122, 40, 9, 3, -35), rect(121, 40, 2, 9)), 0, -0.6)
    c.fill(
        GREY,
        disc(78, 330, 261)
        & join(
            *(bar(0.4, [(78 + n * 12, 66), (78 + n * 30, 96)]) for n in range(-5, 6)),
            ring(disc(78, 335, 261), 0.4),
            ring(disc(78, 343, 261), 0.4),
        ),
    )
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
        strings = bar(
            0.3, *([(x + (78 - x) * 0.1 + n * 3, 34), (x + n * 5, ground - 22 - 8 * (n == 0))] for n in (-1, 0, 1))
        )
        c.fill(BLACK, strings, person(pose, x, ground, 32))
    c.fade(14, -10)
    c.fade(80, 8)
