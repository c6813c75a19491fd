"""The full page of each Menace. Its name is printed on the black foot, under y = 178."""

from itertools import pairwise

import numpy as np
from canvas import AMBER, BLACK, DARK, GREY, MINT, RED, TEAL, WHITE, Canvas
from figures import FLOAT, HUDDLE, LIMP, MARCH, REACH, Figure, face, hand, person, skull, stood
from scenery import cables, cast_shadow, claw, corridor, cracks, door_frame, drips, pipe, stripes, tendrils
from shapes import (
    Shape,
    bar,
    blob,
    bone,
    cone,
    disc,
    join,
    limb,
    melted,
    mirrored,
    octagon,
    place,
    polar,
    poly,
    rect,
    ring,
    rough,
    wire,
)


def _ear(c: Canvas, x: float, y: float, angle: float, size: float) -> None:
    """Paint a pavilion of cartilage, open like an umbrella."""
    tips = [polar(x, y, size * (1 - abs(turn) / 330), angle + turn) for turn in range(-72, 73, 18)]
    web = poly([(x, y), *tips])
    for first, second in pairwise(tips):
        middle = (np.array(first) + second) / 2
        web -= disc(*(middle + (middle - (x, y)) * 0.05), size * 0.135)
    c.fill(BLACK, web.buffer(0.7))
    c.glow(RED, x, y, size * 1.3, size * 1.3, web)
    c.fill(
        BLACK,
        web & tendrils(c, x, y, range(int(angle) - 63, int(angle) + 70, 18), size, 0.7, 16),
        disc(x, y, size * 0.3) & web,
    )
    c.pale(WHITE, join(*(bone([(x, y, 1.3), (*tip, 0.3)]) for tip in tips)), 0.3, 0.2)


def ecouteuse(c: Canvas) -> None:
    corridor(c, 84, 128, 13, 19, TEAL, MINT, 6)
    c.glow(MINT, 82, 156, 44, 26)
    c.lit(WHITE, person(HUDDLE, 78, 172, 62), 0.2, -0.4)
    c.fill(BLACK, pipe(0, 12, 156, 6), cables(c, 8, 0, 156, 40))
    limbs = (
        ("88 24 5, 122 40 2.2, 124 41 3, 140 16 1.4", 140, 16, 30),
        ("82 22 5, 46 36 2.2, 44 37 3, 24 16 1.4", 24, 16, -40),
        ("92 52 4.4, 136 62 2, 139 63 3, 141 68 1.8, 131 112 1.3", 131, 112, 196),
        ("62 52 4.4, 21 70 2, 18 72 3, 17 77 1.8, 31 116 1.3", 31, 116, 156),
    )
    for bones, x, y, angle in limbs:
        c.pale(WHITE, melted(bone(bones), 2) | claw(x, y, 1.9, angle, x > 78, 1), 0.8, -0.7)
    trunk = limb("84 -6 2, 86 8 3, 85 20 6, 83 29 4.6, 80 40 13, 77 54 15, 76 68 6") | poly(
        "72 17, 85 15, 98 19, 92 27, 78 26"
    )
    c.pale(WHITE, trunk, 3, -1)
    ribs = [limb([(79, y, 0.2), (85, y - 1, 0.8), (93, y + 4, 0.1)]) for y in range(30, 58, 4)]
    c.fill(BLACK, *(disc(85.6 - max(y - 14, 0) / 5, y, 1.7, 0.45) for y in range(2, 31, 3)))
    c.fill(BLACK, trunk & mirrored(join(*ribs), 78.5))
    _ear(c, 66, 82, 188, 43)
    _ear(c, 86, 82, -8, 43)
    c.pale(WHITE, blob("76 58, 88 64, 91 80, 87 96, 84 112, 76 120, 68 112, 65 96, 61 80, 64 64"), 2.6, 0)
    c.fill(
        TEAL,
        mirrored(
            limb(
                "66 70 0.1, 65 80 0.6, 70 88 0.1", "70 66 0.1, 70 76 0.5, 73 84 0.1", "66 91 0.1, 68 97 0.7, 69 104 0.1"
            ),
            76,
        ),
        wire(0.4, "76 59, 75 66, 77 72, 76 80"),
    )
    mouth = blob("76 92, 82 96, 82 108, 76 117, 70 108, 70 96")
    c.fill(BLACK, mouth, mirrored(disc(74.4, 88.5, 0.5, 1.6, 14), 76))
    teeth = [
        bone([(*polar(76, 104, 13, a), 1.1), (*polar(76, 104, c.chance.uniform(2.6, 4.6), a), 0.05)])
        for a in range(0, 360, 17)
    ]
    c.fill(WHITE, mouth & join(*teeth))
    c.lit(
        AMBER,
        limb("76 105 1.6, 77 120 1.8, 72 128 1.5, 80 133 1.3, 96 133 1.1, 103 141 0.8, 98 149 0.6, 91 150 0.2"),
        -0.4,
        0,
        RED,
    )
    c.fade(171, 6)


