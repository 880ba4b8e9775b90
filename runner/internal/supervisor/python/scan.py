"""Finds the imports of packages that a program is sure to reach before it has any effect.

It runs as sitecustomize, with the program's path and its PYTHONPATH as arguments, and
only parses. It prints the JSON of `importPlan` in preload.go. The plan ends at the first
statement that could change what a later import does, or see that it has happened.
"""

from __future__ import annotations

import ast
import json
import os
import sys
from pathlib import Path

# Calls by these names only compute a value, unless the program defines one itself.
PURE_CALLS = {
    *("getenv", "get", "getcwd", "getLogger", "compile", "dedent", "dataclass", "field", "Field", "TypeVar"),
    *("Path", "cwd", "home", "resolve", "absolute", "expanduser", "join", "abspath", "realpath", "dirname"),
    *("bool", "int", "float", "str", "list", "tuple", "set", "frozenset", "dict", "len", "sorted"),
    *("strip", "rstrip", "split", "lower", "items", "keys", "values", "property", "staticmethod", "classmethod"),
}
# A program that uses these may look at the loaded modules, or change one.
INTROSPECTION = {"modules", "meta_path", "setattr", "patch", "monkey", "reload", "addaudithook", "vars", "dir"}
# pydantic builds these models at their first use. Each list is slow to build, and is used
# by a program that has its key among its names.
SLOW_MODELS = {
    ".run_streamed": [
        "openai.types.responses.Response",
        "openai.types.responses.ResponseOutputItemAddedEvent",
        "openai.types.responses.ResponseOutputItemDoneEvent",
    ],
    "pydantic_ai": ["openai.types.responses.Response"],
}
# An attribute with one of these in its name may change how a model is built, or show that it has been.
MODEL_INTERNALS = ("pydantic", "model_config", "model_fields", "model_rebuild", "model_post_init")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class EffectError(Exception):
    """The scan has met a statement that may have an effect."""


def name_of(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


class Scan:
    def __init__(self, script: Path, folders: list[Path]) -> None:
        self.script = script
        self.folders = folders
        self.imports: list[str] = []
        self.visited: set[Path] = set()
        self.defined: set[str] = set()

    def visit_file(self, file: Path) -> None:
        if file not in self.visited:
            self.visited.add(file)
            self.visit(ast.parse(file.read_bytes()).body, file)

    def visit(self, statements: list[ast.stmt], file: Path) -> None:
        for node in statements:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    self.visit_import(self.folders, alias.name, [])
            elif isinstance(node, ast.ImportFrom):
                folders = [file.parents[node.level - 1]] if node.level else self.folders
                self.visit_import(folders, node.module or "", [alias.name for alias in node.names])
            elif isinstance(node, ast.Try):
                self.visit_try(node, file)
            elif isinstance(node, ast.If) and self.is_never_run(node.test, file):
                self.visit(node.orelse, file)
            elif isinstance(node, DEFINITIONS):
                self.visit_definition(node, file)
            elif isinstance(node, (ast.Assign, ast.AnnAssign, ast.Pass, ast.Expr)):
                self.require_pure(node, file)
            else:
                raise EffectError

    def visit_try(self, node: ast.Try, file: Path) -> None:
        known = len(self.imports)
        self.visit(node.body, file)
        # If a package fails in the fork server, the program starts cold. Anything else may reach a handler.
        if len(self.imports) - known < len(node.body):
            for handler in node.handlers:
                self.visit(handler.body, file)
        self.visit([*node.orelse, *node.finalbody], file)

    def is_never_run(self, test: ast.expr, file: Path) -> bool:
        return name_of(test) == "TYPE_CHECKING" or (file != self.script and ast.unparse(test) == "__name__ == '__main__'")

    def visit_definition(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, file: Path) -> None:
        for decorator in node.decorator_list:
            call = decorator if isinstance(decorator, ast.Call) else ast.Call(decorator, [], [])
            self.require_pure(call, file)
        if isinstance(node, ast.ClassDef):
            for base in [*node.bases, *node.keywords]:
                self.require_pure(base, file)
            self.visit(node.body, file)
        else:
            self.require_pure(node.args, file)
        if node.col_offset == 0:
            self.defined.add(node.name)

    def visit_import(self, folders: list[Path], module: str, names: list[str]) -> None:
        parts = module.split(".") if module else []
        top = parts[0] if parts else ""
        own = next((f for f in folders if (f / top).is_dir() or (f / f"{top}.py").is_file()), None)
        if own is None:
            statement = f"from {module} import {', '.join(names)}" if names else f"import {module}"
            if top not in sys.stdlib_module_names and statement not in self.imports:
                self.imports.append(statement)
            return
        paths = [own.joinpath(*parts[:length]) for length in range(1, len(parts) + 1)]
        for path in paths + [own.joinpath(*parts, name) for name in names]:
            for file in (path / "__init__.py", path.with_name(path.name + ".py")):
                if file.is_file():
                    self.visit_file(file)
                    break

    def require_pure(self, tree: ast.AST, file: Path) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                name = name_of(node.func)
                # The fork server starts cold if the home folder has such a file.
                finds_nothing = name == "load_dotenv" and not node.args and not any((f / ".env").exists() for f in file.parents)
                if name in self.defined or not (name in PURE_CALLS or (finds_nothing and all(k.arg == "override" for k in node.keywords))):
                    raise EffectError
            stores_into = isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store)
            if stores_into or name_of(node) in INTROSPECTION:
                raise EffectError


def is_plain(nodes: list[ast.AST]) -> bool:
    """Reports whether a file neither looks at modules nor assigns to their attributes."""
    imported = {(node.asname or node.name).split(".")[0] for node in nodes if isinstance(node, ast.alias)}
    for node in nodes:
        if name_of(node) in INTROSPECTION or (isinstance(node, ast.alias) and node.name in INTROSPECTION):
            return False
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node).split(".")[0] in imported:
            return False
    return True


def names_in(nodes: list[ast.AST]) -> set[str]:
    """Returns a file's variables, what it imports and from where, and its attributes with their dots."""
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    names |= {node.name for node in nodes if isinstance(node, ast.alias)}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    return names | {f".{node.attr}" for node in nodes if isinstance(node, ast.Attribute)}


def models_to_build(names: set[str]) -> list[str]:
    """Returns the slow models that a program uses, or none if it could tell when they are built."""
    models = [model for name, slow in SLOW_MODELS.items() if name in names for model in slow]
    classes = {model.rpartition(".")[2] for model in models}
    names_a_model = any(name.lstrip(".") in classes for name in names)
    uses_internals = any(name.startswith(".") and word in name for name in names for word in MODEL_INTERNALS)
    return [] if names_a_model or uses_internals else models


def main() -> None:
    script = Path(sys.argv[1])
    folders = [script.parent, *(Path(folder) for folder in sys.argv[2].split(":") if folder)]
    scan = Scan(script, folders)
    try:
        scan.visit_file(script)
    except EffectError:
        pass
    files = {file for folder in folders for file in folder.rglob("*.py")} if scan.imports else set()
    plain, names = True, set()
    for file in files:
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        plain = is_plain(nodes)
        if not plain:
            break
        names |= names_in(nodes)
    models = models_to_build(names) if plain else []
    print(json.dumps({"imports": scan.imports, "deferred": plain, "models": models}), flush=True)


try:
    main()
finally:
    os._exit(0)
