"""Makes the sample's sounds and music in assets/sound. Run it from the game's folder, with oggenc."""

import math
import random
import struct
import subprocess
import wave
from collections.abc import Callable
from pathlib import Path

OUT = Path("assets/sound")
RATE = 22050
Voice = Callable[[float], float]
NOISE = random.Random(1)


def reed(phase: float) -> float:
    return sum(math.sin(math.tau * phase * n) / n**1.4 for n in (1, 3, 5)) * 0.8


def bell(phase: float) -> float:
    return 0.8 * math.sin(math.tau * phase) + 0.2 * math.sin(math.tau * phase * 4)


def triangle(phase: float) -> float:
    return abs((phase + 0.75) % 1 * 4 - 2) - 1


def hiss(_: float) -> float:
    return NOISE.uniform(-1, 1)


def play(track: list[float], start: float, seconds: float, voice: Voice, notes: tuple[float, float], volume: float) -> None:
    """Adds a note that glides between two MIDI pitches. Past the track's end it wraps around."""
    phase, count = 0.0, int(seconds * RATE)
    for i in range(count):
        along = i / count
        phase += 440 * 2 ** ((notes[0] + (notes[1] - notes[0]) * along - 69) / 12) / RATE
        track[(int(start * RATE) + i) % len(track)] += voice(phase) * volume * min(i / 80, 1) * (1 - along) ** 1.5


def save(name: str, track: list[float]) -> Path:
    path = OUT / f"{name}.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", int(32000 * math.tanh(x))) for x in track))
    return path


def effect(name: str, *notes: tuple[float, float, Voice, float, float, float]) -> None:
    track = [0.0] * int(RATE * max(note[0] + note[1] for note in notes) + 2)
    for start, seconds, voice, low, high, volume in notes:
        play(track, start, seconds, voice, (low, high), volume)
    save(name, track)


def song(name: str, tempo: int, lead: Voice, chords: list[tuple[int, int]], melody: str, drums: bool) -> None:
    """A chord is a root and its third, for one bar. The melody is in eighths: "-" holds, "." rests."""
    eighth, words = 30 / tempo, melody.replace("|", " ").split()
    track = [0.0] * int(len(words) * eighth * RATE)
    for i, word in enumerate(words):
        root, third = chords[i // 8 % len(chords)]
        if word not in "-.":
            held = 1 + next(n for n, later in enumerate([*words[i + 1:], "."]) if later != "-")
            for delay, volume in ((0, 0.2), (3, 0.05)):
                play(track, (i + delay) * eighth, (held + 0.6) * eighth, lead, (int(word), int(word)), volume)
        harp = root + 12 + (0, 7, 12, third + 12, 19, third + 12, 12, 7)[i % 8]
        play(track, i * eighth, 2.5 * eighth, bell, (harp, harp), 0.07)
        if i % 8 in (0, 3, 4, 6):
            bass = root + (7 if i % 8 == 6 else 0)
            play(track, i * eighth, 2 * eighth, triangle, (bass, bass), 0.24)
        if drums:
            play(track, i * eighth, 0.09 if i % 4 == 2 else 0.025, hiss, (60, 60), 0.06 if i % 4 == 2 else 0.025)
        if drums and i % 4 == 0:
            play(track, i * eighth, 0.12, bell, (48, 26), 0.25)
    path = save(name, track)
    subprocess.run(["oggenc", "--quiet", "--quality=2", "--serial=1", str(path)], check=True)
    path.unlink()


effect("jump", (0, 0.16, reed, 62, 79, 0.3))
effect("land", (0, 0.06, hiss, 60, 60, 0.1), (0, 0.08, triangle, 45, 33, 0.35))
effect("gem", (0, 0.09, bell, 84, 84, 0.35), (0.06, 0.3, bell, 91, 91, 0.35))
effect("stomp", (0, 0.14, reed, 64, 40, 0.4), (0, 0.07, hiss, 60, 60, 0.2))
effect("hurt", (0, 0.45, reed, 70, 38, 0.4), (0, 0.25, hiss, 60, 60, 0.22))
effect("spring", (0, 0.35, triangle, 48, 84, 0.55))
effect("flag", *((i * 0.07, 0.3, bell, n, n, 0.3) for i, n in enumerate((72, 76, 79, 84))))
effect("lantern", *((i * 0.11, 0.9, bell, n, n, 0.26) for i, n in enumerate((67, 72, 76, 79, 84, 88, 91))))

song("meadow", 124, reed, [(48, 4), (43, 4), (45, 3), (41, 4)],
     "76 - 79 - 84 - 79 76 | 74 - 79 - 83 - - . | 81 - 76 - 72 74 76 - | 77 - 76 74 72 - - . |"
     "76 79 84 - 86 84 79 - | 83 - 79 74 79 - - . | 81 84 81 79 76 - 72 - | 77 - 74 - 72 - - .", True)
song("cave", 92, bell, [(45, 3), (41, 4), (38, 3), (40, 3)],
     "76 - - - 72 - 69 - | 72 - - 77 76 - - . | 74 - - - 77 - 81 - | 79 - - 76 71 - - . |"
     "81 - - - 76 - 72 - | 77 - - 81 84 - - . | 81 - 77 - 74 - 77 - | 76 - - - 71 - - .", False)
song("summit", 136, reed, [(50, 3), (46, 4), (41, 4), (48, 4)],
     "74 - 77 81 - 77 74 - | 77 - 82 - 81 77 - . | 81 - 84 - 81 77 72 - | 76 - 79 - 84 - - . |"
     "86 - 84 81 - 77 81 - | 82 - 86 - 82 77 - . | 84 - 81 77 81 - 84 - | 79 - 76 - 72 - - .", True)
song("hearth", 80, bell, [(48, 4), (45, 3), (41, 4), (43, 4)],
     "76 - - 79 84 - - - | 81 - - 79 76 - - - | 77 - 76 - 72 - 77 - | 74 - - - - - . .", False)