def faux_frere(c: Canvas) -> None:
    c.glow(RED, 78, 84, 110, 120)
    c.glow(AMBER, 66, 70, 62, 74)
    c.fill(BLACK, pipe(8, 0, 218, 5, 90), pipe(0, 13, 156, 3))
    c.lit(WHITE, blob("8 200, 14 140, 32 120, 58 110, 84 108, 120 122, 140 150, 146 200"), -0.7, -0.5, depth=4)
    paste = melted(
        limb(
            "72 112 14, 70 70 20",
            "76 70 16, 104 50 15, 122 34 9",
            "80 84 12, 114 88 17, 130 112 9",
            "76 104 10, 100 124 14, 104 152 7",
        ),
        6,
    )
    paste -= join(disc(100, 69, 9, 2.6, -12), disc(97, 103, 8, 2.6, 30), disc(116, 116, 2.4, 7, -20))
    paste = melted(
        paste | drips(c, [(120, 60), (130, 40), (134, 116), (124, 120), (96, 150), (106, 154), (88, 132)], 34, 1.5), 1.5
    )
    c.pale(GREY, paste, 1.6, 1, DARK)
    c.fill(WHITE, paste - place(paste, 0.5, 0.7))
    for x, y, size, angle, mouth in (
        (123, 33, 17, 48, 1),
        (103, 49, 29, 30, 0.7),
        (130, 108, 16, -20, 0),
        (114, 85, 31, 14, 1),
        (101, 128, 26, -16, 0.5),
    ):
        face(c, x, y, size, angle, mouth, "wide" if size > 27 else "void", MINT, GREY)
    c.fill(BLACK, rough(disc(60, 54, 26, 24), 0.9))
    face(c, 62, 70, 66, -5, -1, "wide", WHITE, GREY)
    c.fill(BLACK, rough(blob("37 62, 40 42, 56 32, 76 35, 82 46, 66 44, 48 48"), 0.6, 1.5))
    slide = melted(
        blob("70 42, 82 46, 90 62, 88 84, 78 98, 76 84, 79 72, 78 58, 70 54")
        | drips(c, [(72, 54), (80, 92), (76, 96), (85, 86)], 26, 1.1),
        1.4,
    )
    c.fill(GREY, slide)
    c.fill(BLACK, slide - place(slide, 0.5, 0), limb("82 52 0.1, 85 66 0.7, 83 82 0.1"))
    c.fill(GREY, bar(1, "48 114, 62 134, 74 120", "62 134, 62 180"))
    c.fill(AMBER, rect(32, 142, 18, 7, 0.6))
    c.fill(BLACK, rect(34, 144, 3, 3), rect(39, 144, 9, 1), rect(39, 146, 6, 1))
    c.fade(168, 9)


