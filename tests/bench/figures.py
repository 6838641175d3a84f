"""What the benchmarks share."""

# The controls that lead from the menu to each scene.
STILL_SCENES = {
    "menu": [],
    "minefield": ["Hard"],
    "scores": ["Scores"],
    "library": ["Choose a quiz"],
    "editor": ["Choose a quiz", "New quiz"],
    "stage": ["Choose a quiz", "Play", "Start the game"],
}


def report(what: str, figures: str, holds: bool) -> bool:
    print(f"{what:<34}{figures}  {'ok' if holds else 'MISSED'}", flush=True)
    return holds
