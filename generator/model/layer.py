"""Layouts, and what every kind of layer offers. The kinds themselves are in `generator.layers`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import PlainValidator, ValidationInfo

from generator.diagnostics import Fault, Text, suggest
from generator.model.layer_values import Count, Value
from generator.model.prose import Prose
from generator.model.schema import Expression, Reader, Spec, Word, as_map, as_seq, one_of, reader_of, validate
from generator.model.tree import Map, Seq, Tree

if TYPE_CHECKING:
    from markupsafe import Markup

    from generator.compose.context import ComposeContext
    from generator.layers.placing import Placed, Site


class Layer(Spec):
    """One item of a layout. The fields of a subclass are the keys that an author writes."""

    kind: ClassVar[str]  # The key that names the layer.
    is_a_picture: ClassVar[bool] = False  # Whether what it paints has no one colour.
    wraps: ClassVar[bool] = False  # Whether it takes the width that it is left, as text does.

    when: Expression | None = None
    """An expression: the layer is painted only where this is true."""
    repeat: Count | None = None
    """How many times it is painted, in a row or a stack."""
    name: Word | None = None
    """A name by which a callout can point at it."""

    def place(self, site: Site) -> list[Placed]:
        """Work out what it shows on one face, and where. Give nothing if it comes out empty, or raise a Fault."""
        raise NotImplementedError

    def compose(self, placed: Placed, context: ComposeContext) -> Markup:
        """Write what `place` gave as HTML."""
        raise NotImplementedError

    def expressions(self) -> Iterator[Text]:
        """Give the expressions of its own keys."""
        if self.when:
            yield self.when
        for held in vars(self).values():
            yield from citations_in(held)

    def passed_on(self) -> list[Text]:
        """List the expressions whose values it hands to other layers, which may print them."""
        return []

    def layouts_used(self) -> list[Value[Text]]:
        """List the values by which it names other layouts."""
        return []


def citations_in(held: object) -> list[Text]:
    """List the expressions that one key of a layer cites."""
    if isinstance(held, dict):
        return [expression for value in held.values() for expression in citations_in(value)]
    if isinstance(held, Prose):
        return [node.text for node in held.find("citation")]
    return held.citations if isinstance(held, Value) else []


def _read_layer(item: Tree, reader: Reader) -> Layer:
    """Read one layer, whose kind is the first that is among its keys."""
    data = as_map(item, "- {text: …, box: [5, 5, 50, 10]}")
    kinds = reader.layer_kinds
    kind = next((key for key in data if key in kinds), None)
    if kind is None:
        first = next(iter(data), "")
        raise Fault("unknown-key", data.key_span(first), f"unknown kind of layer `{first}`", suggest(first, kinds))
    return validate(kinds[kind], data, reader)


def _layers(value: Tree, info: ValidationInfo) -> tuple[Layer, ...]:
    """Read each layer on its own, so that a faulty one does not hide the faults of the others."""
    reader = reader_of(info)
    layers = []
    for item in as_seq(value):
        with reader.report.catching():
            layers.append(_read_layer(item, reader))
    return tuple(layers)


Layers = Annotated[tuple[Layer, ...], PlainValidator(_layers)]


class LayoutSpec(Spec):
    """The design of a face."""

    layers: Layers
    """Its layers, painted in order."""
    units: Annotated[str, one_of("mm", "px", "in")] = "mm"
    """The unit of its lengths. There are 300 px to the inch."""
    origin: Annotated[str, one_of("cut", "bleed")] = "cut"
    """The corner that boxes are measured from: that of the cut, or that of a bleed of 1/8 inch."""


def read_layout(tree: Tree, reader: Reader) -> LayoutSpec:
    """Read a layout, which is most often just its list of layers."""
    if isinstance(tree, Map) and "layers" not in tree and any(key in reader.layer_kinds for key in tree):
        raise Fault("wrong-type", tree.span, "a layout is a list of layers", "start each layer with `- `")
    data = tree if isinstance(tree, Map) else Map(tree.span, [("layers", tree)])
    if isinstance(tree, Seq) and not tree:
        raise Fault("missing-value", tree.span, "this layout has no layers", "add one, such as `- {fill: paper}`")
    return validate(LayoutSpec, data, reader)


def loose_layout_name(name: str) -> str:
    """Give what names that mean one layout have in common. A cell may say `Big Spell` for `big_spell`."""
    return "".join(letter for letter in name.casefold() if letter not in " _-")