def nourrice(c: Canvas) -> None:
    c.glow(TEAL, 78, 96, 116, 130)
    c.beam(MINT, cone(78, 44, 150, 90, 25), 78, 44, core=0.6)
    for x, y, scale in (
        (46, 122, 0.34),
        (110, 122, 0.34),
        (31, 126, 0.52),
        (125, 126, 0.52),
        (9, 134, 0.8),
        (147, 134, 0.8),
    ):
        pod = place(rect(-15, -42, 30, 84, 14), x, y, scale)
        c.fill(BLACK, pod.buffer(4 * scale))
        c.glow(AMBER, x, y - 16 * scale, 26 * scale, 56 * scale, pod)
        c.fill(
            BLACK,
            person(LIMP, x, y + 40 * scale, 72 * scale),
            *(rect(x - 16 * scale, y + at * scale, 32 * scale, 2 * scale) for at in (-8, 14)),
        )
    for flip in (False, True):
        arm = bone("-20 40 4, -58 58 3, -44 102 2.4") | disc(-58, 58, 5.4) | disc(-44, 102, 4)
        pads = [disc(-56 + n * 2, 67 + n * 6.2, 5.4, 3.6, -18) for n in range(6)]
        c.lit(
            MINT,
            place(
                arm | wire(0.8, "-20 34, -50 40, -66 62, -50 92") | claw(-44, 102, 2.3, 138, arm=1), 78, 0, flip=flip
            ),
            0,
            -0.5,
        )
        for pad in pads:
            c.pale(WHITE, place(pad, 78, 0, flip=flip), 0, 1)
    c.fill(BLACK, tendrils(c, 78, 40, range(-170, 0, 14), 90, 2.6, 12))
    c.lit(MINT, disc(78, 46, 31), 0, 0.8, depth=4)
    door_frame(c, disc(78, 46, 22), 4)
    c.glow(RED, 78, 46, 25, 25, disc(78, 46, 22))
    c.glow(AMBER, 78, 47, 9, 9)
    c.fill(WHITE, disc(78, 47, 2.2), (disc(78, 46, 19) - disc(80, 48, 20)) & rect(0, 0, 76, 42))
    c.fill(BLACK, disc(78, 46, 22.4) - disc(78, 66, 34, 31))
    bed = rect(59, 104, 38, 84, 17)
    c.fill(WHITE, bed)
    c.glow(MINT, 78, 170, 40, 70, bed)
    door_frame(c, bed, 4, MINT)
    pleading = Figure("0 8, 0 17, 0 50, -15 36, -13 20, 15 36, 13 18, -6 72, -8 95, 6 72, 9 95")
    c.fill(BLACK, stood(pleading.body, 78, 204, 92) & bed)
    face(c, 78, 119, 12.5, 0, 0.9, "wide")
    c.fill(RED, rect(55, 142, 46, 3.4), rect(55, 158, 46, 3.4))
    c.lit(
        WHITE,
        join(
            place(join(rect(-2, 0, 4, 15), rect(-0.25, -11, 0.5, 11), rect(-3.4, 15, 6.8, 1)), 91, 113, angle=216),
            bone("100 100 1.4, 114 80 2, 98 66 2.4"),
        ),
        -0.4,
        0,
    )
    c.fade(168, 9)


def _filings(c: Canvas, colour: str, count: int, within: Shape) -> None:
    """Paint grains of metal that line up as they would round a magnet."""
    grains = []
    for x, y in c.scatter(count, within):
        heading = np.degrees(np.arctan2(y - 150, x - 150)) + 80
        grains.append(bar(0.5, [(x, y), polar(x, y, c.chance.uniform(0.8, 3.4), heading)]))
    c.fill(colour, *grains)


