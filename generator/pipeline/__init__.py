"""Runs the stages in order. Nothing else knows that order."""

from generator.pipeline.asking import COMMAND_LINE, ask
from generator.pipeline.building import EDITION_NAMES, Build, Progress, UnknownComponent, build
from generator.pipeline.checking import check

__all__ = ["COMMAND_LINE", "EDITION_NAMES", "Build", "Progress", "UnknownComponent", "ask", "build", "check"]
