"""The invented settings that problems are told in."""

from dataclasses import dataclass

from threshold_lab.lab import Words


@dataclass(frozen=True)
class Story:
    opening: str
    tool: str
    words: Words


def _story(opening: str, tool: str, cases: str, positive: str, negative: str) -> Story:
    words = Words(
        cases=cases,
        positive=positive.capitalize(),
        negative=negative.capitalize(),
        positives=f"{positive} {cases}",
        negatives=f"{negative} {cases}",
    )
    return Story(opening, tool, words)


STORIES = (
    _story("A camera in a factory looks for cracks in bottles.", "camera", "bottles", "cracked", "sound"),
    _story("An airport scanner looks for dangerous bags.", "scanner", "bags", "dangerous", "harmless"),
    _story("A forum’s filter looks for abusive comments.", "filter", "comments", "abusive", "polite"),
    _story("A shop’s detector looks for forged banknotes.", "detector", "notes", "forged", "genuine"),
    _story("A village uses a cheap kit to find polluted wells.", "kit", "wells", "polluted", "clean"),
    _story("A clinic’s app looks for disease in photos of eyes.", "app", "eyes", "diseased", "healthy"),
    _story("A college’s checker looks for copied essays.", "checker", "essays", "copied", "original"),
    _story("A drone flies over an orchard to find infected trees.", "drone", "trees", "infected", "healthy"),
    _story("A sensor beside a railway listens for worn wheels.", "sensor", "wheels", "worn", "sound"),
    _story("A travel site’s model looks for fake reviews.", "model", "reviews", "fake", "honest"),
    _story("A sniffer dog at a port looks for smuggled parcels.", "dog", "parcels", "smuggled", "lawful"),
    _story("A packing plant’s sorter looks for rotten mangoes.", "sorter", "mangoes", "rotten", "fresh"),
)
