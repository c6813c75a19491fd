"""People, hands and faces.

A figure is 100 high, with its soles at y = 100. Its pose gives eleven joints: the head, the neck and the pelvis; the
elbow and wrist of each arm; the knee and ankle of each leg.
"""

import math

import numpy as np
from canvas import BLACK, TEAL, WHITE, Canvas
from shapes import Shape, bar, blob, bone, disc, join, limb, melted, mirrored, place, points, polar, poly, rect, wire

STAND = "0 7, 0 16, 0 49, -14 35, -15 49, 14 35, 15 49, -6 72, -8 95, 6 72, 7 95"
WARY = "1 8, 0 17, -1 50, -16 35, -19 48, 15 34, 22 44, -8 72, -13 95, 7 72, 10 95"
LIMP = "4 10, 1 18, 0 50, -12 37, -12 52, 13 38, 13 53, -4 73, -5 95, 4 73, 5 95"
WALK = "5 8, 3 17, 0 50, -6 35, -7 49, 8 35, 17 45, -4 73, -16 93, 11 71, 14 95"
TORCH = "7 10, 4 19, -1 52, -7 37, -2 49, 18 29, 32 26, -6 74, -19 94, 12 72, 13 95"
RUN = "21 15, 15 23, 0 52, -3 27, -13 38, 24 39, 36 30, -11 72, -33 68, 22 60, 16 84"
AIM = "3 11, 1 20, -3 52, 15 29, 30 23, 17 24, 31 22, -11 74, -22 95, 11 72, 15 95"
FLOAT = "-3 8, -1 17, 0 50, -22 25, -33 14, 22 29, 35 35, -12 70, -9 92, 11 68, 24 85"
SIT = "6 29, 3 37, -3 68, 8 55, 21 59, 11 54, 24 56, 19 70, 16 95, 22 69, 24 95"
HUDDLE = "11 58, 3 62, -8 92, 15 76, 14 62, 17 75, 17 60, 14 73, 20 95, 18 74, 27 95"
KNEEL = "13 36, 7 43, -3 72, 13 61, 24 70, 17 58, 29 66, 0 95, -23 95, 19 73, 17 95"
CRAWL = "37 66, 28 71, -3 78, 26 94, 41 96, 40 85, 54 93, -15 95, -38 94, 10 94, -12 96"
REACH = "0 8, 0 17, 0 50, -21 22, -22 6, 21 24, 25 9, -6 72, -8 95, 6 72, 9 95"
MARCH = "0 8, 0 17, 0 50, -17 35, -18 50, 17 35, 18 49, -7 72, -7 96, 7 69, 7 88"

_FRONT = blob("0 -7, 4 -5.6, 5 -1, 4.2 3.6, 2 6.4, -2 6.4, -4.2 3.6, -5 -1, -4 -5.6") | disc(0, 0.6, 5.6, 1.5)
_PROFILE = blob("0 -7, 4.2 -5.4, 5.3 -1.6, 5.2 2, 4.8 5.8, 2.4 6.6, -2 4, -5.4 1, -5.2 -4.4") | poly(
    "5 -1.4, 6.9 2, 5 2.8"
)


def hand(spread: float = 1, curl: float = 0, length: float = 1, girth: float = 1) -> Shape:
    """Give a hand about 10 long, which points up from its wrist."""
    parts = [blob("-1.5 0.6, -2.2 -2.6, -2.1 -5, 0 -5.6, 2.1 -4.8, 2.1 -2, 1.4 0.6")]
    fingers = (
        (-1.5, -1.8, -52, 3.9),
        (-1.6, -5, -13, 4.6),
        (-0.5, -5.3, -2, 5.1),
        (0.7, -5.1, 10, 4.7),
        (1.7, -4.5, 25, 3.7),
    )
    for x, y, angle, size in fingers:
        knuckle = polar(x, y, size * length * 0.55, angle * spread - 90)
        tip = polar(*knuckle, size * length * 0.45, angle * spread - 90 + curl)
        parts.append(bone([(x, y, 0.62 * girth), (*knuckle, 0.54 * girth), (*tip, 0.4 * girth**2)]))
    return melted(join(*parts), 0.12)


