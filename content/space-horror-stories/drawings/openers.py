"""The picture that opens each chapter. The page is cut 4 mm inside it, and the title starts at its foot."""

import numpy as np
from canvas import AMBER, BLACK, DARK, GREY, MINT, RED, TEAL, WHITE, Canvas
from figures import (
    AIM,
    FLOAT,
    KNEEL,
    LIMP,
    MARCH,
    RUN,
    SIT,
    STAND,
    TORCH,
    WARY,
    Figure,
    face,
    hand,
    person,
    skull,
    stood,
)
from scenery import beast, cables, claw, corridor, cracks, door_frame, pipe, ship, stripes, tendrils
from shapes import bar, blob, bone, cone, disc, grown, join, limb, octagon, place, polar, poly, rect, ring, rough, wire


def introduction(c: Canvas) -> None:
    corridor(c, 104, 29, 11, 14, TEAL, MINT, 8)
    c.fill(WHITE, rect(98, 15, 12, 28))
    beast(c, 106, 43, 28, BLACK, flip=True, eyes=RED)
    c.lit(MINT, octagon(104, 29, 11, 14) - rect(96.5, 0, 13, 60), 0, -0.3, DARK)
    c.fill(RED, poly("102 12.6, 104 9.6, 106 12.6"))
    c.fill(BLACK, cables(c, 6, 20, 150, 15))
    c.lit(MINT, person(WARY, 52, 92, 82), 0.7, -0.2, depth=3)
    c.fade(55)


def preparation(c: Canvas) -> None:
    c.specks(WHITE, 110, c.frame)
    planet = disc(84, 76, 70)
    c.beam(TEAL, disc(84, 76, 84), 84, 76, core=0.85)
    c.fill(TEAL, planet)
    c.glow(MINT, 66, 24, 86, 48, planet)
    c.fill(
        TEAL,
        planet
        & join(
            *(
                limb([(x, y, 0.1), (x + 16, y - 2, 1), (x + 40, y + 1, 0.1)])
                for x, y in c.scatter(16, rect(10, 12, 100, 44))
            )
        ),
    )
    for radius, width in ((70, 0.35), (65, 0.7), (60, 1.2)):
        c.scan(BLACK, planet & disc(160, 92, radius), width, fray=2)
    ship(c, 82, 30, 0.98, -7, WHITE)
    c.fill(BLACK, tendrils(c, 86, 32, range(20, 170, 26), 22, 1.3))
    c.fade(55)


def creation(c: Canvas) -> None:
    c.glow(AMBER, 78, 30, 104, 44)
    c.fill(BLACK, *(rect(0, y, 156, 0.5) for y in range(9, 60, 8)))
    c.fill(
        RED,
        place(claw(0, 0, 1.7, -38, arm=14), 109, 27),
        claw(127, 27, 1.7, 38, True, 14),
        limb("118 62 8, 118 36 7, 117 22 3, 114 12 5, 108 9 1"),
    )
    crew = (
        ("2 8, 1 17, 0 50, -16 36, 3 33, 16 36, -3 36, -6 72, -8 95, 6 72, 8 95", 22, 56, 1.4),
        ("-1 7, 0 16, 1 49, -19 33, -9 46, 14 35, 15 49, -5 72, -6 95, 7 72, 11 95", 46, 52, -0.2),
        (STAND, 94, 54, 0.3),
        (LIMP, 117, 50, 0),
        (WARY, 138, 53, 0.6),
    )
    for pose, x, height, bulk in crew:
        figure = Figure(pose, bulk=bulk)
        hair = figure.on_head(blob("0 -8, 6 -5, 7.4 8, -7.4 8, -6 -5") if x == 46 else disc(0, -3.4, 6, 4.4))
        c.lit(WHITE, stood(figure.body | hair, x, 68, height), 0, -0.35)
        c.fill(RED if pose == LIMP else MINT, stood(rect(2, 25, 5, 2.6), x, 68, height))
    suited = Figure(STAND, suit=True)
    c.lit(WHITE, stood(suited.body, 70, 69, 57), 0, -0.35)
    c.lit(MINT, stood(suited.visor, 70, 69, 57), -0.6, -0.6, TEAL)
    c.fade(55)


