"""Draws the sample's pictures into assets/art. Run it from the game's folder."""

import json
import math
import random
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

Color = tuple[int, int, int, int]
OUT = Path("assets/art")
CLEAR: Color = (0, 0, 0, 0)


def rgb(number: int, alpha: int = 255) -> Color:
    return (number >> 16, number >> 8 & 255, number & 255, alpha)


def mix(a: Color, b: Color, share: float) -> Color:
    red, green, blue, alpha = (round(x + (y - x) * share) for x, y in zip(a, b))
    return (red, green, blue, alpha)


INKS = {
    letter: rgb(number)
    for letter, number in {
        "k": 0x2B1E2E, "o": 0xF58A36, "d": 0xC2562B, "w": 0xFFF1D6, "t": 0x35C9BE,
        "T": 0x1F8A92, "p": 0x9A5BD1, "P": 0x63399A, "l": 0xD7A8F5, "r": 0xE8453C,
        "R": 0xA62C3C, "y": 0xFFD95A, "b": 0x9C6240, "B": 0x65402F, "c": 0xD19A62,
        "g": 0x9AA3B8, "G": 0x5C6380, "s": 0x8EF0FF, "S": 0x3AA6E8, "u": 0x2466C0,
    }.items()
}


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: dict[tuple[int, int], Color] = {}

    def box(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        for row in range(max(y, 0), min(y + height, self.height)):
            for column in range(x, x + width):
                self.pixels[column % self.width, row] = color

    def stamp(self, x: int, y: int, rows: str, inks: dict[str, Color] = INKS) -> "Canvas":
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.pixels[x + across, y + down] = inks[letter]
        return self

    def outlined(self) -> "Canvas":
        for x, y in list(self.pixels):
            for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                self.pixels.setdefault(beside, INKS["k"])
        return self

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        for (across, down), color in other.pixels.items():
            if 0 <= across < other.width and 0 <= down < other.height:
                self.pixels[x + across, y + down] = color

    def save(self, name: str) -> None:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        rows = b"".join(
            b"\0" + b"".join(bytes(self.pixels.get((x, y), CLEAR)) for x in range(self.width))
            for y in range(self.height)
        )
        head = chunk(b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0))
        data = chunk(b"IDAT" + zlib.compress(rows, 9))
        (OUT / name).write_bytes(b"\x89PNG\r\n\x1a\n" + head + data + chunk(b"IEND"))


def save_sheet(name: str, tags: dict[str, tuple[int, str, list[Canvas]]]) -> None:
    """Writes an image and its JSON as Aseprite does. A tag has milliseconds, direction and frames."""
    first = next(iter(tags.values()))[2][0]
    width, height = first.width, first.height
    sheet = Canvas(width * sum(len(tag[2]) for tag in tags.values()), height)
    frames: list[object] = []
    listed: list[object] = []
    for tag, (duration, direction, cels) in tags.items():
        last = len(frames) + len(cels) - 1
        listed.append({"name": tag, "from": len(frames), "to": last, "direction": direction})
        for cel in cels:
            sheet.paste(len(frames) * width, 0, cel)
            place = {"x": len(frames) * width, "y": 0, "w": width, "h": height}
            frames.append({"frame": place, "duration": duration})
    sheet.save(f"{name}.png")
    meta = {"image": f"{name}.png", "frameTags": listed}
    (OUT / f"{name}.json").write_text(json.dumps({"frames": frames, "meta": meta}) + "\n")


HEAD = """d......d... dd....dd... dwd..dwd... ooooooooo.. oooo1ooo1o. oooo2ooo2o. wwoooowwwwk .wwwwwwww.."""
TAILS = ["ww... wwo.. .ooo. .dooo ..ddo", "..... www.. wwooo .dooo ..dd.", "..... ..... .oooo wwooo wwdd."]


def fox(bob: int, tail: int, feet: list[tuple[int, int]], eyes: str = "kk") -> Canvas:
    c = Canvas(20, 20).stamp(1, 11 + bob, TAILS[tail])
    c.stamp(6, 12 + bob, "ttttttt. Toowwwo. ooowwwo. dooooo..")
    c.stamp(6, 4 + bob, HEAD.replace("1", eyes[0]).replace("2", eyes[1]))
    c.stamp(3 + tail % 2, 12 + bob - tail % 2, "Ttt")
    for x, y in feet:
        c.stamp(x, y - 1, "d. BB")
        c.box(x, 16 + bob, 2, y - 16 - bob, INKS["d"])
    return c.outlined()