def _heading(start: np.ndarray, end: np.ndarray) -> float:
    """Give the turn that brings "up" onto a direction."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def _member(root: np.ndarray, middle: np.ndarray, end: np.ndarray, radii: tuple[float, ...], bulk: float) -> Shape:
    stations = (root, root * 0.6 + middle * 0.4, middle, middle * 0.68 + end * 0.32, end)
    return bone([(*station, radius + bulk) for station, radius in zip(stations, radii, strict=True)])


class Figure:
    """A body, from the front or in profile. `bulk` thickens its clothes, and `suit` adds a helmet and a pack."""

    def __init__(self, pose: str, side: bool = False, bulk: float = 0, suit: bool = False, fist: bool = False) -> None:
        head, neck, pelvis, *joints = points(pose)
        bulk += 1.4 * suit
        spine = pelvis - neck
        across = np.array([spine[1], -spine[0]]) / np.linalg.norm(spine)
        self._on_head = {"x": head[0], "y": head[1], "angle": _heading(neck, head) * 0.7}
        levels = (-0.03, 0.09, 0.34, 0.7, 1, 1.12)
        widths = (2.6, 5, 6.6, 5.2, 6.2, 4) if side else (3, 9.6, 9, 7.2, 8.8, 7)
        edge = [(neck + spine * level, across * (width + bulk)) for level, width in zip(levels, widths, strict=True)]
        self.trunk = poly([at + out for at, out in edge] + [at - out for at, out in reversed(edge)])
        self.arms = []
        self.hands = []
        self.legs = []
        for sign, (elbow, wrist), (knee, ankle) in ((-1, joints[0:2], joints[4:6]), (1, joints[2:4], joints[6:8])):
            shoulder = neck + spine * 0.16 + across * sign * (1 if side else 9)
            self.arms.append(_member(shoulder, elbow, wrist, (3.2, 3, 2.4, 2.5, 1.7), bulk * 0.8))
            palm = disc(0, -2.4, 2.3, 3) if fist else hand(0.7, 22, girth=1.15)
            self.hands.append(place(palm, *wrist, 0.92 + bulk * 0.12, _heading(elbow, wrist), flip=sign < 0))
            hip = pelvis + across * sign * (0.6 if side else 4.2)
            boot = poly(
                "-3 -5, 2.8 -5, 3 0, 9 2.6, 9.4 5, -3.4 5" if side else "-2.9 -5, 2.9 -5, 2.7 0, 5 3.4, 5 5, -2.8 5"
            )
            tilt = _heading(ankle, knee) if ankle[1] < 94 or knee[1] > 90 else 0
            boot = place(boot, *ankle, 1 + bulk * 0.1, tilt, flip=sign < 0 and not side)
            self.legs.append(_member(hip, knee, ankle, (5, 4.7, 3.3, 3.5, 2.2), bulk * 0.8) | boot)
        self.head = self.on_head(disc(0, 0, 7.8, 8.2) if suit else _PROFILE if side else _FRONT)
        self.visor = self.on_head(disc(3.8, 0, 3.4, 4.8) if side else rect(-5.4, -4.4, 10.8, 9, 4))
        extras = [bone([(*head, 2.5), (*neck, 2.9 + bulk)])]
        if suit:
            pack = rect(-16, -1, 12, 27, 2.5) if side else rect(-11.5, -4, 23, 22, 2)
            extras.append(place(pack, *neck, angle=_heading(pelvis, neck)))
        self.body = melted(join(self.trunk, self.head, *self.arms, *self.legs, *extras), 0.7) | join(*self.hands)

    def on_head(self, shape: Shape) -> Shape:
        return place(shape, **self._on_head)


def stood(shape: Shape, x: float, ground: float, height: float, angle: float = 0, flip: bool = False) -> Shape:
    """Move a shape from a figure's own space to where its soles are in the picture."""
    return place(place(shape, 0, -100), x, ground, height / 100, angle, flip)


def person(
    pose: str, x: float, ground: float, height: float, angle: float = 0, flip: bool = False, suit: bool = False
) -> Shape:
    side = pose in (WALK, TORCH, RUN, AIM, SIT, HUDDLE, KNEEL, CRAWL)
    return stood(Figure(pose, side, 0.3, suit).body, x, ground, height, angle, flip)


