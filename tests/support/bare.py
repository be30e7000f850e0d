"""The bare page that tests fill with elements."""


def bare_page(body, head="", script="gin/gin.js"):
    loader = f'<script src="{script}"></script>' if script else ""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">'
        f"{head}{loader}</head><body>{body}</body></html>"
    )
