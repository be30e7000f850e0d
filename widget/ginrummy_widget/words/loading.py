"""What the loader says. The build writes these into `gin.js`."""

LOADER = {
    "waiting": "Loading…",
    "notStarted": "The cards could not be loaded. Check your connection, then reload the page.",
    "notLoaded": "That could not be loaded. Check your connection, then try again.",
    "tooOld": (
        "This browser is too old to show the cards. They need Safari 16.4, Chrome 111 or "
        "Firefox 121, or anything newer."
    ),
}
