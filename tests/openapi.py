"""Checks a recorded request against Discord's OpenAPI description, and the limits it misses."""

import functools
import json
import re
from collections import Counter
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

_COMPONENTS_V2 = 1 << 15
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_UPLOAD = "attachment://"
_SPAN = re.compile(
    r"`[^`]+`|\*\*(?=\S.*?\*\*)|^(?:-#|#+) |__(?=\S.*?__)|~~(?=`)|<[@#t:][^>]*>"  # markdown, tags
    r"|[\U0001f300-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u20e3]",  # emoji
    re.MULTILINE,
)
MOST_SPANS = 199  # in one text; as users report it, Discord's apps draw no more


class Spec:
    """An OpenAPI description, read once."""

    def __init__(self, path):
        self._document = json.loads(Path(path).read_bytes())
        # A literal segment such as `@original` wins over a parameter in the same place.
        templates = sorted(self._document["paths"], key=lambda template: template.count("{"))
        self._routes = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", t)), t) for t in templates]
        keywords = {"$ref": self._ref, **{k: self._union(k) for k in ("oneOf", "anyOf")}}
        self._validator = validators.extend(Draft202012Validator, keywords)
        self._valid_parts = set()  # most messages share most of their components
        self._body_problems = functools.lru_cache(4096)(self._body_problems)

    def problems(self, method, path, body):
        """What Discord would find wrong with a request; empty if nothing."""
        path = re.sub(r"^/api/v\d+", "", path.partition("?")[0])
        text = json.dumps({} if body is None else body)
        found = self._body_problems(self._template(path), method.lower(), text)
        return [f"{method} {path}: {problem}" for problem in found]

    def _template(self, path):
        return next((template for route, template in self._routes if route.fullmatch(path)), None)

    def _body_problems(self, template, method, text):
        operation = self._document["paths"].get(template, {}).get(method)
        if operation is None:
            return ["no such route"]
        content = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if content is None:
            return []
        body = json.loads(text)
        if template.endswith("/roles") and "permissions" in body:
            # Discord's own reference has this as a string, which is how discord.py sends it.
            body["permissions"] = int(body["permissions"])
        errors = self._validator(content["schema"]).iter_errors(body)
        causes = (best_match([error]) for error in errors)
        return [f"{cause.json_path} fails {cause.validator}: {_brief(cause)}" for cause in causes]

    def _resolve(self, schema):
        if "$ref" not in schema:
            return schema
        return functools.reduce(dict.get, schema["$ref"].split("/")[1:], self._document)

    def _ref(self, validator, ref, instance, schema):
        # discord.py sends some ids as integers (uploads, recipients, mentions); Discord takes them.
        if ref.endswith("/SnowflakeType") and isinstance(instance, int):
            instance = str(instance)
        part = (ref, repr(instance))
        if part in self._valid_parts:
            return []
        if not (errors := list(validator.descend(instance, self._resolve({"$ref": ref})))):
            self._valid_parts.add(part)
        return errors

    def _union(self, keyword):
        """Try only the branches that a payload's `type` allows: far quicker, and clearer errors."""
        standard = Draft202012Validator.VALIDATORS[keyword]

        def union(validator, branches, instance, schema):
            if isinstance(instance, dict) and "type" in instance:
                branches = [b for b in branches if self._allows(b, instance["type"])] or branches
            if len(branches) == 1:
                return validator.descend(instance, branches[0])
            return standard(validator, branches, instance, schema)

        return union

    def _allows(self, branch, kind):
        kinds = self._resolve(branch).get("properties", {}).get("type", {}).get("enum")
        return kinds is None or kind in kinds


def _brief(error):
    """The end of an error's message, since its start repeats the whole value."""
    return error.message if len(error.message) < 160 else "…" + error.message[-160:]


def _message(body):
    """The message or modal in a body, which an interaction callback or a forum's post wraps."""
    return (body.get("data") or body.get("message") or body) if isinstance(body, dict) else {}


def _nested(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _nested(item)


def spans_in(text):
    return len(_SPAN.findall(text))


def limit_problems(body):
    """The limits that a body breaks although the OpenAPI description lets it pass."""
    message = _message(body)
    top = message.get("components") or []
    parts = list(_nested(top))
    # Default values of selects have a `type` too, but theirs is a word.
    components = [part for part in parts if isinstance(part.get("type"), int)]
    embeds = list(_nested(message.get("embeds")))
    is_modal = "custom_id" in message
    is_v2 = not is_modal and bool(
        (message.get("flags") or 0) & _COMPONENTS_V2 or any(c["type"] != 1 for c in top)
    )

    texts = [part.get("content") or "" for part in (message, *components)]
    embed_keys = ("title", "description", "name", "value", "text")
    sizes = [
        ("characters of content", len(message.get("content") or ""), 2000),
        ("components", len(components), 40),
        ("characters of component text", sum(len(c.get("content", "")) for c in components), 4000),
        (
            "characters of embeds",
            sum(len(e.get(k) or "") for e in embeds for k in embed_keys),
            6000,
        ),
        ("emoji and spans in one text", max(map(spans_in, texts)), MOST_SPANS),
        ("rows", 0 if is_v2 else len(top), 5),
    ]
    problems = [f"{size} {what}, over {limit}" for what, size, limit in sizes if size > limit]

    ids = Counter(c["custom_id"] for c in components if c.get("custom_id"))
    problems += [f"duplicate custom id {name!r}" for name, uses in ids.items() if uses > 1]
    if is_v2:
        forbidden = ("content", "embeds", "poll", "sticker_ids")
        problems += [f"Components V2 with {key}" for key in forbidden if message.get(key)]
    return problems + _file_problems(message, parts, is_v2)


def _file_problems(message, parts, is_v2):
    pictures = [part for part in parts if "media" in part]
    problems = [
        f"picture {picture['media']['url']} has no alt text"
        for picture in pictures
        if not picture.get("description")
    ]
    urls = (part.get("url") or "" for part in parts)
    referenced = {url.removeprefix(_UPLOAD) for url in urls if url.startswith(_UPLOAD)}
    for attachment in message.get("attachments") or ():
        name = attachment.get("filename")
        if name is None or name in referenced:
            continue
        if is_v2:
            problems.append(f"file {name} is hidden: no component references it")
        elif name.lower().endswith(_PICTURES) and not attachment.get("description"):
            problems.append(f"picture {name} has no alt text")
    return problems
