"""Has each block check itself, and each kind of block check the files that it prints."""

from __future__ import annotations

from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.system.budget import renew_watch


def check(scope: Scope, report: Report) -> None:
    for block in scope.game.blocks():
        with report.catching():
            block.check(scope, report)
    for kind in scope.game.kinds.blocks.values():
        renew_watch()
        kind.check_files(scope, report)
