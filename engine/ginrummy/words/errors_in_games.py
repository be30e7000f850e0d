"""What is said when luck cannot be weighed, or a challenge's link cannot be read."""

LUCK = {"luck-unknown": "luck cannot be worked out without both hands"}
CHALLENGES = {
    "challenge-damaged": "the challenge's link is cut short or was changed",
    "challenge-too-new": "the challenge's link comes from a newer version of this site",
}
