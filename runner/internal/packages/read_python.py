"""Lists the Python packages that a submission declares, with the makers' own readers.

It gets the JSON of `pythonFiles` in declared_python.go, and prints that of `reading`
in reading.go. pip reads requirements files, packaging reads a requirement, and
poetry-core reads Poetry's. No file of the submission is run.
"""

from __future__ import annotations

import ast
import json
import posixpath
import re
import sys
from typing import Any

sys.path[:0] = sys.argv[2:]  # the readers that the image lacks

from pip._internal.req import req_file
from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.specifiers import Specifier, SpecifierSet
from pip._vendor.packaging.utils import canonicalize_name

ARCHIVE = re.compile(r"\.(whl|zip|tgz|tar(\.\w+)?)$", re.IGNORECASE)


class Reader:
    def __init__(self, given: dict[str, Any]) -> None:
        self.texts: dict[str, str] = given.get("texts", {})
        self.projects: dict[str, Any] = given.get("projects", {})
        self.locked: list[dict[str, str]] = given.get("locked", [])
        self.wanted: list[dict[str, Any]] = []
        self.problems: list[dict[str, str]] = []
        self.folders: list[str] = []
        self.seen: set[str] = set()

    def report(self, kind: str, file: str, what: str = "") -> None:
        self.problems.append({"kind": kind, "file": file, "what": what})

    def first_time(self, path: str) -> bool:
        known = path in self.seen
        self.seen.add(path)
        return not known

    def parse(self, file: str, line: str) -> Requirement | None:
        """Returns a requirement that names no place, or reports the line."""
        try:
            requirement = Requirement(" ".join(line.split()))
            for versions in requirement.specifier:
                Specifier(str(versions))  # an older packaging takes any word for a version
        except ValueError:
            names_place = re.search(r"[/\\@]|^\.", line) or ARCHIVE.search(line)
            self.report("refused" if names_place else "not-a-requirement", file, line)
            return None
        # Under conda, pip freeze names the folder in which a package was built.
        if requirement.url and requirement.url.startswith("file:"):
            requirement.url = None
        # An installer takes a word that starts with a dash for an option.
        if requirement.url or ARCHIVE.search(requirement.name) or " -" in str(requirement):
            self.report("refused", file, line)
            return None
        return requirement

    def want(self, file: str, *choices: str, constraint: bool = False) -> None:
        """Adds one package. Any of the choices will do, and the first is the best."""
        parsed = [found for line in choices if (found := self.parse(file, line))]
        if not parsed:
            return
        for requirement in parsed:
            requirement.name = canonicalize_name(requirement.name)
            if constraint:
                requirement.extras = set()
        first = parsed[0]
        pins = [s.version for s in first.specifier if s.operator == "==" and "*" not in s.version]
        self.wanted.append(
            {
                "file": file,
                "name": first.name,
                "pin": pins[0] if pins else "",
                "asked": [str(requirement) for requirement in parsed],
                "nearest": nearest(first, pins),
                "constraint": constraint,
            }
        )

    def read_requirements(self, file: str, constraint: bool = False) -> None:
        if not self.first_time(file):
            return
        folder = posixpath.dirname(file)
        parse_line = req_file.get_line_parser(None)
        for _, line in req_file.preprocess(self.texts[file]):
            try:
                text, options = parse_line(line.replace("\\", "/"))
            except (req_file.OptionParsingError, ValueError):
                self.report("not-a-requirement", file, line)
                continue
            included = options.requirements or options.constraints
            project = (options.editables or [text])[0].split("[")[0].strip()
            if included:
                other = within(folder, included[0])
                if other in self.texts:
                    self.read_requirements(other, constraint or bool(options.constraints))
                else:
                    self.report("refused", file, line)
            elif project.startswith(".") and within(folder, project) in self.projects:
                self.read_project(within(folder, project), importable=True)
            elif project == ".":
                continue
            elif options.editables or options.index_url or options.extra_index_urls or options.find_links:
                self.report("refused", file, line)
            elif text:
                self.want(file, text, constraint=constraint)

    def read_project(self, folder: str, importable: bool) -> None:
        if importable and folder not in self.folders:
            self.folders.append(folder)
        file = within(folder, "pyproject.toml")
        if not self.first_time(file):
            return
        project = self.projects[folder]
        sources = {canonicalize_name(name): source for name, source in project.get("sources", {}).items()}
        for line in project.get("dependencies", []):
            requirement = self.parse(file, line)
            if requirement is None:
                continue
            source = sources.get(canonicalize_name(requirement.name))
            if source is None:
                self.want(file, line)
            else:
                self.read_source(folder, requirement.name, source, "tool.uv.sources")
        for name, value in project.get("poetry", {}).items():
            self.read_poetry(folder, name, value)

    def read_source(self, folder: str, name: str, source: object, table: str) -> None:
        """Follows a dependency to another project of the submission, or refuses it."""
        place = None
        if isinstance(source, dict) and source.get("workspace"):
            named = {canonicalize_name(p.get("name", "")): at for at, p in self.projects.items()}
            place = named.get(canonicalize_name(name))
        elif isinstance(source, dict) and "path" in source:
            place = within(folder, str(source["path"]))
        if place is not None and place in self.projects:
            self.read_project(place, importable=True)
        else:
            self.report("refused", within(folder, "pyproject.toml"), f"{table}.{name}")

    def read_poetry(self, folder: str, name: str, value: object) -> None:
        file = within(folder, "pyproject.toml")
        for variant in value if isinstance(value, list) else [value]:
            table = variant if isinstance(variant, dict) else {"version": variant}
            if table.keys() & {"git", "url", "path", "file", "source"}:
                self.read_source(folder, name, table, "tool.poetry.dependencies")
            elif not table.get("optional"):
                try:
                    self.want(file, *poetry_choices(name, {"version": "*", **table}))
                except (ValueError, TypeError):
                    self.report("not-a-requirement", file, f"{name} = {json.dumps(variant)}")

    def read_setup(self, file: str) -> None:
        """Takes install_requires from the syntax tree, if it is a plain list."""
        try:
            nodes = list(ast.walk(ast.parse(self.texts[file])))
            keywords = [n for n in nodes if isinstance(n, ast.keyword) and n.arg == "install_requires"]
            lines = [str(line) for line in ast.literal_eval(keywords[0].value)]
        except (SyntaxError, ValueError, TypeError, IndexError):
            self.report("not-read", file)
            return
        for line in lines:
            self.want(file, line)

    def read_lock(self, file: str) -> None:
        # A lock may be older than a version that was written out since.
        pinned = {wanted["name"] for wanted in self.wanted if wanted["pin"]}
        for entry in self.locked:
            if canonicalize_name(entry["name"]) not in pinned:
                marker = f"; {entry['marker']}" if entry.get("marker") else ""
                self.want(file, f"{entry['name']}=={entry['version']}{marker}", constraint=True)


