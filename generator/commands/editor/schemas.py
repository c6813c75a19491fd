"""Derives the schemas from the model.

Boxwright reads every scalar as text, and an editor's parser does not: `title: 2001` is a number there. So a scalar
may be of any type, and what only `check` can judge (sizes, expressions, a table's rows) is left to it.
"""

from __future__ import annotations

import ast
import inspect
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator

from generator.components import KINDS
from generator.fonts.bundled import FAMILIES, FAMILIES_ON_REQUEST
from generator.geometry.sizes import NAMED_SIZES, Size
from generator.model.block import Block
from generator.model.component import Component
from generator.model.diagram import Diagram
from generator.model.game import FORMAT, GameSpec, Glossary
from generator.model.icons import IconSpec
from generator.model.layer import Layer, LayoutSpec
from generator.model.layer_values import ValueReader
from generator.model.pages import BookPart, Chapter
from generator.model.plan import Furniture, Plan
from generator.model.printer import PrinterSpec
from generator.model.schema import Spec, one_or_more
from generator.model.table import TableSpec
from generator.model.theme import FONT_ROLES, Theme

Schema = dict[str, Any]

_ROOTS: dict[str, type[Spec]] = {
    "game": GameSpec,
    "chapter": Chapter,
    "table": TableSpec,
    "diagram": Diagram,
    "plan": Plan,
    "glossary": Glossary,
    "printer": PrinterSpec,
}
_ROLES = {
    "ink": "Text.",
    "paper": "The page.",
    "deep": "Covers, card backs and chapter openers.",
    "band": "Table headers, tabs and card bands.",
    "on-band": "Text on `deep` and `band`. Make it dark if they are light.",
    "glow": "Highlights on dark colours.",
    "accent": "Subheadings, terms, folios and arrows.",
    "alarm": "Warnings.",
    "signal": "Quotations.",
    "tint": "Panels and stripes.",
    "rule": "Thin lines.",
    "muted": "Small print.",
    "title": "The family for titles.",
    "text": "The family for text. It needs a bold and an italic.",
    "label": "The family for small labels.",
}
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_ALONE_OR_LISTED = [one_or_more()]
_FLAG = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in "^(true|false|yes|no|on|off)$")  # In any case.


def description(spec: type[Spec], key: str) -> str:
    """Give the docstring under a key's field, in its class or in the one that it takes the key from."""
    name = next(name for name, field in spec.model_fields.items() if (field.alias or name) == key)
    found = (_field_docstrings(base).get(name) for base in spec.__mro__ if issubclass(base, Spec))
    return next(filter(None, found), "")


@cache
def _field_docstrings(spec: type[Spec]) -> dict[str, str]:
    [declaration] = ast.parse(inspect.getsource(spec)).body
    found = {}
    for statements in pairwise(ast.iter_child_nodes(declaration)):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(docstring))):
                found[name] = docstring
    return found


