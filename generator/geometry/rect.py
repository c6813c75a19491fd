"""Rectangles on a face, as an author measures them."""

from __future__ import annotations

from dataclasses import dataclass

from generator.geometry.sizes import Size


@dataclass(frozen=True)
class Rect:
    """A rectangle, in millimetres from the top left corner of the cut."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, size: Size) -> Rect:
        """Give the whole of a face of that size, up to its cut."""
        return cls(0, 0, size.width, size.height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, margin: float) -> Rect:
        """Move every side outwards, or inwards if the margin is negative."""
        return Rect(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def meets(self, other: Rect) -> bool:
        """Tell whether the two share some area."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: Rect) -> bool:
        """Tell whether the other lies wholly inside this one, give or take a rounding error."""
        outer = self.grown(1e-6)
        across = outer.left <= other.left and other.right <= outer.right
        return across and outer.top <= other.top and other.bottom <= outer.bottom
