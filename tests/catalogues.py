"""Brings each catalogue into line with the source. Given a code, such as `it`, it starts one."""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from discord import app_commands
from discord.ext import commands

from bot.core.language import CHOICE, capitalised
from bot.gateway.client import cog_modules

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "bot" / "locales"
NOTE = "# Translators:"  # a comment above some words, which goes with them into each catalogue
HEADER = "# Codebreaker. docs/languages.md says who wrote this, and how to correct it."


def sources():
    return sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))


def marked(call):
    """The nodes of a call's words, and of their context; or nothing if it marks none."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    match name, call.args:
        case "say", [text, *_]:
            return [text], None
        case "phrase", [text, *context]:
            return [text], next(iter(context), None)
        case "within", [context, text]:
            return [text], context
        case "plural" | "counted", [one, many, *_]:
            return [one, many], None
    return [], None


def _in_source(path):
    source = path.read_text("utf-8")
    lines, calls = source.splitlines(), ast.walk(ast.parse(source))
    for call in sorted((c for c in calls if isinstance(c, ast.Call)), key=lambda c: c.lineno):
        texts, context = marked(call)
        if texts and all(isinstance(text, ast.Constant) for text in texts):
            above = lines[call.lineno - 2].strip()
            notes = [above.removeprefix(NOTE).strip()] if above.startswith(NOTE) else []
            words = tuple(text.value for text in texts)
            yield words if words[1:] else words[0], context and context.value, notes


def _cogs():
    for module in cog_modules():
        for kind in vars(module).values():
            if isinstance(kind, commands.CogMeta):
                yield Path(module.__file__).relative_to(ROOT).as_posix(), kind


def _in_commands(cog):
    if issubclass(cog, commands.GroupCog):
        yield cog.__cog_group_description__, None, ["A command: at most 100 characters."]
    for command in cog.__cog_app_commands__:
        assert isinstance(command, app_commands.Command)
        yield command.description, None, [f"/{command.name}: at most 100 characters."]
        for option in command.parameters:
            yield option.description, None, [f"The option {option.name}: at most 100 characters."]
            for choice in (each for each in option.choices if each._locale_name.extras):
                yield choice.name, CHOICE, [f"For the option {option.name}."]


def template():
    catalogue = Catalog()
    found = [(path.relative_to(ROOT).as_posix(), _in_source(path)) for path in sources()]
    for where, messages in [*found, *((where, _in_commands(cog)) for where, cog in _cogs())]:
        for words, context, notes in messages:
            catalogue.add(words, locations=[(where, None)], auto_comments=notes, context=context)
    return catalogue


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem.replace("-", "_"))


def update(path, wanted):
    """A translation of words that have changed is dropped, so English shows until it is redone."""
    catalogue = read(path) if path.exists() else Catalog(path.stem.replace("-", "_"), fuzzy=False)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        if not any(translations_of(message)):
            message.flags.discard("fuzzy")  # or filling it in would not be enough
    save(path, catalogue)
    return sum(not all(translations_of(message)) for message in catalogue if message.id)


def save(path, catalogue):
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes a percent sign for a placeholder
    with path.open("wb") as file:
        file.write(f'{HEADER}\nmsgid ""\nmsgstr ""\n'.encode())
        for name in ("Language", "Content-Type", "Plural-Forms"):
            file.write(f'"{name}: {dict(catalogue.mime_headers)[name]}\\n"\n'.encode())
        own_name = capitalised(catalogue.locale.get_display_name())
        file.write(f'"Language-Team: {own_name}\\n"\n\n'.encode())
        write_po(file, catalogue, 0, omit_header=True, ignore_obsolete=True, include_lineno=False)


def translations_of(message):
    return message.string if message.pluralizable else [message.string]


if __name__ == "__main__":
    wanted = template()
    for path in [FOLDER / f"{code}.po" for code in sys.argv[1:]] or sorted(FOLDER.glob("*.po")):
        print(f"{path.name}: {update(path, wanted)} of {len(wanted)} to translate")
