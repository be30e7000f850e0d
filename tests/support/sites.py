"""Small MkDocs sites of someone else's, which use the plugin."""

from pathlib import Path

from ginrummy_tools.website import build_site

DOCS = Path(__file__).parents[2] / "docs"
MATERIAL = "theme: {name: material, font: false}\n"
PLAIN = "theme: {name: mkdocs, highlightjs: false}\n"  # which it would fetch from elsewhere
# What would outlast the tab.
STORED = """return (async () => [
  ...Object.keys(localStorage), ...await caches.keys(),
  ...(await indexedDB.databases()).map((each) => each.name),
  ...(await navigator.serviceWorker.getRegistrations()).map((each) => each.scope),
  document.cookie].filter(Boolean))()"""


def write_site(folder, pages, settings=MATERIAL):
    """Returns the path of its mkdocs.yml."""
    for name, text in pages.items():
        path = folder / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    config = folder / "mkdocs.yml"
    plugins = "" if "plugins:" in settings else "plugins: [ginrummy]\n"
    name = "" if "site_name:" in settings else "site_name: Club notes\n"
    config.write_text(name + plugins + settings, "utf-8")
    return config


def built_site(folder, pages, settings=MATERIAL, out=None):
    out = out or folder / "site"
    build_site(out, write_site(folder, pages, settings), strict=True)
    return out
