"""What the loader says. The build writes these into `gin.js`, for each language."""

from ginrummy.language import say


def loader_words() -> dict[str, str]:
    return {
        "waiting": say("loader-waiting"),
        "notStarted": say("loader-not-started"),
        "notLoaded": say("loader-not-loaded"),
        "updated": say("loader-updated"),
        "updatedUnsaved": say("loader-updated-unsaved"),
        "reload": say("loader-reload"),
        "tooOld": say("loader-too-old"),
    }