def face(
    canvas: Canvas,
    x: float,
    y: float,
    size: float,
    angle: float = 0,
    mouth: float = 0,
    eyes: str = "open",
    colour: str = WHITE,
    shade: str = TEAL,
) -> None:
    """Paint a face that is `size` high and lit from the left. Its `mouth` opens from 0 to 1, or smiles at -1."""

    def put(*shapes: Shape) -> Shape:
        return place(join(*shapes), x, y, size / 20, angle)

    jaw = 10 + 4 * max(mouth, 0)
    head = blob(
        f"0 -10, 5.4 -8.2, 7 -3, 6.8 1.4, 5.2 {jaw - 4}, 2.2 {jaw - 0.3}, "
        f"-2.2 {jaw - 0.3}, -5.2 {jaw - 4}, -6.8 1.4, -7 -3, -5.4 -8.2"
    )
    canvas.pale(colour, put(head), size / 13, size / 90, shade)
    cheeks = limb("6 1.6 0.2, 4.4 3.6 0.7, 3.9 7 0.1")
    sockets = blob("0.9 -2.4, 3 -2.9, 5.6 -1.8, 5.2 0.6, 3.2 1.5, 1.5 0.2")
    canvas.fill(
        shade, put(mirrored(cheeks | sockets), poly("0.5 -2, 1.2 -2, 2.2 3.4, 0.2 3.6"), disc(0.3, jaw - 2, 1.5, 0.4))
    )
    if mouth > 0:
        lips = blob(f"0 5, 2 5.6, 2.4 {6 + 3 * mouth}, 0 {7 + 5 * mouth}, -2.4 {6 + 3 * mouth}, -2 5.6")
    elif mouth < 0:
        lips = blob("-4.6 3.9, -2 5.2, 2 5.2, 4.6 3.9, 2.6 7, -2.6 7")
    else:
        lips = limb("-2.6 6.3 0.1, -0.8 5.8 0.3, 0.8 5.8 0.3, 2.6 6.3 0.1")
    eye = (
        limb("1.6 -0.6 0.1, 3.2 0.1 0.35, 5 -0.7 0.1")
        if eyes == "shut"
        else blob("1.3 -1, 2.6 -2.3, 5 -1.3, 4.4 0.3, 2.6 0.5")
    )
    brow = limb("1 -3.7 0.3, 3.2 -3.3 0.35, 5.8 -2.2 0.1")
    if size > 22:
        night = blob(f"5 -11, 9 -6, 9 {jaw}, 1.6 {jaw + 1}, 3.8 {jaw - 3}, 3.4 3.6, 5.4 1.4, 5.2 -3, 3.8 -5")
        canvas.scan(BLACK, put(head & (night.buffer(1.5) | mirrored(sockets.buffer(0.3)))), 0.45)
        canvas.fill(BLACK, put(head & night, mirrored(sockets.buffer(-0.3)), poly("0.7 -1.4, 1.9 3.2, 0.5 3.5")))
    canvas.fill(BLACK, put(lips, mirrored(eye | brow | disc(0.9, 3.5, 0.7, 0.35, -15))))
    if mouth and size > 12:
        teeth = join(*(rect(left + 0.08, 5.2, 0.74, 1.05) for left in np.arange(-3.6, 3.5, 0.9)))
        canvas.fill(colour, put(teeth & lips.buffer(-0.15)))
    if eyes == "shut" and size > 22:
        canvas.fill(colour, put(mirrored(place(eye, 0, -0.3))))
    if eyes == "open":
        canvas.fill(colour, put(mirrored(disc(3.1, -0.8, 0.42))))
    if eyes == "wide":
        canvas.fill(colour, put(mirrored(disc(3.1, -0.8, 1.15, 0.8) - disc(3.1, -0.9, 0.33))))


def skull(
    canvas: Canvas, x: float, y: float, size: float, angle: float = 0, colour: str = WHITE, shade: str = TEAL
) -> None:
    def put(*shapes: Shape) -> Shape:
        return place(mirrored(join(*shapes)), x, y, size / 20, angle)

    cranium = blob("-1 -10, 5 -8.6, 7.4 -4, 6.6 0, 7 2.6, 4.4 4.4, 3.6 7.4, -1 7.6")
    jaw = limb("5.4 4 0.5, 4.6 9.4 0.8, 2 11.6 1.3, 0 11.8 1.4")
    canvas.pale(colour, put(cranium, jaw), size / 16, 0, shade)
    teeth = [bar(0.25, [(left, 5.6), (left, 7.8)], [(left, 10), (left, 11.4)]) for left in (0, 1.1, 2.2, 3.1)]
    socket = blob("1 -1.2, 2.6 -2.6, 5.6 -2.4, 5.6 0.8, 3.4 1.9, 1.5 1")
    canvas.fill(BLACK, put(socket, poly("0 1, 1.3 4, 0.6 4.6, 0 4.2"), wire(0.25, "6.4 -4, 5.6 -6, 4 -7.6"), *teeth))
