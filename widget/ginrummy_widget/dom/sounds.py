"""Quiet sounds, made on the spot with Web Audio."""

from browser import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each sound is a few strokes: when, in seconds; a pitch, in Hz; and whether it rings or rustles.
_SOUNDS = {
    "pick-up": [(0.0, 3400, False)],
    "discard": [(0.0, 1300, False)],
    "deal": [(0.07 * at, 2600 + 150 * (at % 3), False) for at in range(10)],
    "knock": [(0.0, 220, False), (0.15, 190, False)],
    "cheer": [(0.0, 523, True), (0.11, 659, True), (0.22, 784, True), (0.33, 1047, True)],
    "sigh": [(0.0, 392, True), (0.18, 311, True)],
}
_NOISE = 8192  # samples


class Sounds:
    def __init__(self) -> None:
        """A browser lets this begin only once the person has pressed something."""
        self._audio = window.AudioContext.new()
        self._noise = self._audio.createBuffer(1, _NOISE, self._audio.sampleRate)
        self._noise.getChannelData(0).set(
            window.crypto.getRandomValues(window.Int8Array.new(_NOISE))
        )

    def play(self, name: str) -> None:
        self._audio.resume()
        for when, pitch, rings in _SOUNDS[name]:
            start = self._audio.currentTime + when
            source, through = self._tone(pitch) if rings else self._rustle(pitch)
            # The noise runs to 128, and a low band of it carries little of that.
            loudness, length = (0.06, 0.45) if rings else (0.07 / pitch**0.5, 0.09)
            fade = self._audio.createGain()
            fade.gain.setValueAtTime(loudness, start)
            fade.gain.exponentialRampToValueAtTime(loudness / 200, start + length)
            through.connect(fade).connect(self._audio.destination)
            source.start(start)
            source.stop(start + length)

    def _tone(self, pitch: int) -> "tuple[Any, Any]":
        tone = window.OscillatorNode.new(self._audio, {"type": "triangle", "frequency": pitch})
        return tone, tone

    def _rustle(self, pitch: int) -> "tuple[Any, Any]":
        noise = window.AudioBufferSourceNode.new(self._audio, {"buffer": self._noise})
        band = window.BiquadFilterNode.new(self._audio, {"type": "bandpass", "frequency": pitch})
        return noise, noise.connect(band)