def limaille(c: Canvas) -> None:
    c.glow(RED, 84, 84, 112, 120)
    c.glow(AMBER, 88, 72, 72, 80)
    c.fill(BLACK, c.frame - rough(octagon(78, 96, 74, 90), 2.4, 3), rough(pipe(0, 18, 44, 5), 0.5))
    gone = rough(poly("66 20, 160 20, 160 180, 74 180, 60 140, 69 112, 60 92, 67 72, 61 52"), 1.3, 2)
    ribs = [
        limb([(68, y, 1.3), (84, y - 3, 1.6), (98 - abs(y - 138) / 5, y + 5, 1.2), (92, y + 10, 0.3)])
        for y in range(122, 166, 7)
    ]
    spine = join(*(rect(63, y, 9, 3.4, 1) for y in range(88, 176, 5)), rect(66, 84, 3, 96))
    arm = join(bar(3.4, "70 113, 104 110"), ring(disc(108, 112, 5), 3), bar(1.6, "110 115, 134 98", "108 109, 131 94"))
    tool = rect(131.5, 78, 3, 18) | poly(
        [polar(133, 72, 13 - 3 * (n % 2), 18 * (n // 2) + 2 * (n % 2)) for n in range(40)]
    )
    c.lit(
        WHITE,
        join(spine, arm, tool, ring(disc(133, 96, 3), 2), bar(1.4, "74 88, 78 111", "80 84, 88 110"), *ribs),
        -0.3,
        -0.5,
    )
    c.fill(BLACK, disc(69, 81, 14, 10))
    c.fill(RED, ring(disc(133, 72, 3), 0.8))
    skull(c, 66, 60, 58, -6, GREY, DARK)
    c.fill(AMBER, *(disc(x, y, 0.9) for x, y in ((72, 36), (78, 39), (82, 44), (83, 67), (78, 72), (77, 86))))
    c.fill(RED, disc(75.4, 58, 1.6))
    flesh = c.clipped(c.frame - gone)
    flesh.lit(WHITE, blob("2 190, 8 132, 30 114, 52 104, 54 84, 90 84, 90 190"), -0.7, -0.5, depth=4)
    flesh.fill(BLACK, rough(disc(62, 48, 24, 23), 0.9))
    face(flesh, 65, 61, 60, -6, 0.55, "wide", WHITE, RED)
    flesh.fill(BLACK, rough(blob("40 56, 43 36, 58 27, 76 30, 66 39, 50 43"), 0.6, 1.5))
    flesh.fill(RED, ring(gone, 1.6) & (disc(64, 66, 20, 34) | rect(40, 100, 50, 80)))
    _filings(c, BLACK, 620, limb("86 104 10, 98 70 15, 114 42 20, 146 20 22", "96 150 10, 120 132 12, 148 112 12"))
    _filings(c, WHITE, 90, limb("66 150 6, 68 100 5, 68 40 7, 84 26 8"))
    legs = [bone([(126, 154, 0.5), (126 + n * 3, 146 + abs(n), 0.4), (126 + n * 4, 172, 0.15)]) for n in range(-6, 7)]
    c.fill(MINT, *legs)
    c.lit(WHITE, rect(118, 138, 16, 21, 2) | rect(120, 135.4, 4, 3), -0.5, -0.3)
    stripes(c, rect(118, 152, 16, 3))
    c.fill(RED, *(rect(120.6 + n * 3, 143, 2, 4) for n in range(4)))
    c.fade(169, 8)


def _caps(c: Canvas, count: int, within: Shape, size: float) -> None:
    """Paint mushrooms with pearly caps."""
    for x, y in sorted(c.scatter(count, within), key=lambda spot: spot[1]):
        scale = size * c.chance.uniform(0.45, 1)
        lean = (x - 78) * 0.7 + c.chance.uniform(-18, 18)
        cap = blob("-5 -9, -3.4 -12.4, 0 -13.6, 3.4 -12.4, 5 -9, 0 -8")
        whole = place(cap | limb("0 0 0.9, 0.8 -4 0.5, 0 -9 0.6"), x, y, scale, lean)
        c.fill(BLACK, whole.buffer(0.3, 1))
        c.fill(WHITE, whole)
        c.fill(RED, place(disc(0, -9, 4.2, 0.9), x, y, scale, lean))


def floraison(c: Canvas) -> None:
    c.glow(TEAL, 78, 84, 112, 120)
    c.glow(MINT, 78, 66, 62, 64)
    c.fill(BLACK, tendrils(c, 0, 0, range(10, 90, 14), 70, 2.6), tendrils(c, 156, 0, range(95, 175, 14), 70, 2.6))
    mound = melted(
        blob("78 92, 112 106, 128 134, 166 156, 160 220, -6 220, -10 156, 28 134, 44 106")
        | rect(68, 80, 20, 30)
        | disc(77, 64, 23, 26),
        4,
    )
    c.lit(WHITE, mound | tendrils(c, 78, 134, range(-200, 30, 26), 84, 3.4), 0, -0.5)
    c.fill(TEAL, mound & tendrils(c, 78, 100, range(30, 160, 13), 84, 1.1))
    _caps(c, 9, disc(77, 48, 20, 7), 2.1)
    face(c, 78, 72, 54, 9, -1, "shut")
    c.fill(TEAL, cracks(c, 89, 70, 17), cracks(c, 64, 56, 10))
    c.fill(BLACK, rough(disc(87.6, 71, 5.4, 4.6), 0.5, 1))
    _caps(c, 5, disc(88, 71, 3), 1.35)
    _caps(c, 4, disc(72, 50, 14, 3), 1.1)
    for x, y, size, angle in ((30, 150, 25, -32), (124, 148, 27, 28), (78, 152, 21, -8)):
        face(c, x, y, size, angle, -1, "shut" if x > 100 else "void", MINT)
    _caps(c, 15, limb("44 116 7, 60 112 6", "98 112 6, 116 120 7"), 1.5)
    _caps(c, 20, limb("6 168 5, 54 166 7, 56 140 5", "102 140 5, 102 166 7, 150 168 5"), 1.2)
    c.specks(AMBER, 170, rect(0, 0, 156, 130) - disc(78, 72, 26, 30), 0.6)
    c.fade(171, 6)


def refrain(c: Canvas) -> None:
    c.specks(WHITE, 80, rect(0, 0, 156, 110))
    c.glow(RED, 78, 44, 112, 130)
    c.fill(BLACK, *(ring(disc(78, 30, radius), radius / 15) for radius in (24, 38, 55, 75, 98)))
    c.glow(AMBER, 78, 30, 23, 23)
    c.fill(WHITE, disc(78, 30, 12))
    c.fill(BLACK, disc(78.5, 30.4, 11.4))
    c.fill(
        WHITE,
        *(
            disc(*polar(78, 30, radius, angle), 2.6)
            for radius, angle in ((24, 168), (38, 142), (55, 38), (38, 12), (55, -12))
        ),
    )
    dish = disc(78, 52, 40, 24) - disc(78, 44, 48, 22)
    mast = bar(0.9, "44 64, 78 46, 112 64", "70 74, 62 130", "86 74, 94 130", "70 76, 88 86, 67 96, 91 108, 64 120")
    c.lit(AMBER, join(dish, mast, rect(76.4, 43, 3.2, 6)), 0, -0.6)
    for x, y, size, angle in (
        (16, 104, 19, 18),
        (140, 102, 19, -16),
        (42, 108, 26, 14),
        (115, 108, 27, -12),
        (78, 122, 44, 0),
    ):
        shoulders = place(
            blob("-22 60, -19 24, -6 16, 6 16, 19 24, 22 60") | disc(0, -2, 8.6, 10.4) | rect(-4, 0, 8, 20),
            x,
            y,
            size / 20,
            angle / 2,
        )
        c.lit(AMBER, shoulders, 0, -0.5)
        face(c, x, y, size, angle, 1, "wide", WHITE, RED)
        spots = [
            tuple(place(disc(u, v, 0.1), x, y, size / 20, angle).centroid.coords[0])
            for u, v in ((-1.4, 11), (0.2, 12), (1.6, 10.6), (-7, 1), (7, 1))
        ]
        c.fill(RED, drips(c, spots, size * 0.5, size / 55))
    c.fade(168, 9)


def liquidateurs(c: Canvas) -> None:
    c.glow(TEAL, 78, 86, 112, 120)
    opening = octagon(78, 80, 54, 60)
    c.fill(MINT, opening)
    c.glow(WHITE, 78, 70, 70, 76, opening)
    door_frame(c, opening, 8)
    stripes(c, rect(46, 5, 64, 6))
    c.fill(BLACK, rect(0, 140, 156, 80))
    c.beam(MINT, poly("44 140, 112 140, 170 196, -14 196"), 78, 140, core=0.4)
    agent = Figure("0 7, 0 16, 0 49, -18 35, -6 40, 17 34, 9 47, -8 72, -11 95, 8 72, 11 95", suit=True, fist=True)
    rifle = place(poly("-22 -2, 10 -2.6, 10 -1, 27 -1, 27 0.6, 8 1.6, 6 9, 3 9, 3 2, -22 4"), 6, 42, angle=38)
    for x, height, flip in ((55, 76, True), (101, 76, False), (35, 92, True), (121, 92, False)):
        body = stood(agent.body | rifle, x, 140 + (height - 76) / 2, height, flip=flip)
        c.fill(BLACK, cast_shadow(body, 139 + (height - 76) / 2, (78 - x) / 110, 0.6))
        c.lit(TEAL, body, 0.4 if flip else -0.4, 0)
        c.fill(
            RED, stood(mirrored(disc(2.8, 6, 1.9)) | ring(disc(0, 12, 1.6), 0.6), x, 140 + (height - 76) / 2, height)
        )
    woman = Figure("0 7.6, 0 16, 0 49, -15 36, -24 41, 14 35, 17 49, -4 72, -4 95, 4 72, 4 95", bulk=-0.3)
    coat = poly("-9 30, 9 30, 13 72, -13 72") | woman.on_head(disc(0, -1, 6.6, 7) | disc(0, -8.6, 3))
    pistol = poly("15.6 51, 20.4 51, 20 66, 17.6 66, 17.4 57, 14 56")
    c.lit(WHITE, stood(woman.body | coat | pistol, 78, 186, 140), 0, -0.6)
    face(c, 78, 57.6, 17.5, 0, -1, "void", WHITE, GREY)
    c.fill(WHITE, stood(mirrored(poly("0 21, 3.4 15.6, 5.4 18, 3 22.6")), 78, 186, 140))
    c.lit(BLACK, mirrored(disc(80.8, 56.8, 2.3), 78), 0, 0.4, RED)
    c.fill(TEAL, stood(join(*(disc(0, y, 0.6) for y in range(26, 60, 6))), 78, 186, 140))
    c.pale(AMBER, rect(30, 91, 20, 4.4, 2), 0, 0.8, RED)
    c.pale(AMBER, rect(29, 95.4, 22, 5, 2), 0, 0.8, RED)
    c.fill(RED, stood(pistol, 78, 186, 140), rect(82, 80, 5, 3), wire(0.4, "113 112, 140 172", "42 112, 10 170"))
    c.fade(168, 9)


def eau_noire(c: Canvas) -> None:
    c.glow(TEAL, 78, 110, 120, 130)
    c.glow(MINT, 78, 130, 76, 66)
    c.fill(BLACK, pipe(7, 0, 218, 5, 90), pipe(150, 0, 218, 4, 90))
    water = blob("-10 -10, 166 -10, 166 110, 140 124, 122 104, 100 92, 72 94, 48 106, 24 132, -10 126")
    fingers = limb(
        "34 116 7, 40 134 3, 52 142 1.2",
        "124 104 7, 120 126 3, 106 136 1",
        "100 90 6, 98 108 2, 90 118 0.8",
        "58 98 5, 60 114 1.6, 67 121 0.7",
    )
    water = melted(
        join(water, fingers, drips(c, [(14, 128), (24, 128), (144, 120), (134, 116), (112, 98), (48, 104)], 36, 1.3)), 3
    )
    c.lit(WHITE, water, 0.3, 0.8)
    c.glow(TEAL, 78, 50, 84, 50, water.buffer(-3))
    for pose, x, y, height, angle in ((FLOAT, 20, 90, 62, 24), (LIMP, 118, 14, 66, 196), (REACH, 150, 74, 44, -34)):
        c.lit(MINT, person(pose, x, y, height, angle), 0, 0.4)
    c.fill(BLACK, tendrils(c, 76, 44, range(-190, 20, 11), 42, 2.6))
    face(c, 76, 54, 40, -12, 0.8, "void", MINT)
    for x, angle, flip in ((51, -24, True), (101, 10, False)):
        c.pale(MINT, place(hand(1.2, 6), x, 84 - (x - 51) / 6, 1.9, angle, flip), 0.7, 0)
    c.scan(BLACK, disc(76, 58, 44, 36) & water, 0.3)
    c.fill(WHITE, *(ring(disc(x, y, c.chance.uniform(0.7, 1.9)), 0.35) for x, y in c.scatter(18, rect(60, 6, 50, 30))))
    c.fill(BLACK, rect(0, 166, 156, 60))
    victim = Figure("2 30, -2 39, 2 72, -9 57, -8 72, 12 48, 20 34, 8 95, -16 95, 13 95, -11 95", side=True)
    c.lit(WHITE, stood(victim.body, 79, 168, 62), 0, -0.4)
    c.fill(
        BLACK,
        *(bone([(x, y, 0.15), (x, y - 2.6, 0.8)]) for x, y in c.scatter(26, poly("66 132, 92 132, 88 98, 70 100"))),
    )
    c.fade(168, 6)


def releve(c: Canvas) -> None:
    c.glow(RED, 78, 80, 116, 124)
    c.glow(AMBER, 78, 62, 80, 70)
    c.fill(
        BLACK,
        pipe(0, 11, 156, 4),
        *(ring(disc(x, y, 1.2, 2), 0.6) for x in (14, 26, 132, 144) for y in range(14, 30 + x % 17, 3)),
    )
    rank = Figure(MARCH, suit=True, bulk=1.2)
    for x, height in ((34, 56), (122, 56), (14, 76), (142, 76)):
        c.lit(AMBER, stood(rank.body, x, 116 + height / 4, height), 0, -0.4)
        c.fill(RED, stood(rank.visor, x, 116 + height / 4, height))
    trunk = mirrored(
        poly("78 74, 104 78, 120 90, 116 140, 108 220, 78 220")
        | rect(96, 52, 14, 40, 3)
        | limb("120 100 15, 132 136 11, 128 176 10"),
        78,
    )
    c.lit(AMBER, trunk, 0.5, -0.7, depth=4)
    c.lit(
        GREY,
        mirrored(bar(2.4, "126 106, 139 138, 135 172") | disc(139, 138, 4.4) | disc(122, 100, 7), 78),
        0.4,
        -0.5,
        DARK,
    )
    c.lit(GREY, rect(58, 82, 40, 12, 4), 0, -0.6, DARK)
    c.pale(WHITE, disc(78, 56, 28, 30), 3, 1, GREY)
    visor = rect(58, 40, 40, 40, 16)
    c.fill(BLACK, visor)
    c.glow(RED, 78, 76, 30, 36, visor)
    skull(c, 81, 63, 29, 32, AMBER, RED)
    door_frame(c, visor, 2.6)
    c.fill(WHITE, cracks(c, 66, 49, 13) & visor)
    c.lit(GREY, rect(71, 22, 14, 10, 2), 0, -0.5)
    c.fill(AMBER, disc(78, 27, 3.2))
    door_frame(c, rect(68, 104, 34, 22, 2), 2.4)
    stripes(c, rect(70, 119, 30, 5))
    c.fill(RED, *(rect(72 + n * 5.4, 108, 3.6, 7) for n in range(5)))
    c.lit(GREY, wire(3.4, "100 124, 108 136, 98 146, 86 130"), 0, -0.6, DARK)
    grip = place(hand(1.25, 14, 0.95, 1.3) | rect(-2.3, 0, 4.6, 3), 42, 168, 5.6, 8, True)
    c.lit(AMBER, grip, 0.8, -0.6, depth=4)
    c.fill(RED, grip & join(ring(disc(43, 158, 21), 0.7), ring(disc(43, 158, 32), 0.7), ring(disc(43, 152, 5), 0.8)))
    c.fade(168, 9)


def orphelin(c: Canvas) -> None:
    window = disc(78, 76, 66)
    c.fill(TEAL, window)
    c.glow(MINT, 78, 50, 100, 84, window)
    c.specks(WHITE, 50, window)
    mother = rough(blob("24 70, 40 34, 74 24, 112 32, 134 66, 128 104, 80 112, 30 104"), 1.8, 4)
    mother |= tendrils(c, 78, 84, range(-10, 200, 19), 92, 6, 24)
    c.fill(BLACK, mother & window)
    c.scan(TEAL, window & (mother - place(mother, 2, 9)), 0.45)
    for x, y, size, angle in (
        (80, 62, 25, 0),
        (38, 66, 10, 24),
        (122, 64, 11, -24),
        (54, 38, 6, 20),
        (104, 39, 6.5, -18),
        (52, 90, 5, -10),
        (110, 88, 5.5, 12),
    ):
        eye = place(blob("-10 0, -5 -5, 4 -5.4, 10 0, 4 5, -4 5"), x, y, size / 10, angle)
        c.fill(BLACK, eye.buffer(size / 7))
        c.fill(RED, eye)
        c.glow(AMBER, x, y + size / 7, size * 0.8, size * 0.7, eye)
        c.fill(BLACK, disc(x + (78 - x) / 24, y + size / 8, size / 7, size / 2.7))
    c.fill(WHITE, cracks(c, 134, 112, 40, range(150, 290, 19)) & window)
    c.glow(RED, 78, 150, 110, 70, c.frame - window)
    door_frame(c, window, 7)
    for path, x, y, angle in (
        ("170 40 6, 146 84 4.4, 146 116 3.4, 124 128 2.4", 124, 128, -108),
        ("-14 70 6, 6 108 4.4, 14 138 3.4, 32 142 2.4", 32, 142, 84),
    ):
        c.lit(MINT, limb(path) | claw(x, y, 1.6, angle, x < 78, 1), 0, -0.6, depth=3)
    holder = Figure("2 9, 0 17, 0 50, -15 37, 1 42, 15 37, -1 43, -6 72, -8 95, 6 72, 7 95", bulk=0.3)
    c.lit(AMBER, stood(holder.body | holder.on_head(blob("0 -8, 6 -5, 7 8, -7 8, -6 -5")), 78, 226, 124), 0, -0.5)
    face(c, 80.4, 114, 14, 8, 0, "shut", AMBER, RED)
    fur = join(
        *(
            bone([(*polar(79, 143, 5, a), 1.5), (*polar(79, 143, c.chance.uniform(9, 12), a), 0.1)])
            for a in range(0, 360, 10)
        ),
        disc(79, 143, 7),
    )
    c.fill(
        AMBER,
        fur,
        mirrored(
            bone(
                "84 145 0.9, 93 141 0.7, 95 147 0.2",
                "84 147 0.9, 92 149 0.7, 91 156 0.2",
                "84 140 0.9, 90 133 0.7, 86 128 0.2",
            ),
            79,
        ),
    )
    c.glow(WHITE, 79, 143, 9, 9, fur)
    c.fill(BLACK, mirrored(disc(81.8, 142, 1.7, 2.1) | disc(84.4, 139, 0.7) | disc(80.4, 138.4, 0.6), 79))
    c.lit(AMBER, limb("60 150 3.4, 70 156 3, 82 155 2") | place(hand(0.6, -20), 81, 155, 1.2, 76), 0, -0.5)
    c.fade(168, 9)
