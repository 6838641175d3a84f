"""Makes the Windows and macOS icons from luukku.svg. It needs Pillow and rsvg-convert."""

import io
import subprocess
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent


def drawn(side: int, margin: int = 0) -> Image.Image:
    png = subprocess.check_output(["rsvg-convert", f"--width={side - 2 * margin}", HERE / "luukku.svg"])
    picture = Image.new("RGBA", (side, side))
    picture.paste(Image.open(io.BytesIO(png)), (margin, margin))
    return picture


def main() -> None:
    windows = [drawn(side) for side in (256, 64, 48, 32, 24, 16)]
    windows[0].save(HERE / "luukku.ico", sizes=[picture.size for picture in windows], append_images=windows[1:])
    # A Mac's icons leave a tenth of each side empty.
    mac = [drawn(side, side // 10) for side in (1024, 512, 256, 128, 64, 32)]
    mac[0].save(HERE / "luukku.icns", append_images=mac[1:])


if __name__ == "__main__":
    main()
