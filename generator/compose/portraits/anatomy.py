"""The proportions of one head. Every part is drawn on the same plain head, then bent to these."""

from cmath import rect
from dataclasses import dataclass
from math import radians

from generator.model.portrait import Portrait

# Factors on the plain head: width, jaw, chin, length below the eyes.
_FACES = {
    "face-oval": (1.0, 0.98, 0.96, 0.98),
    "face-square": (1.01, 1.05, 1.14, 0.98),
    "face-round": (1.06, 1.04, 1.06, 0.92),
    "face-long": (0.95, 1.0, 1.02, 1.05),
    "face-heart": (1.02, 0.96, 0.93, 0.96),
    "face-heavy": (1.06, 1.09, 1.16, 1.01),
}
# Factors on the jaw, the length below the eyes, and the neck and shoulders.
_BUILDS = {"feminine": (0.96, 0.95, 0.85), "androgynous": (0.98, 0.98, 0.93), "masculine": (1.01, 1.01, 1.03)}
# How far the middle of the face moves sideways, and the tilt of the head in degrees.
_POSES = {"facing-left": (-21, 2.0), "facing-front": (0, 0.0), "facing-right": (21, -2.0)}
_NAPE = 200j


@dataclass(frozen=True)
class Anatomy:
    width: float
    jaw: float
    chin: float
    length: float
    shoulders: float
    turn: float
    tilt: complex

    @classmethod
    def of(cls, portrait: Portrait) -> "Anatomy":
        width, jaw, chin, length = _FACES[portrait.face]
        jaw_factor, length_factor, shoulders = _BUILDS[portrait.build]
        if portrait.age == "adolescent":
            length_factor *= 0.92
            shoulders *= 0.88
        turn, tilt = _POSES.get(portrait.pose, _POSES["facing-front"])
        # Parts are drawn lit from the left, and the finished picture is flipped.
        side = -1 if portrait.light == "lit-right" else 1
        shoulders *= width * jaw**0.5
        return cls(
            width, jaw * jaw_factor, chin, length * length_factor, shoulders, turn * side, rect(1, radians(tilt * side))
        )

    def bend(self, point: complex) -> complex:
        """Move a point of the plain head, whose origin lies between the eyes."""
        x, y = point.real, point.imag
        # The nearer a point is to the viewer, the further it moves when the head turns.
        depth = 1 - (x / 160) ** 2 if -160 < x < 160 else 0.0
        if y < -120:
            depth *= 1 - ramp(y, -120, -300)
        elif y > 0:
            if y < 120 and -45 < x < 45:
                depth += 0.5 * ramp(abs(x), 45, 5) * ramp(y, 0, 85) * ramp(y, 120, 90)
            lower = (self.jaw - 1) * ramp(y, 20, 180) + (self.chin - 1) * ramp(y, 165, 260)
            x *= 1 + lower * ramp(y, 380, 270)
            y *= self.length
        return (complex(x * self.width + self.turn * depth, y) - _NAPE) * self.tilt + _NAPE

    def stretch(self, point: complex) -> complex:
        """Move a point of a head in profile, where only the length of the face shows."""
        return complex(point.real, point.imag * self.length) if point.imag > 0 else point

    def gaze(self, point: complex) -> complex:
        """Move a point of an iris, which stays on the viewer when the head turns."""
        return self.bend(point) - self.turn * 0.17

    def widen(self, point: complex) -> complex:
        """Move a point of the neck or shoulders."""
        return complex(point.real * self.shoulders, point.imag)


def ramp(value: float, start: float, end: float) -> float:
    """Ease from 0 at `start` to 1 at `end`."""
    share = (value - start) / (end - start)
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)
