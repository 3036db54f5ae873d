"""One level, with all that it takes to play and judge it without Python."""

from _figures.chance.heat import table
from _figures.mansion.houses import playbook
from _figures.puzzles.hideouts import hideouts
from _figures.puzzles.levels import Data, graph_of, levels, solved
from princess.wording import listed
from scripts.book.statements import read_book


def data(name: str) -> Data:
    level, result, names = levels()[name], solved(name), list(levels())
    hiding = hideouts(level) if result.verdict == "escapes" else []
    following = names[names.index(name) + 1 :]
    return {key: level[key] for key in ("id", "puzzle", "shape", "rules", "why", "tag")} | {
        "par": None if hiding else float(getattr(result, result.answer_keys[0])),
        "opening": level.get("opening", False),
        "hideouts": hiding,
        "answer": f"It cannot be won. Show rooms {listed(hiding[0])}." if hiding else str(result),
        "next": following[0] if following else None,
        **_opponent(level),
    }


def from_book(level: Data) -> Data:
    return {"theorem": read_book().statements[level["tag"]].title}


def _opponent(level: Data) -> Data:
    match level["puzzle"]:
        case "mansion":
            return {"book": playbook(level["shape"], **level["rules"])}
        case "sophie":
            return {"walk": solved(level["id"]).walk}
        case "drunkard":
            chase = table(graph_of(level))
            means = chase["means"]
            assert means[level["prey"]] > min(means.values()), "luck alone would make par"
            return {"table": chase, "prey": level["prey"]}
    return {}