def draw_cast() -> None:
    standing = [(7, 18), (11, 18)]
    strides = [[(5, 17), (12, 18)], [(7, 17), (10, 18)], [(9, 18), (10, 17)], [(6, 18), (13, 17)], [(8, 18), (11, 17)], [(8, 17), (9, 18)]]
    idle = [fox(bob, tail, standing) for bob, tail in [(0, 0), (0, 1), (1, 1), (1, 0)] * 2]
    idle[6] = fox(1, 1, standing, "ok")
    save_sheet("hero", {
        "idle": (180, "forward", idle),
        "run": (70, "forward", [fox([0, -1, 0][i % 3], 1 + i // 3, feet) for i, feet in enumerate(strides)]),
        "jump": (100, "forward", [fox(-1, 2, [(6, 18), (12, 16)])]),
        "fall": (90, "forward", [fox(-1, tail, [(6, 17), (13, 18)]) for tail in (0, 1)]),
    })
    shell = "....pppp...... ..pllppppp.... .plpppPpppp... .ppppppPppGGG. pppPpppPppGwk. PpppppPPPPGGGG .PPPPPPPPP.GG."
    save_sheet("beetle", {
        "walk": (130, "forward", [Canvas(16, 16).stamp(1, 7, shell).stamp(2 + step, 14, "G...G...G").outlined() for step in (0, 1)]),
    })
    body = "P..P PPPP yPPy PPPP .ww."
    wings = ["p............p pp..........pp ppp........ppp .pppp....pppp. ..ppp....ppp..",
             ".............. .............. .pppp....pppp. ppppp....ppppp p.p.p....p.p.p",
             ".............. .............. ...pp....pp... ..ppp....ppp.. .ppp......ppp. .pp........pp."]
    save_sheet("bat", {"fly": (90, "pingpong", [Canvas(16, 16).stamp(1, 4, w).stamp(6, 5, body).outlined() for w in wings])})
    gems = ["..sssS.. .swsSSu. swssSSuu ssSSSSuu .sSSSuu. ..SSuu.. ...Su...", "..sssS.. .sswsSu. .sswSSu. .sSSSSu. ..SSSu.. ..SSuu.. ...Su...",
            "...ss... ..swsS.. ..swSu.. ..sSSu.. ..sSSu.. ...Su... ...Su..."]
    save_sheet("gem", {"spin": (140, "pingpong", [Canvas(12, 12).stamp(2, 2, g).outlined() for g in gems])})


def draw_props() -> None:
    def flag(cloth: str, wave: int) -> Canvas:
        c = Canvas(24, 32).stamp(7, 3, "yy yy").stamp(5, 29, ".gggg. gGGGGG")
        c.box(7, 5, 2, 24, INKS["c"])
        for x in range(10):
            top = (6 + round(math.sin(x * 0.7 - wave * math.pi / 2) * x / 7)) if wave >= 0 else 18 + x // 2
            c.box(9 + x, top + x // 3, 1, 8 - x // 3 * 2, INKS[cloth])
        return c.outlined()

    save_sheet("flag", {"down": (100, "forward", [flag("g", -1)]), "up": (120, "forward", [flag("t", i) for i in range(4)])})

    def spring(height: int) -> Canvas:
        c = Canvas(16, 16).stamp(2, 13 - height, ".rrwrrrrwrr. rrrrrwrrrrrr RRRRRRRRRRRR".replace(" ", "\n"))
        c.box(6, 16 - height, 4, height - 1, INKS["w"])
        return c.outlined()

    save_sheet("spring", {"rest": (100, "forward", [spring(4)]), "bounce": (60, "forward", [spring(h) for h in (2, 10, 7, 3, 5, 4)])})

    def lantern(flame: str) -> Canvas:
        c = Canvas(24, 32).stamp(4, 2, ".......GG....... ......gggG...... ....gggggGGG.... ..gggggggggGGG.. ggggggggggggGGGG")
        c.box(7, 7, 10, 9, INKS["G"])
        c.box(8, 8, 8, 8, INKS["d" if flame else "k"])
        c.stamp(8, 8, flame).stamp(5, 16, "gggggggggggGGG .GGGGGGGGGGGG.").stamp(6, 28, ".gggggggggG. ggggggggggGG ggggggggGGGG")
        c.box(10, 18, 3, 10, INKS["g"])
        c.box(13, 18, 1, 10, INKS["G"])
        return c.outlined()

    flames = ["...o.... ...oo... ..oyo... .ooyyo.. .oyywyo. .oywwyo. .oywwyo. ..oyyo..", "....o... ...oo... ...oyo.. ..oyyoo. .oywyyo. .oywwyo. .oywwyo. ..oyyo.."]
    save_sheet("lantern", {"dark": (100, "forward", [lantern("")]), "lit": (110, "forward", [lantern(f) for f in flames])})
    Canvas(48, 8).stamp(1, 1, " ".join(["gg" + "c" * 42 + "gg", "gy" + ("b" * 6 + "B") * 6 + "yg", "GG" + ("b" * 6 + "B") * 6 + "GG", "." + "B" * 44 + "."])).outlined().save("lift.png")
    Canvas(16, 16).stamp(2, 3, "cccccccccccc cBBBcBBBBBcb cccccccccccb cBBBBBcBBccb bbbbbbbbbbbb" + " .....bB....." * 7).outlined().save("sign.png")
    glow = Canvas(64, 64)
    for x in range(64):
        for y in range(64):
            glow.pixels[x, y] = rgb(0xFFFFFF, round(255 * max(0.0, 1 - math.hypot(x - 31.5, y - 31.5) / 32) ** 2))
    glow.save("glow.png")


@dataclass
class Theme:
    name: str
    turf: tuple[int, int, int]
    soil: tuple[int, int, int]
    water: int
    bloom: int
    sky: tuple[int, int]
    hills: tuple[int, int]


THEMES = [
    Theme("meadow", (0xA8E05F, 0x5FB84A, 0x35804A), (0x9A6845, 0x7C4F39, 0x553430), 0x3F9EE0, 0xFF7FA8, (0x58B0F0, 0xD8F2F0), (0x8FC2DE, 0x5FA890)),
    Theme("cave", (0x8FE8E0, 0x4AA8B8, 0x33628E), (0x585080, 0x433C68, 0x2A2448), 0xF2702E, 0xE87FF5, (0x120E24, 0x32245A), (0x261D48, 0x1B1534)),
    Theme("summit", (0xFFFFFF, 0xDCE4F8, 0xA0A8D8), (0x7C6E94, 0x62567E, 0x40385C), 0x5870C8, 0xFFD95A, (0x2A2460, 0xF59A78), (0x9A6A9C, 0x54407A)),
]


def ground(theme: Theme, sides: int, slope: int, seed: int) -> Canvas:
    """`sides` has a bit for each open one: top, right, bottom, left. A slope is 1 or -1."""
    c, chance = Canvas(16, 16), random.Random(seed)
    turf, soil = [rgb(n) for n in theme.turf], [rgb(n) for n in theme.soil]
    c.box(0, 0, 16, 16, soil[1])
    for _ in range(3):
        x, y, width = chance.randrange(1, 12), chance.randrange(1, 14), chance.randrange(2, 4)
        c.box(x, y, width, 1, soil[0])
        c.box(x, y + 1, width, 1, mix(soil[1], soil[2], 0.5))
    for bit, edge in ((2, (15, 0, 1, 16)), (4, (0, 14, 16, 2)), (8, (0, 0, 1, 16))):
        if sides & bit:
            c.box(*edge, soil[2])
    for x in range(16 if sides & 1 or slope else 0):
        top = 0 if not slope else (15 - x if slope > 0 else x) - (0 if sides & 1 else 16)
        depth = 4 + (x * 5 % 8 > 3) + (x % 8 == 2) + abs(slope)
        c.box(x, 0, 1, top, CLEAR)
        for y, height, color in ((0, 2, turf[0]), (2, depth - 3, turf[1]), (depth - 1, 1, turf[2]), (depth, 1, soil[2])):
            c.box(x, top + y, 1, height, color)
    return c


def water(theme: Theme, phase: int) -> Canvas:
    c, color = Canvas(16, 16), rgb(theme.water, 225)
    if theme.name != "cave":  # Out of doors a shader paints the water, and these are its depths.
        for y in range(16):
            c.box(0, y, 16, 1, rgb(theme.water, 12 * y + 12 if phase >= 0 else 200))
        return c
    for x in range(16):
        top = 5 + round(1.3 * math.sin((x / 16 + phase / 4) * 2 * math.pi)) if phase >= 0 else -2
        c.box(x, top, 1, 18, color)
        c.box(x, top, 1, 2, mix(color, rgb(0xFFF8D8), 0.65))
    return c


def draw_tiles(theme: Theme) -> None:
    inks = INKS | {"1": rgb(theme.turf[0]), "2": rgb(theme.turf[1]), "3": rgb(theme.turf[2]), "4": rgb(theme.bloom)}
    plank = "cccccccccccccccc bbbbbbbBbbbbbbbB bbbbbbbBbbbbbbbB BBBBBBBBBBBBBBBB ..BB........BB.. ...B........B..."
    spike = [".w..", ".wg.", ".wg.", "wwgG", "wggG", "wggG", "GGGG"]
    tiles = [ground(theme, sides, 0, sides) for sides in range(16)]
    tiles += [ground(theme, top, slope, 20) for top in (1, 0) for slope in (1, -1)]
    tiles += [Canvas(16, 16).stamp(0, 0, plank), Canvas(16, 16).stamp(0, 9, " ".join(row * 4 for row in spike))]
    tiles += [ground(theme, 0, 0, 40), water(theme, -1)] + [water(theme, phase) for phase in range(4)]
    for rows in ("..1...... 1.2..1... 2.2.12..1 32323232.", ".4....... 4y4...4.. .4...4y4. .2.1..4.. .22...2.. .3....3..",
                 "...ggg.... .ggwggg... .gggggGG.g gggggGGGgG", "....1111...... ..11122211.... .1122242221... .1222222222111 12242223222221 22222333324222 32233333333223"):
        tiles.append(Canvas(16, 16).stamp(1, 16 - len(rows.split()), rows, inks))
    sheet = Canvas(128, 64)
    for i, tile in enumerate(tiles):
        sheet.paste(i % 8 * 16, i // 8 * 16, tile)
    sheet.save(f"{theme.name}.png")


def draw_backdrop(theme: Theme) -> None:
    chance, indoors = random.Random(theme.name), theme.name == "cave"
    sky, far, near = Canvas(432, 240), Canvas(432, 272), Canvas(432, 272)
    for y in range(240):
        for x in range(432):
            band = min(y + (x + y) % 2 * 3, 199) // 14 / 14
            sky.pixels[x, y] = mix(rgb(theme.sky[0]), rgb(theme.sky[1]), band)
    for _ in range(7 if theme.name == "meadow" else 0):
        x, y = chance.randrange(432), chance.randrange(20, 100)
        for puff in range(4):
            radius = chance.randrange(5, 8) + (4 if puff in (1, 2) else 0)
            for row in range(radius):
                half = round(math.sqrt(radius**2 - row**2))
                sky.box(x + puff * 10 - half, y - row, 2 * half, 1, rgb(0xFFFFFF if row > 1 else 0xDCEEFA))
    for _ in range(0 if theme.name == "meadow" else 70):
        sky.box(chance.randrange(432), chance.randrange(110), 1, 1, mix(rgb(theme.sky[0]), rgb(0xFFFFFF), chance.uniform(0.2, 0.4 if indoors else 1)))
    for x in range(432):
        def ridge(waves: int, shift: float) -> float:
            return abs((x * waves / 432 + shift) % 1 * 2 - 1)

        peak = round(92 + 46 * ridge(3, 0.1) + 26 * ridge(7, 0.4) + 6 * ridge(23, 0))
        far.box(x, peak, 1, 272, rgb(theme.hills[0]))
        far.box(x, peak, 1, 0 if indoors else 132 - peak - round(7 * ridge(36, 0)), mix(rgb(theme.hills[0]), rgb(0xFFFFFF), 0.55))
        rise = round(188 + 10 * math.sin(x * math.tau * 2 / 432) + 5 * math.sin(x * math.tau * 5 / 432))
        near.box(x, rise, 1, 272, rgb(theme.hills[1]))
        if indoors:
            far.box(x, 0, 1, round(20 + 50 * ridge(9, 0.3) ** 3 + 20 * ridge(4, 0)), rgb(theme.hills[0]))
            near.box(x, 0, 1, round(30 + 44 * ridge(13, 0) ** 4 * ridge(3, 0.2)), rgb(theme.hills[1]))
    for _ in range(22):
        x, top = chance.randrange(432), chance.randrange(150, 182)
        for row in range(56):
            half = row // 7 if indoors else row % 9 // 2 + row // 7
            near.box(x - half, top + row, 2 * half + 1, 1, rgb(theme.hills[1]))
    for part, canvas in (("sky", sky), ("far", far), ("near", near)):
        canvas.save(f"{theme.name}_{part}.png")


draw_cast()
draw_props()
for each in THEMES:
    draw_tiles(each)
    draw_backdrop(each)