def within(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name))


def nearest(requirement: Requirement, pins: list[str]) -> list[str]:
    """Lists what to try if no version fits as declared, the closest first."""
    ranges = []
    if pins:
        public = pins[0].split("+")[0]  # such as 2.1+cpu
        numbers = re.findall(r"\d+", public)
        ranges = [f"=={public}", f"=={'.'.join(numbers[:2])}.*", f"=={numbers[0]}.*"]
    lines = [str(requirement)]
    loose = Requirement(lines[0])
    for versions in [*ranges, ""]:
        loose.specifier = SpecifierSet(versions)
        if str(loose) not in lines:
            lines.append(str(loose))
    return lines[1:]


def poetry_choices(name: str, table: dict[str, Any]) -> list[str]:
    """Returns a requirement for each side of Poetry's ||, which pip lacks, the newest first."""
    sides = re.split(r"\|\|?", table["version"])
    try:
        from poetry.core.factory import Factory
    except ImportError:
        return [without_poetry(name, {**table, "version": side}) for side in reversed(sides)]
    return [Factory.create_dependency(name, {**table, "version": side.strip()}).to_pep_508() for side in reversed(sides)]


def without_poetry(name: str, table: dict[str, Any]) -> str:
    """Serves a folder of wheels that lacks poetry-core. It ignores the key `python`."""
    clauses = []
    for operator, version in re.findall(r"([\^~<>=!]*)\s*(\d[\w.*+!]*)", table["version"]):
        numbers = re.findall(r"\d+", version)[:3]
        if operator == "^":
            fixed = next((i + 1 for i, n in enumerate(numbers) if int(n)), len(numbers))
        elif operator == "~":
            fixed = 2
        else:
            clauses.append(("==" if operator in ("", "=") else operator) + version)
            continue
        clauses += [f">={version}", f"=={'.'.join(numbers[:fixed])}.*"]
    marker = table.get("markers") or ("platform" in table and f"sys_platform == {table['platform']!r}")
    return f"{name}[{','.join(table.get('extras', []))}]{','.join(clauses)}" + (f"; {marker}" if marker else "")


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        given = json.load(file)
    reader = Reader(given)
    for line in given.get("install", []):
        reader.want("", line)
    for line in given.get("inline", []):
        reader.want(given["script"], line)
    if "requirements" in given:
        reader.read_requirements(given["requirements"])
    if "project" in given:
        reader.read_project(given["project"], importable=False)
    if "setup" in given:
        reader.read_setup(given["setup"])
    for launched in given.get("launched", []):
        reader.want(launched["file"], launched["spec"])
    reader.read_lock(given.get("lock", ""))
    print(json.dumps({"wanted": reader.wanted, "problems": reader.problems, "folders": reader.folders}))


main()