def traits(c: Canvas) -> None:
    c.glow(RED, 100, 32, 92, 52)
    opening = rect(112, 0, 34, 57)
    c.fill(AMBER, opening)
    c.glow(WHITE, 129, 50, 26, 26, opening)
    c.lit(RED, rect(110, 0, 38, 33), -0.6, 0, DARK)
    stripes(c, rect(110, 27, 38, 6))
    c.fill(BLACK, *(poly([(x, 33), (x + 5, 33), (x + 4, 36), (x + 1, 36)]) for x in range(112, 146, 7)))
    c.fill(
        BLACK,
        rect(106, 0, 5, 64),
        rect(146, 0, 10, 64),
        pipe(0, 8, 106, 3),
        rect(0, 56, 156, 8),
        rect(116, 11, 26, 12, 1),
    )
    digit = rect(0, 0, 4.6, 8) - rect(1, 1, 2.6, 6)
    three = rect(0, 0, 4.6, 8) - rect(0, 1, 3.6, 2.5) - rect(0, 4.5, 3.6, 2.5)
    c.fill(
        RED,
        place(digit, 118.4, 13),
        place(digit, 128, 13),
        place(three, 134.6, 13),
        rect(125, 15, 1, 1),
        rect(125, 18, 1, 1),
    )
    c.lit(AMBER, person(RUN, 82, 60, 50), 0.5, 0)
    c.lit(RED, claw(30, 30, 2.2, 82) | claw(16, 50, 1.9, 70, True), 0, -0.5)
    c.fade(56, 6)


