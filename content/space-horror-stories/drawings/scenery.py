"""What the pictures are built from: corridors, doors, pipes, hulls, and the creature of the Cormoran."""

import numpy as np
from canvas import AMBER, BLACK, DARK, GREY, WHITE, Canvas
from figures import hand
from shapely import affinity
from shapes import (
    Shape,
    bar,
    bone,
    disc,
    grown,
    join,
    limb,
    melted,
    octagon,
    place,
    polar,
    poly,
    rect,
    ring,
    wire,
)


def corridor(
    canvas: Canvas, x: float, y: float, width: float, height: float, colour: str, end: str, reach: float = 6
) -> None:
    """Paint a ribbed corridor, lit from its far end, which has those half sizes."""
    door = octagon(x, y, width, height)
    canvas.beam(colour, disc(x, y, width * reach, height * reach), x, y, core=0.36)
    rails = [(-1, -0.3, 0.05), (-1, -0.14, 0.025), (-1, 0.35, 0.02), (1, -0.35, 0.03), (1, 0.15, 0.06), (1, 0.32, 0.02)]
    rails += [(-0.3, -1, 0.06), (0.1, -1, 0.03), (0.36, -1, 0.05), (-0.6, 1, 0.02), (0.6, 1, 0.02)]
    for across, down, girth in rails:
        ends = [(x + across * width * far, y + down * height * far, girth * width * far * 0.6) for far in (1, 16)]
        canvas.fill(BLACK, bone(ends))
    floor = poly([(x, y), (x - width * 12, y + height * 20), (x + width * 12, y + height * 20)])
    canvas.fill(
        BLACK, floor & join(*(rect(-99, y + height * 1.11**step, 400, 0.2 * 1.13**step) for step in range(1, 22)))
    )
    for far in 1.42 ** np.arange(8):
        rib = grown(door, far * 1.1, x, y) - grown(door, far, x, y) - floor
        canvas.fill(BLACK, rib)
        if 1 < far < reach:
            canvas.fill(end if far < 2.2 else colour, grown(door, far * 1.014, x, y) - grown(door, far, x, y) - floor)
    canvas.fill(end, door)


def door_frame(canvas: Canvas, opening: Shape, width: float = 3, colour: str = GREY) -> None:
    """Paint a bolted frame round an opening."""
    canvas.lit(colour, opening.buffer(width, 4) - opening, 0, -0.5, DARK)
    middle = opening.buffer(width / 2).exterior
    bolts = [
        middle.interpolate(at) for at in np.linspace(0, middle.length, int(middle.length / width / 1.8), endpoint=False)
    ]
    canvas.fill(colour, *(bolt.buffer(width / 7, 2) for bolt in bolts))


def stripes(canvas: Canvas, shape: Shape, colour: str = AMBER) -> None:
    left, top, right, bottom = shape.bounds
    tall = bottom - top
    canvas.fill(BLACK, shape)
    bands = [bar(1.8, [(x - 2, bottom + 2), (x + tall + 2, top - 2)]) for x in np.arange(left - tall, right, 5)]
    canvas.fill(colour, shape & join(*bands))


def pipe(x: float, y: float, length: float, girth: float, angle: float = 0) -> Shape:
    flanges = [rect(at, -girth * 0.68, girth * 0.35, girth * 1.36) for at in np.arange(girth * 2, length, girth * 6)]
    return place(join(rect(0, -girth / 2, length, girth), *flanges), x, y, angle=angle)


def cables(canvas: Canvas, count: int, left: float, right: float, drop: float, top: float = -2) -> Shape:
    loops = []
    for _ in range(count):
        x = canvas.chance.uniform(left, right)
        span = canvas.chance.uniform(10, 30)
        low = top + drop * canvas.chance.uniform(0.4, 1)
        sag = [(x + span * t / 2, low + (top - low) * t * t) for t in np.linspace(-1, 1, 7)]
        loops.append(wire(canvas.chance.uniform(0.4, 1.1), sag))
    return join(*loops)


def drips(canvas: Canvas, spots: list[tuple[float, float]], length: float, girth: float = 0.5) -> Shape:
    """Give a run of liquid down from each spot; upwards if `length` is negative."""
    runs = []
    for x, y in spots:
        fall = length * canvas.chance.uniform(0.25, 1)
        runs.append(
            bone(
                [
                    (x, y, girth * 1.5),
                    (x, y + fall * 0.3, girth * 0.55),
                    (x, y + fall * 0.9, girth * 0.4),
                    (x, y + fall, girth),
                ]
            )
        )
    return join(*runs)


def tendrils(canvas: Canvas, x: float, y: float, angles: range, length: float, girth: float, bend: float = 30) -> Shape:
    arms = []
    for start in angles:
        angle = float(start)
        path = [(x, y, girth)]
        step = length * canvas.chance.uniform(0.6, 1) / 6
        for left in range(5, -1, -1):
            path.append((*polar(*path[-1][:2], step, angle), girth * left / 6 + 0.12))
            angle += canvas.chance.uniform(-bend, bend)
        arms.append(limb(path))
    return join(*arms)


