"""Runs the stages in order. Nothing else knows that order."""

from generator.pipeline.building import EDITION_NAMES, Build, Progress, UnknownComponent, build
from generator.pipeline.checking import check

__all__ = ["EDITION_NAMES", "Build", "Progress", "UnknownComponent", "build", "check"]