def actions(c: Canvas) -> None:
    c.glow(TEAL, 78, 70, 104, 76)
    c.glow(MINT, 80, 56, 58, 46)
    c.fill(BLACK, *(pipe(x, 0, 64, girth, 90) for x, girth in ((10, 5), (19, 2), (136, 3), (147, 6))))
    for left, right in ((0, 48), (112, 156)):
        posts = [rect(x, 33, 0.8, 12) for x in range(left + 3, right - 4, 9)]
        truss = bar(0.8, [(x, 47 + 5 * (x // 5 % 2)) for x in range(left, right - 3, 5)])
        c.lit(
            MINT,
            join(
                rect(left, 44, right - left, 3),
                rect(left + 3, 33, right - left - 9, 0.9),
                rect(left, 52, right - left - 8, 1),
                truss,
                *posts,
            ),
            0,
            0.3,
        )
    c.fill(
        BLACK,
        bar(2.4, "47 45, 55 58"),
        wire(0.8, "41 33, 49 36, 52 46"),
        rect(62, 52, 2, 1),
        disc(67, 57, 1.6, 0.6, 40),
    )
    leap = Figure("27 20, 20 27, 0 53, 2 25, -13 30, 35 26, 50 19, -17 68, -39 74, 23 57, 27 80", side=True, bulk=0.4)
    c.lit(WHITE, stood(leap.body, 76, 47, 46), 0, 0.4)
    c.lit(
        MINT,
        stood(Figure(KNEEL.replace("17 58, 29 66", "22 47, 37 45"), side=True).body, 121, 44, 40, flip=True),
        0,
        0.3,
    )
    c.fill(BLACK, tendrils(c, 86, 72, range(-150, -20, 22), 32, 2.6))
    c.fade(56, 6)


def psychologie(c: Canvas) -> None:
    c.glow(RED, 78, 30, 96, 50)
    c.fill(
        BLACK,
        *(
            rough(disc(78, 31, radius * 1.25, radius), 0.35, 3).exterior.buffer(radius / 38, 1)
            for radius in range(26, 76, 6)
        ),
    )
    for x, y, scale, angle in ((34, 14, 1.5, 105), (30, 50, 1.7, 68), (124, 12, 1.6, -112), (127, 48, 1.6, -70)):
        c.lit(AMBER, claw(x, y, scale, angle, x > 78), 0, -0.3)
    c.fill(BLACK, blob("40 74, 52 56, 70 48, 86 48, 104 56, 116 74"), rough(disc(78, 21, 17, 16), 0.8))
    face(c, 78, 27, 35, -4, 0.9, "wide", WHITE, RED)
    c.fill(BLACK, rough(blob("63 22, 66 10, 78 6, 90 10, 92 21, 85 14, 77 16, 69 14"), 0.5, 1.2))
    for x, flip in ((61, False), (95, True)):
        arm = hand(0.6, 24) | bone("0 0 1.6, -2 14 2.6")
        c.pale(WHITE, place(arm, x, 42, 2.3, -6 if flip else 6, flip), 0.9, 0, RED)
    c.fade(54, 8)


def danger(c: Canvas) -> None:
    c.specks(WHITE, 70, c.frame)
    c.beam(TEAL, cone(14, 36, 170, -5, 24), 14, 36)
    c.beam(MINT, cone(14, 36, 112, -5, 17), 14, 36)
    c.beam(WHITE, cone(14, 36, 58, -5, 13), 14, 36)
    hull = disc(-70, 34, 104) - rough(disc(32, 35, 17, 11), 1.5, 3)
    c.lit(MINT, hull | poly("28 22, 46 12, 37 25, 33 26", "28 46, 47 53, 36 43"), 0.6, 0, DARK)
    c.fill(
        BLACK,
        hull & join(*(ring(disc(-70, 34, r), 0.5) for r in (82, 94)), *(rect(0, y, 40, 0.5) for y in range(6, 64, 11))),
    )
    c.fill(RED, disc(27, 13, 1.5), disc(26, 54, 1.5))
    for x, y in c.scatter(26, cone(14, 36, 140, -5, 17) - disc(14, 36, 30)):
        c.fill(BLACK, place(poly("0 0, 3 -1, 5 1, 1 1.6"), x, y, c.chance.uniform(0.3, 1.1), x * 37))
    adrift = Figure(FLOAT, suit=True)
    c.lit(WHITE, stood(adrift.body, 76, 42, 50, 62), -0.5, 0)
    c.lit(WHITE, stood(adrift.visor, 76, 42, 50, 62), -0.4, -0.4, RED)
    c.fill(AMBER, wire(0.8, "24 38, 40 32, 54 39, 62 35", "70 27, 78 23, 87 30, 97 31"))
    c.fade(56, 6)


def combat(c: Canvas) -> None:
    c.glow(RED, 84, 30, 92, 52)
    c.glow(AMBER, 76, 28, 50, 32)
    c.fill(BLACK, pipe(0, 7, 156, 2.4), cables(c, 4, 0, 50, 18))
    flash = [
        polar(62, 28, (15 if n == 0 else c.chance.uniform(4, 8)) if n % 2 == 0 else 2.2, n * 22.5) for n in range(16)
    ]
    c.fill(WHITE, poly(flash))
    gun = poly("32 17, 46 17, 46 20.4, 38 20.6, 36 26, 32 25")
    c.lit(WHITE, stood(Figure(AIM, True, 0.8, fist=True).body | gun, 29, 77, 60), 0.5, 0)
    beast(c, 124, 100, 98, AMBER, flip=True)
    c.fill(AMBER, disc(44, 19, 0.9, 0.4, 40), disc(40, 15, 0.9, 0.4, -20))
    c.fade(55)


def materiel(c: Canvas) -> None:
    for x in (22, 59, 96, 133):
        bay = octagon(x, 36, 16, 29)
        c.glow(RED if x == 96 else TEAL, x, 14, 36, 62, bay)
        c.beam(AMBER if x == 96 else MINT, cone(x, 4, 52, 90, 24), x, 4, bay)
        door_frame(c, bay, 2)
        if x == 96:
            c.fill(
                BLACK,
                wire(1, "90 7, 90 20, 92 24, 94 21", "102 7, 102 20, 100 24, 98 21"),
                wire(1.6, "110 26, 104 38, 98 41, 96 50"),
            )
            c.fill(
                BLACK,
                *(
                    limb([(87 + n * 3, 32 + n, 0.1), (90 + n * 3, 42 + n, 0.6), (90 + n * 3, 54, 0.1)])
                    for n in range(3)
                ),
            )
            continue
        suit = Figure(LIMP if x < 100 else STAND, suit=True)
        c.lit(WHITE, stood(suit.body, x, 82, 68), 0, -0.5, depth=4)
        c.lit(
            GREY,
            stood(rect(-6, 26, 12, 10, 1) | rect(-9, 45, 18, 3) | wire(1.6, "4 34, 8 42, 12 38"), x, 82, 68),
            0,
            -0.5,
            DARK,
        )
        c.lit(MINT, stood(suit.visor, x, 82, 68), -0.5, -0.5, DARK)
    c.fill(AMBER, disc(131.4, 19, 0.8, 0.4, 15), disc(134.6, 19, 0.8, 0.4, -15))
    c.fade(55)


def extrait(c: Canvas) -> None:
    c.glow(TEAL, 66, 32, 104, 56)
    for x, y, width, height in (
        (-4, 6, 34, 24),
        (-4, 31, 40, 26),
        (132, 2, 30, 25),
        (128, 28, 34, 29),
        (90, 12, 37, 45),
    ):
        c.lit(TEAL, rect(x, y, width, height), 0, -0.5)
        c.fill(DARK, *(rect(x + at, y + 2, 1.2, height - 4) for at in range(2, width - 1, 3)))
    c.beam(MINT, cone(58, 27, 74, 12, 17), 58, 27, rect(0, 0, 106, 57), 0.62)
    c.lit(WHITE, poly("98 10, 106 13, 106 57, 98 60"), -0.8, 0, GREY)
    c.fill(BLACK, rect(106, 13, 11, 44))
    c.fill(
        WHITE, cracks(c, 104, 38, 13, range(100, 270, 22)), disc(110, 21, 1.3, 0.5, 25), disc(114, 21, 1.3, 0.5, -25)
    )
    c.lit(WHITE, join(*(bone([(109, y, 0.9), (102, y - 2, 0.9), (95, y + 1.4, 0.2)]) for y in (27, 30.4, 34))), 0, -0.3)
    c.fill(BLACK, rect(0, 52, 156, 12))
    c.glow(MINT, 82, 53, 24, 4)
    c.lit(WHITE, place(hand(0.7, -30, girth=1.2) | rect(-2, 0, 4, 3), 79, 51.6, 0.85, 80), 0, -0.25, RED)
    c.lit(MINT, stood(Figure(TORCH, True, 0.4, fist=True).body | bar(3.4, "33 25, 42 27"), 37, 65, 52), 0.45, 0)
    c.fade(56, 6)


def vie_a_bord(c: Canvas) -> None:
    c.glow(TEAL, 78, 30, 100, 44)
    c.beam(AMBER, cone(74, 5, 70, 90, 52), 74, 5, core=0.62)
    c.lit(AMBER, poly("66 12, 70 7, 73.5 6, 73.5 0, 74.5 0, 74.5 6, 78 7, 82 12"), 0, 0.6)
    c.fill(BLACK, pipe(0, 8, 54, 3), pipe(16, 8, 56, 3, 90), pipe(100, 6, 60, 2))
    vent = rect(116, 12, 26, 16, 1)
    c.fill(BLACK, vent)
    c.fill(WHITE, disc(125, 18.6, 2, 0.8, 18), disc(133, 18.6, 2, 0.8, -18))
    c.fill(GREY, ring(vent, 1), *(rect(116, y, 26, 0.9) for y in (14, 16.4, 20.2, 22.6, 25)))
    c.fill(BLACK, *(bone([(x, 25, 0.7), (x - 1, 31, 0.7), (x, 37, 0.15)]) for x in (120, 123, 126)))
    for x, flip, pose in ((45, False, SIT), (103, True, SIT.replace("11 54, 24 56", "15 54, 14 40"))):
        chair = bar(2.4, "-13 42, -10 75, 12 75", "0 75, 0 100")
        c.lit(WHITE, stood(Figure(pose, True, 0.5).body | chair, x, 66, 60, flip=flip), -0.4 if flip else 0.4, -0.3)
    c.fill(BLACK, stood(Figure(STAND.replace("0 7,", "2 8,")).body, 75, 78, 54) & rect(0, 0, 156, 45))
    c.lit(WHITE, join(rect(54, 43, 41, 2), rect(72, 44, 5, 20), rect(62, 39.4, 3, 4), disc(88, 42, 4, 1.4)), 0, -0.4)
    c.fade(55)


def ages(c: Canvas) -> None:
    for x, colour in ((28, AMBER), (78, MINT), (128, WHITE)):
        panel = poly([(x - 21, 0), (x + 27, 0), (x + 21, 64), (x - 27, 64)])
        c.glow({AMBER: RED, MINT: TEAL, WHITE: GREY}[colour], x, 30, 48, 56, panel)
        c.glow(colour, x, 28, 30, 34, panel)
        shells = {
            AMBER: disc(x, 28, 16),
            MINT: octagon(x, 28, 15, 17).buffer(1),
            WHITE: blob("128 8, 141 17, 140 37, 128 47, 116 37, 115 17"),
        }
        c.lit(
            colour,
            join(
                shells[colour],
                rect(x - 12, 40, 24, 8, 2),
                blob([(x - 24, 66), (x - 18, 49), (x + 18, 49), (x + 24, 66)]),
            ),
            0.5,
            -0.5,
            depth=4,
        )
        visor = (
            disc(x, 28, 10)
            if x == 28
            else shells[colour].buffer(-3.6) & rect(0, 17 if x == 78 else 0, 156, 24 if x == 78 else 60)
        )
        door_frame(c, visor, 2.4 if x == 28 else 1.2, colour if x < 100 else GREY)
        skull(c, x, 27, 16 if x == 28 else 18, (x - 70) / 6, colour, RED if x == 28 else TEAL)
    c.fill(
        BLACK,
        bar(0.9, "24 18, 24 38", "32 18, 32 38"),
        wire(2.6, "14 36, 8 44, 12 56"),
        rect(93, 9, 0.8, 14),
        rect(57, 19, 6, 9, 1),
    )
    c.fill(WHITE, cracks(c, 85, 21, 8), disc(60, 23, 1.8))
    c.fill(RED, ring(disc(131, 26, 5), 0.4), rect(136, 26, 12, 0.4), rect(143, 21, 5, 1), rect(143, 23, 3, 1))
    c.fade(55)


def sites(c: Canvas) -> None:
    c.specks(WHITE, 100, c.frame)
    c.glow(RED, 78, 34, 104, 62)
    c.glow(AMBER, 66, 32, 54, 44)
    c.fill(WHITE, disc(66, 32, 17))
    rim = disc(0, 0, 58, 19) - disc(0, -1, 51, 14) - rough(disc(-42, 12, 8), 1.5)
    pods = [rect(57 * np.cos(a) - 3, 17.5 * np.sin(a) - 3.5, 6, 7, 0.6) for a in np.arange(-3, 2.1, 0.3)]
    spokes = [bar(1.3, [(0, 0), (54 * np.cos(a), 16 * np.sin(a))]) for a in np.arange(0.4, 6.3, 1.05)]
    hub = join(
        rect(-3, -24, 6, 50),
        rect(-7, -7, 14, 12, 2),
        rect(-5, 18, 10, 4),
        bar(0.6, "0 -24, 0 -36"),
        *(rect(x, -23, 4, 7) for x in (-16, -11, 7, 12)),
        rect(-16, -20, 32, 0.7),
    )
    c.lit(AMBER, place(join(rim, hub, *pods, *spokes), 90, 32, angle=-13), -0.4, -0.2)
    c.fill(
        MINT,
        place(
            join(*(rect(56 * np.cos(a), 17.5 * np.sin(a), 1.4, 0.9) for a in (0.3, 0.9, 1.2, 1.25))), 90, 32, angle=-13
        ),
    )
    c.specks(BLACK, 30, disc(50, 50, 14, 8), 1.2)
    ship(c, 22, 17, 0.16, 14, AMBER)
    c.fade(56, 6)


def votre_site(c: Canvas) -> None:
    sheet = poly("30 8, 128 5, 146 60, 12 62")
    c.glow(TEAL, 74, 32, 96, 50)
    c.fill(BLACK, sheet.buffer(1))
    c.glow(MINT, 70, 32, 98, 62, sheet)
    rooms = (
        octagon(44, 22, 8, 6),
        rect(60, 13, 20, 12),
        disc(70, 39, 9, 7),
        rect(30, 38, 18, 13),
        octagon(98, 20, 8, 6),
        rect(88, 36, 17, 13),
    )
    plan = join(*rooms, bar(3, "44 22, 70 20, 98 20, 97 42, 70 40, 40 45, 44 22", "70 20, 70 40"))
    c.fill(BLACK, ring(plan, 0.8), *(rect(x, y, 1, 5) for x, y in ((55, 18.6), (84, 17.6), (54, 40), (83, 38.4))))
    c.fill(RED, wire(0.8, "39 45, 44 23, 68 20, 70 38, 90 42"), bar(1.4, "93 39, 100 46", "100 39, 93 46"))
    c.fill(RED, place(hand(1.1, 5), 36, 60, 1.7, 20).buffer(-0.1) - rect(0, 50.2, 60, 0.7))
    c.specks(RED, 22, disc(54, 52, 18, 8), 1)
    grip = join(
        limb("160 20 10, 134 27 6.5, 122 28 7.5"),
        limb("122 23 3, 111 26 2.2, 105 36 1.5", "122 32 3, 114 36 2.2, 107 37 1.6", "124 32 3, 119 39 2, 114 41 1.5"),
    )
    c.lit(AMBER, bone("101 43 0.2, 104 38.5 1.1, 121 11 1.1"), -0.7, 0, RED)
    c.lit(WHITE, grip, -0.3, -0.6, depth=4)
    c.fade(55)


def monter_film(c: Canvas) -> None:
    c.beam(TEAL, cone(40, 32, 150, -1, 21), 40, 32, core=0.6)
    c.beam(MINT, cone(40, 32, 100, -1, 13), 40, 32, core=0.4)
    screen = poly("102 12, 150 3, 150 61, 102 53")
    c.fill(MINT, screen)
    c.glow(WHITE, 124, 32, 30, 30, screen)
    beast(c, 128, 60, 52, BLACK, flip=True, eyes=RED)
    reels = [
        disc(x, y, 9) - join(*(disc(*polar(x, y, 5.2, a), 2.2) for a in range(10, 370, 72)))
        for x, y in ((15, 17), (34, 15))
    ]
    c.glow(TEAL, 22, 26, 30, 30)
    c.lit(
        MINT,
        join(
            *reels,
            rect(11, 26, 25, 14, 1.5),
            poly("36 30, 44 28, 44 36, 36 34"),
            bar(1.6, "12 64, 23 40, 34 64", "23 40, 23 64", "15 17, 22 28, 34 15"),
        ),
        0.4,
        -0.3,
    )
    c.fill(RED, disc(16, 31, 1.2))
    for x, height in ((58, 70), (76, 76), (94, 68)):
        c.lit(MINT, person(STAND, x, 39 + height, height), 0.4, -0.3)
    c.fade(56, 6)


def rythme(c: Canvas) -> None:
    c.glow(RED, 84, 34, 100, 60)
    c.glow(AMBER, 84, 32, 52, 52)
    c.fill(WHITE, disc(84, 32, 17))
    blades = [place(blob("0 0, 10 -3, 27 -9, 29 2, 12 3"), 84, 32, angle=a) for a in range(12, 372, 72)]
    ticks = [
        bar(2 if a % 30 == 0 else 0.6, [polar(84, 32, 32, a), polar(84, 32, 39 if a % 30 == 0 else 36, a)])
        for a in range(0, 360, 6)
    ]
    c.fill(
        BLACK,
        *blades,
        disc(84, 32, 5),
        ring(disc(84, 32, 31), 2.4),
        ring(disc(84, 32, 43), 4),
        ring(disc(84, 32, 60), 6),
        ring(disc(84, 32, 80), 9),
        *ticks,
    )
    c.fill(RED, disc(84, 32, 1.6))
    c.lit(AMBER, person(RUN, 46, 60, 40, flip=True), 0.4, 0)
    c.lit(AMBER, claw(128, 30, 1.9, -96, True) | claw(134, 48, 1.5, -74), 0, -0.4)
    c.fill(BLACK, rect(0, 55.5, 156, 9))


def cartes_en_main(c: Canvas) -> None:
    c.glow(TEAL, 78, 32, 100, 48)
    for rank, angle in enumerate((-42, -21, 42, 21, 0)):
        x, y = polar(78, 98, 68, angle - 90)
        card = place(rect(-14, -21, 28, 42, 2), x, y, angle=angle)
        c.fill(BLACK, card.buffer(0.9))
        c.fill(WHITE, card)
        c.fill(BLACK, card.buffer(-1.2))
        c.glow(RED if rank in (1, 4) else TEAL, x, y - 3, 22, 30, card.buffer(-1.2))
        c.fill(
            BLACK,
            place(
                blob("-12 20, -9 11, 0 7, 9 11, 12 20") | disc(0, -5, 8.4, 9.4) | rect(-3, 0, 6, 10), x, y, angle=angle
            )
            & card.buffer(-1.2),
        )
        if rank == 4:
            skull(c, x, y - 4, 19, 0, WHITE, RED)
        else:
            face(
                c,
                *polar(x, y, 2, angle - 90),
                16,
                angle,
                (0, 0.8, -1, 0)[rank],
                ("open", "wide", "void", "shut")[rank],
                MINT,
            )
    c.fill(RED, bar(1.4, "24 36, 44 54", "42 34, 24 54"))
    c.lit(
        MINT,
        limb("98 72 9, 88 57 5, 79 48 3.6, 75 45 3") | blob("60 70, 64 56, 80 54, 100 60, 102 72"),
        -0.3,
        -0.6,
        depth=3,
    )
    c.fade(56, 6)


def mort(c: Canvas) -> None:
    c.glow(RED, 80, 38, 100, 54)
    opening = octagon(116, 28, 17, 25)
    c.fill(AMBER, opening)
    c.glow(WHITE, 110, 38, 24, 26, opening)
    c.fill(BLACK, opening & (tendrils(c, 136, 26, range(110, 260, 13), 40, 3.2) | disc(136, 26, 13, 18)))
    door_frame(c, opening, 3.4, RED)
    c.fill(BLACK, rect(0, 52, 156, 12), pipe(0, 9, 96, 3), cables(c, 4, 10, 80, 20))
    victim = Figure(
        "-33 78, -24 83, 7 84, -38 94, -53 96, -41 88, -57 90, 29 80, 50 68, 30 88, 52 78", side=False, bulk=0.2
    )
    c.lit(AMBER, stood(victim.body, 76, 53, 54), 0, -0.45)
    c.lit(AMBER, claw(112, 33, 1.3, -118, arm=16) | claw(113, 44, 1.2, -96, True, 16), 0, -0.3)
    c.fill(WHITE, disc(126, 22, 1.3, 0.5, 25), disc(130, 22, 1.3, 0.5, -25))
    c.fill(
        RED,
        *(limb([(8 + n * 3, 55 + n * 1.2, 0.1), (26, 53.6 + n, 0.35), (42, 52.4 + n * 0.7, 0.2)]) for n in range(4)),
    )


def confiance(c: Canvas) -> None:
    c.glow(TEAL, 78, 36, 92, 46)
    c.glow(AMBER, 78, 36, 54, 36)
    c.glow(WHITE, 78, 37, 15, 14)
    for x, flip, height in ((50, False, 58), (106, True, 61), (27, False, 66), (130, True, 64)):
        pose = SIT.replace("11 54, 24 56", "18 50, 33 52") if x == 106 else SIT
        figure = Figure(pose, True, 0.4)
        hair = figure.on_head(disc(-6, -3, 3.4) if x in (50, 130) else disc(-1, -3, 6, 4.6))
        c.lit(
            AMBER,
            stood(figure.body | hair | bar(2.4, "-13 44, -10 75, 12 75"), x, 68, height, flip=flip),
            -0.5 if flip else 0.5,
            0,
        )
    c.lit(WHITE, rect(56, 45, 44, 2.2) | rect(74, 46, 8, 18), 0, -0.4)
    c.fill(
        BLACK,
        rect(74, 42, 8, 3),
        poly("74 33, 78 30, 82 33"),
        bar(0.6, "74.6 33, 74.6 43", "81.4 33, 81.4 43"),
        ring(disc(78, 28.6, 2), 0.5),
    )
    c.fill(RED, disc(88, 44, 2.6, 1.6) & rect(0, 0, 156, 45))
    c.fade(55)


def hasard(c: Canvas) -> None:
    for rank, x in enumerate((16, 47, 78, 109, 140)):
        door = octagon(x, 30, 10.5, 20)
        colour = (TEAL, AMBER, MINT, RED, TEAL)[rank]
        c.beam(
            colour,
            poly([(x - 8, 53), (x + 8, 53), (x + (x - 78) * 0.4 + 15, 66), (x + (x - 78) * 0.4 - 15, 66)]),
            x,
            53,
        )
        c.glow(colour, x, 32, 22, 34, door)
        door_frame(c, door, 2.6)
        c.fill(colour, rect(x - 3, 5, 6, 1.4))
    c.fill(BLACK, person(FLOAT, 14, 14, 28, 172))
    c.fill(BLACK, tendrils(c, 57, 34, range(120, 260, 20), 26, 2) & rect(0, 0, 57.5, 64))
    c.lit(WHITE, person(WARY, 78, 60, 42), 0, -0.4)
    c.fill(
        BLACK,
        *(
            poly(
                [(x, 10), (x + 3.4, 10), (x + 1.9, 27 - abs(x - 107) * 0.7)],
                [(x, 50), (x + 3.4, 50), (x + 1.4, 35 + abs(x - 107) * 0.6)],
            )
            for x in np.arange(99, 118, 3.4)
        ),
    )
    c.fill(BLACK, person(STAND, 140, 50, 20))
    c.fill(WHITE, disc(139.5, 31.4, 0.35), disc(140.5, 31.4, 0.35))
    c.fade(57, 5)


def menaces(c: Canvas) -> None:
    eye = blob("14 32, 46 11, 84 6, 122 14, 148 34, 118 52, 80 58, 42 51")
    c.glow(RED, 80, 32, 92, 56, eye)
    c.fill(
        BLACK,
        eye & (tendrils(c, 14, 32, range(-40, 50, 13), 48, 0.8) | tendrils(c, 148, 34, range(140, 230, 13), 46, 0.8)),
    )
    c.fill(BLACK, disc(82, 30, 29) & eye)
    c.fill(AMBER, disc(82, 30, 27) & eye)
    c.fill(
        RED,
        eye
        & join(
            *(
                bone([(*polar(82, 30, 27, a), 0.7), (*polar(82, 30, c.chance.uniform(11, 21), a + 3), 0.1)])
                for a in range(0, 360, 6)
            )
        ),
    )
    c.fill(BLACK, blob("82 4, 89 30, 82 56, 75 30"))
    c.fill(WHITE, disc(70, 18, 4, 2, -35))
    c.fill(DARK, *(ring(grown(eye, factor, 80, 32), 0.9) for factor in (1.08, 1.2, 1.34)))
    c.fill(
        BLACK,
        bar(2, "30 0, 24 64", "134 0, 140 64"),
        rect(0, 54, 156, 10),
        rect(0, 45, 156, 0.7),
        *(rect(x, 45, 0.6, 10) for x in range(4, 156, 12)),
    )
    c.lit(WHITE, person(WARY, 100, 55, 23), -0.3, -0.2)


def heures_sup(c: Canvas) -> None:
    c.glow(RED, 96, 28, 96, 50)
    c.glow(AMBER, 104, 26, 54, 34)
    c.fill(
        BLACK,
        pipe(0, 7, 156, 2),
        *(bar(0.6, [(x, 7), (x, 13 + x % 7)]) | ring(disc(x, 14.4 + x % 7, 1.4), 0.6) for x in range(100, 150, 11)),
    )
    worker = Figure(MARCH, suit=True, bulk=1.2)
    for x, ground, height in ((128, 49, 19), (118, 51, 24), (105, 54, 31), (88, 60, 41), (65, 70, 56), (32, 92, 82)):
        c.lit(AMBER, stood(worker.body, x, ground, height), height / 130, -0.2, depth=3 if height > 50 else 0)
        c.fill(RED, stood(worker.visor, x, ground, height))
        if height > 50:
            skull(c, x, ground - height * 0.925, height * 0.085, 14, AMBER, RED)
    c.fill(BLACK, poly("0 64, 156 47, 156 64"))
    c.lit(AMBER, rect(138, 20, 14, 32, 1), -0.4, 0)
    c.fill(WHITE, disc(145, 28, 4.6) - bar(0.7, "145 24.4, 145 28, 147.6 29.4"), rect(142, 37, 6, 1))
    c.fade(55)