def cracks(canvas: Canvas, x: float, y: float, length: float, angles: range = range(0, 360, 33)) -> Shape:
    lines = []
    for angle in angles:
        reach = length * canvas.chance.uniform(0.5, 1)
        steps = [
            (*polar(x, y, reach * t, angle + canvas.chance.uniform(-9, 9)), 0.36 - t * 0.26) for t in (0, 0.3, 0.6, 1)
        ]
        fork = (*polar(x, y, reach * 0.7, angle + 24), 0.1)
        lines.append(bone(steps, [steps[1], fork]))
    return join(*lines)


def ship(canvas: Canvas, x: float, y: float, scale: float, angle: float, rim: str) -> None:
    """Paint a freighter that is 100 long, with one lit window."""
    parts = [rect(-44, -1.2, 84, 2.4), poly("30 -5, 42 -5, 50 -1, 50 2, 44 5, 30 5", "33 -5, 35 -10, 40 -10, 41 -5")]
    parts += [rect(-44, -8, 13, 16, 1), poly("-44 -6, -51 -8, -51 -1, -44 -3", "-44 6, -51 8, -51 1, -44 3")]
    parts += [
        bar(0.5, "37 -10, 37 -19", "39 -10, 39 -15", "44 4, 56 7"),
        poly("-40 -8, -44 -20, -37 -20, -34 -8", "-40 8, -44 19, -37 19, -34 8"),
    ]
    parts += [rect(-28 + 9.5 * bay, top, 8.3, 5.4) for bay in range(6) for top in (-7, 1.6) if (bay, top) != (3, 1.6)]
    canvas.lit(rim, place(join(*parts), x, y, scale, angle), 0.2, -0.35)
    canvas.fill(AMBER, place(rect(42, -2.6, 3, 1.3), x, y, scale, angle))


def wheel(x: float, y: float, radius: float) -> Shape:
    spokes = [bar(radius / 6, [(x, y), polar(x, y, radius, angle)]) for angle in range(20, 380, 72)]
    return join(ring(disc(x, y, radius), radius / 4), disc(x, y, radius / 4), *spokes)


def claw(x: float, y: float, scale: float, angle: float, flip: bool = False, arm: float = 30) -> Shape:
    """Give a hand with fingers that are too long, and its forearm."""
    forearm = bone([(0, 0, 1.4), (0.3, 4, 1), (0, arm, 1.8)])
    return place(hand(1.25, 32, 2.1, 0.66) | forearm, x, y, scale, angle, flip)


def beast(
    canvas: Canvas, x: float, ground: float, height: float, rim: str, flip: bool = False, eyes: str = WHITE
) -> None:
    """Paint the creature, stooped, in profile."""
    trunk = limb("-14 -52 5, -10 -64 4, -2 -78 10, 10 -84 8, 20 -80 3.4, 27 -76 3")
    head = poly("8 -97, 24 -88, 33 -83, 41 -77, 47 -68, 38 -71, 30 -72, 23 -75, 19 -85") | limb(
        "26 -74 2.4, 32 -64 1.5, 41 -59 0.4"
    )
    teeth = [bone([(31 + 2.6 * n, -73 + n * 0.7, 0.8), (30.5 + 2.5 * n, -67 + n * 0.9, 0.1)]) for n in range(6)]
    teeth += [bone([(32 + 2.6 * n, -64 + n * 1.4, 0.6), (34 + 2.6 * n, -68 + n * 1.7, 0.1)]) for n in range(4)]
    spines = [
        limb([(*polar(4, -72, 13, a), 2), (*polar(4, -72, 22, a - 8), 0.9), (*polar(4, -72, 30, a - 24), 0.1)])
        for a in range(-165, -50, 19)
    ]
    legs = bone(
        "-14 -52 5, 3 -36 2.4, -15 -17 1.5, -9 -1 1.2, 1 0 0.4",
        "-14 -52 5, -14 -33 2.4, -34 -21 1.5, -31 -1 1.2, -22 0 0.4",
    )
    arms = bone("9 -80 4, 11 -54 1.8, 12 -52 2.2, 30 -38 1.2", "5 -78 4, 20 -50 2, 19 -24 1.1")
    tail = limb("-15 -52 3.5, -32 -48 2.2, -48 -56 1.5, -52 -74 0.9, -42 -86 0.2")
    body = join(
        melted(join(trunk, legs, arms, tail), 1),
        head,
        *teeth,
        *spines,
        claw(30, -38, 1.3, 115, arm=1),
        claw(19, -24, 1.3, 172, arm=1),
    )
    canvas.lit(rim, place(body, x, ground, height / 100, flip=flip), 0, -0.35)
    canvas.fill(
        eyes,
        place(
            join(disc(36, -76, 0.55), disc(33.6, -78, 0.7), disc(31, -79.4, 0.5), disc(32, -76.4, 0.4)),
            x,
            ground,
            height / 100,
            flip=flip,
        ),
    )


def cast_shadow(shape: Shape, ground: float, lean: float, stretch: float) -> Shape:
    """Lay a standing shape down on the floor, towards the viewer."""
    return affinity.affine_transform(shape, [1, -lean, 0, -stretch, lean * ground, ground * (1 + stretch)])
