"""Our own theme round a few pages, with the settings that an owner might give it."""

import shutil

import yaml

from support.sites import DOCS, write_site

SECTIONS = "".join(f"## Part {n}\n\n" + "Words.\n\n" * 12 for n in range(6))
PAGES = {
    "index.md": "---\nwide: true\n---\n# Play\n\n```gin-table\n```\n",
    "rules.md": "# The laws\n\n" + SECTIONS,
    "about.md": "# About us\n\n" + SECTIONS,
    "no-toc.md": "---\nhide: [toc, footer]\n---\n# No contents\n\n" + SECTIONS,
    "no-nav.md": "---\nhide: [navigation]\n---\n# No sidebar\n\n" + SECTIONS,
    "authors/embed.md": "# Embedding\n",
    "counter.js": "document$.subscribe(() => (window.pages = (window.pages ?? 0) + 1))",
}
NAV = [
    {"Spielen": ["index.md"]},
    {"Regeln": ["rules.md", {"More": [{"Deeper": ["no-toc.md"]}, "no-nav.md"]}]},
    "about.md",
    {"Forum": "https://forum.example.org/"},
    {"Für Autoren": ["authors/embed.md"]},
]


def owners_config(folder, theme=(), **settings):
    """Our mkdocs.yml with these changes. Returns its path."""
    config = yaml.safe_load((DOCS.parent / "mkdocs.yml").read_text("utf-8").replace("!ENV", ""))
    extra = config["extra"] | settings.pop("extra", {})
    config |= {"site_url": None, "nav": NAV, "plugins": ["meta", "search", "ginrummy"]} | settings
    config["extra"] = extra
    config["theme"] |= dict(theme)
    shutil.copytree(DOCS / ".theme", folder / "docs/.theme")
    shutil.copytree(DOCS / "assets", folder / "docs/assets")
    return write_site(folder, PAGES, yaml.safe_dump(config))
