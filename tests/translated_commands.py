"""Translates each command once, where every test's bot would do it for thirty locales."""

import json

from discord import app_commands

from bot.core.language import LANGUAGES


def remember():
    for kind in (app_commands.Command, app_commands.Group):
        kind.get_translated_payload = _remembering(kind.get_translated_payload)


def _remembering(translate):
    payloads = {}

    async def get_translated_payload(command, tree, translator):
        key = (type(translator), json.dumps(command.to_dict(tree)), *LANGUAGES.values())
        if key not in payloads:
            payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(payloads[key])

    return get_translated_payload
