"""What the demo adds to simcord's page."""

from importlib.resources import files

SCRIPTS = ("clocks.js", "scroll.js", "tabs.js")
ASSETS = dict.fromkeys(SCRIPTS, "text/javascript") | {"demo.css": "text/css"}

_LOAD_OURS = '<link rel="stylesheet" href="/demo/demo.css">' + "".join(
    f'<script type="module" src="/demo/{name}"></script>' for name in SCRIPTS
)
# simcord keeps a select as it was first drawn or last set, even when the bot changes it.
# The lock's wheels would then show one code, and try another.
_FOLLOW_THE_BOT = """
if (component.type === TYPE.STRING_SELECT && key.startsWith("message:") && dropdown?.key !== key) {
  options.onReconcileDraft(key, optionDefaults(entries));
}
"""
# simcord closes a menu that is out of view, as it may be for a moment while the page is redrawn.
_ONLY_AT_REST = "if (window.simcordPreview?.ready) "
_MARK_COUNTDOWNS = 'if (style === "R") time.dataset.countsIn = options.locale;'
# For each of simcord's files: where to insert, and what. Its version is pinned.
INSERTIONS = {
    "/": ("</head>", _LOAD_OURS),
    "/selects.js": ("const draft = draftValue(key);", _FOLLOW_THE_BOT),
    "/select-drafts.js": ("cancelDropdown(wrap.dataset.controlKey);", _ONLY_AT_REST),
    "/text.js": ("if (title) time.title = title;", _MARK_COUNTDOWNS),
}


def asset(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()


def amended(path: str, original: bytes) -> bytes:
    """One of simcord's files, with the demo's insertion made."""
    place, addition = INSERTIONS[path]
    return original.decode().replace(place, addition + place, 1).encode()
