### What an element says before its code has come.

loader-waiting = Loading…
loader-not-started = The cards could not be loaded. Check your connection, then reload the page.
loader-not-loaded = That could not be loaded. Check your connection, then try again.
loader-updated = This site has been updated. Nothing is lost: reload to carry on.
loader-updated-unsaved = This site has been updated, and needs a reload. Your browser is not saving your game, so you may want to finish it first.
loader-reload = Reload
loader-too-old = This browser is too old to show the cards. They need Safari 16.4, Chrome 111 or
    Firefox 121, or anything newer.
