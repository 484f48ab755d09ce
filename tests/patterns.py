"""Finds every regular expression in some source files, and how each is used. It runs no file."""

import ast
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

METHODS = {"match", "fullmatch", "search", "sub", "subn", "split", "findall", "finditer"}


class Use(NamedTuple):
    place: str
    pattern: str
    flags: int
    method: str


def uses_in(paths: list[Path]) -> Iterator[Use]:
    trees = {path: ast.parse(path.read_bytes()) for path in paths}
    for path, tree in trees.items():
        for call, around in _calls(tree, ()):
            place, method = f"{path}:{call.lineno}", call.func.attr
            named = {keyword.arg: keyword.value for keyword in call.keywords}
            given = inspect.signature(getattr(re, method)).bind(*call.args, **named).arguments
            wanted = ast.Tuple([given["pattern"], given.get("flags", ast.Constant(0))], ast.Load())
            try:
                found = _values(wanted, around)
            except NameError as error:
                raise AssertionError(f"{place}: make the pattern from constants.") from error
            methods = _methods(around[-1], path, trees) if method == "compile" else [method]
            for pattern, flags in found:
                text = pattern.decode("latin-1") if isinstance(pattern, bytes) else pattern
                yield from (Use(place, text, flags, method) for method in methods)


def _calls(node: ast.AST, around: tuple) -> Iterator[tuple[ast.Call, tuple]]:
    """Those of `re`, each with the nodes that it lies in, from the module down."""
    match node:
        case ast.Call(ast.Attribute(ast.Name("re"), name)) if name in {*METHODS, "compile"}:
            yield node, around
        case ast.ImportFrom("re") | ast.alias("re", str()):
            raise AssertionError("Write `import re`, so that its patterns can be found.")
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, (*around, node))


def _methods(parent: ast.AST, home: Path, trees: dict[Path, ast.Module]) -> list[str]:
    """Those called on a compiled pattern. Where none is seen, the costliest is assumed."""
    match parent:
        case ast.Assign([ast.Name(name)]):
            readers = [trees[home]] if name.startswith("_") else trees.values()
            nodes = (node for tree in readers for node in ast.walk(tree))
            return sorted({_method(node, name) for node in nodes} & METHODS) or ["sub"]
    return ["sub"]


def _method(node: ast.AST, name: str) -> str | None:
    match node:
        case ast.Attribute(ast.Name(owner) | ast.Attribute(attr=owner), method) if owner == name:
            return method
    return None


def _values(wanted: ast.expr, around: tuple) -> list:
    """All that an expression can come to, from the module's constants and loops over them."""
    loops, names = [], _names(wanted)
    for node in reversed(around):
        for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", []):
            if _names(loop.target) & names:
                loops.insert(0, ast.comprehension(loop.target, loop.iter, [], 0))
                names |= _names(loop.iter)
    values = ast.ListComp(wanted, loops) if loops else ast.List([wanted], ast.Load())
    known: dict[str, object] = {}
    _define(names, around[0].body, known)
    return eval(ast.unparse(values), known)


def _define(names: set[str], statements: list[ast.stmt], known: dict[str, object]) -> None:
    """Runs only those statements that the names come from."""
    for index, statement in enumerate(statements):
        match statement:
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                bound = {alias.asname or alias.name for alias in aliases}
            case ast.Assign([target, *_]) | ast.AnnAssign(target):
                bound = _names(target)
            case _:
                continue
        if bound & names - known.keys():
            _define(_names(statement), statements[:index], known)
            exec(ast.unparse(statement), known)


def _names(node: ast.AST) -> set[str]:
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name)}