def schema(kind: str) -> Schema:
    writer = _Writer()
    root = writer.mapping(_ROOTS[kind])
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Boxwright {kind}, format {FORMAT}"}
    return head | root | {"definitions": writer.definitions}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def mapping(self, spec: type[Spec]) -> Schema:
        fields = {field.alias or name: field for name, field in spec.model_fields.items()}
        properties = {
            key: {"description": description(spec, key)}
            | (self.special(spec, key) or self.of(field.annotation, field.metadata))
            for key, field in fields.items()
        }
        required = [key for key, field in fields.items() if field.is_required()]
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}

    def named(self, spec: type[Spec]) -> Schema:
        if spec.__name__ not in self.definitions:
            self.definitions[spec.__name__] = {}  # In case it holds itself.
            self.definitions[spec.__name__] = self.mapping(spec)
        return {"$ref": f"#/definitions/{spec.__name__}"}

    def special(self, spec: type[Spec], key: str) -> Schema | None:
        """What the loader reads itself, and what has useful values to offer."""
        if (spec, key) == (GameSpec, "format"):
            return {"enum": [int(FORMAT), FORMAT]}
        if (spec, key) == (GameSpec, "components"):
            return {"type": "object", "minProperties": 1, "additionalProperties": self.component()}
        if (spec, key) == (GameSpec, "layouts"):
            layers = self.of(tuple[Layer, ...], [])
            layout = {"if": {"type": "array"}, "then": layers, "else": self.named(LayoutSpec)}
            return {"type": "object", "additionalProperties": layout}
        if (spec, key) == (GameSpec, "icons"):
            icon = {"anyOf": [_SCALAR, self.named(IconSpec)]}
            return {"anyOf": [_SCALAR, {"type": "object", "additionalProperties": icon}]}
        if issubclass(spec, Component) and key == "chapters":
            return {"type": "array", "items": {"anyOf": [_SCALAR, self.named(BookPart)]}}
        if (spec, key) == (Plan, "furniture"):
            piece = {"anyOf": [_SCALAR, self.named(Furniture)]}
            return {"type": "object", "additionalProperties": {"anyOf": [piece, {"type": "array", "items": piece}]}}
        if (spec, key) == (PrinterSpec, "takes"):
            kind = {"enum": list(KINDS.components)}
            return {"anyOf": [{"type": "array", "items": kind}, kind]}
        if (spec, key) == (Theme, "fonts"):
            roles = {role: _SCALAR | {"examples": [*FAMILIES, *FAMILIES_ON_REQUEST]} for role in FONT_ROLES}
            return _keyed(roles)
        return None

    def component(self) -> Schema:
        kinds = [
            {"if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]}, "then": self.named(spec)}
            for kind, spec in KINDS.components.items()
        ]
        kind = {"description": description(Component, "kind"), "enum": list(KINDS.components)}
        return {"type": "object", "properties": {"kind": kind}, "required": ["kind"], "allOf": kinds}

    def layer(self) -> Schema:
        if "Layer" not in self.definitions:
            self.definitions["Layer"] = {}  # A stack holds layers.
            self.definitions["Layer"] = self.one_of_kinds(KINDS.layers)
        return {"$ref": "#/definitions/Layer"}

    def one_of_kinds(self, specs: Mapping[str, type[Spec]]) -> Schema:
        """As in the loader, the first kind that is among its keys decides. With none yet, the kinds are offered."""
        kinds = {kind: {"description": description(spec, kind)} for kind, spec in specs.items()}
        chain: Schema = {"properties": kinds, "additionalProperties": False, "minProperties": 1}
        for kind, spec in reversed([*specs.items()]):
            chain = {"if": {"required": [kind]}, "then": self.named(spec), "else": chain}
        return {"type": "object"} | chain

    def of(self, hint: Any, validators: list[Any]) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(arguments[0], [*arguments[1:], *validators])
        if origin in (Union, UnionType) and len(given := [kind for kind in arguments if kind is not NoneType]) == 1:
            return self.of(given[0], validators)
        plain = next((validator for validator in validators if isinstance(validator, PlainValidator)), None)
        if isinstance(plain, ValueReader):  # Any value may be a citation.
            one = _SCALAR | ({"examples": list(plain.examples)} if plain.examples else {})
            return {"anyOf": [one, {"type": "array", "items": _SCALAR, "maxItems": 4}]} if plain.is_list else one
        if plain and get_origin(plain.json_schema_input_type) is Literal:
            return {"enum": list(get_args(plain.json_schema_input_type))}
        if origin is tuple and (not plain or arguments[0] in (Block, Layer)):
            item = self.of(arguments[0], [])
            listed = {"type": "array", "items": item}
            return {"anyOf": [listed, item]} if any(isinstance(v, BeforeValidator) for v in validators) else listed
        if origin is dict and not plain:
            keys, value = self.of(arguments[0], []), self.of(arguments[1], [])
            if "enum" in keys:
                return _keyed(dict.fromkeys(keys["enum"], value))
            return {"type": "object", "additionalProperties": value}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(kind, _ALONE_OR_LISTED) for kind in arguments if kind is not NoneType]}
        if origin or hint is Any:
            return {}
        if hint is Layer:
            return self.layer()
        if issubclass(hint, Spec):
            return self.one_of_kinds(KINDS.blocks) if hint is Block else {} if plain else self.named(hint)
        return _scalar(hint)


def _keyed(values: dict[str, Schema]) -> Schema:
    properties = {key: {"description": _ROLES.get(key, "")} | value for key, value in values.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _scalar(kind: type) -> Schema:
    if kind is bool:
        return {"type": ["boolean", "string"], "pattern": _FLAG}
    if kind is int:
        return {"type": ["integer", "string"], "pattern": "^[0-9]+$"}
    if kind is float:
        return {"type": ["number", "string"]}
    return _SCALAR | ({"examples": [*NAMED_SIZES, "63x88mm"]} if kind is Size else {})
