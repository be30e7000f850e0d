site_name: Gin Rummy
site_description: Learn Gin Rummy by playing it, with a coach that explains every move.
site_url: !ENV [SITE_URL, null]
copyright: Free and open source. No account, no advertising, no tracking.

# No web fonts, repo_url or palette list: each would call another server or write to storage.
theme:
  name: material
  custom_dir: docs/.theme
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
extra:
  header: [index.md, rules.md, strategy.md, deals/index.md, puzzles.md, hand.md]
  footer: [faq.md, privacy.md, authors/embed.md]

plugins:
  - meta
  - search
  - ginrummy

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - smarty
  - pymdownx.highlight:
      use_pygments: false
  - pymdownx.superfences
  - toc:
      permalink: "#"
      permalink_title: Link to this section
      title: On this page
      toc_depth: 2

validation:
  anchors: warn

nav:
  - Play: index.md
  - Play and learn:
      - Rules: rules.md
      - Strategy: strategy.md
      - Common mistakes: mistakes.md
      - Worked examples: deals/index.md
      - Variations: variations.md
  - Practise:
      - Puzzles: puzzles.md
      - Hand checker: hand.md
      - Open a deal: deals/open.md
  - Look up:
      - How to use the table: table.md
      - FAQ: faq.md
      - Glossary: glossary.md
      - Privacy: privacy.md
  - For authors:
      - Embed a table: authors/embed.md
      - MkDocs plugin: authors/mkdocs.md
      - Publish the site: authors/publish.md
      - Write a bot: authors/bots.md
  - The project:
      - Architecture: project/architecture.md
      - Formats: project/formats.md
      - Commands: project/commands.md
      - The coach: project/coach.md
      - Strength: project/strength.md
      - Speed: project/speed.md
