"""The clues to what an opinion is about: its target. See `clues.py`."""

from collections.abc import Iterator

from ...text.roles import NEGATOR, WORD, Role
from ...text.words import Range
from ..parsed import NOUNS, Parsed
from ..rules.targets import NOUN_ROLES
from .clues import Scene, strength_of
from .scorers import Clues

Options = list[tuple[int | None, Clues]]  # None stands for an implicit target
_REACH, _CLOSE, _LONGEST_PATH = 12, 4, 4
_JOINTS = Role.AND + Role.COMMA + Role.BUT + Role.PREPOSITION
_MOST_NOUNS, _MOST_WORDS = 8, 40


def target_head(scene: Scene, target: Range) -> int:
    """The last noun of the first run of nouns: "glass" in "glass of wine"."""
    nouns = [i for i in range(*target) if scene.pos[i] in NOUNS]
    return next((i for i in nouns if i + 1 not in nouns), target[1] - 1)


def _nouns(scene: Scene, anchor: int) -> list[int]:
    """The nouns in reach, and the close words that a tagger may have mistaken."""
    start, end = scene.parsed.sentence(anchor)
    return [
        i
        for i in range(max(start, anchor - _REACH), min(end, anchor + _REACH))
        if scene.roles[i] in NOUN_ROLES and scene.lower[i][0].isalnum()
        if scene.pos[i] in NOUNS
        or (
            abs(i - anchor) < _CLOSE
            and scene.pos[i] in ("VERB", "X", "ADJ")
            and not scene.strong[i]
        )
    ]


def _noun_clues(scene: Scene, i: int) -> Clues:
    if i in scene.noun_clues:
        return scene.noun_clues[i]
    p, patterns = scene.parsed, scene.patterns
    scene.noun_clues[i] = [
        ("!fit", patterns.targets.is_target(p, i)),
        ("!topic", patterns.filer.is_topic[scene.lower[i]]),
        ("!noun strength", scene.strong[i]),
        ("noun", p.lemma[i]),
        ("noun class", scene.cluster[i]),
        ("noun dep", p.tag[i], p.dep[i]),
        ("noun before", scene.lower[i + 1]),
        ("noun before pos", scene.pos[i + 1], scene.pos[i]),
        ("noun after", scene.lower[i - 1]),
    ]
    return scene.noun_clues[i]


def _ancestors(parsed: Parsed, token: int) -> list[int]:
    chain, heads = [token], parsed.head
    while heads[chain[-1]] != chain[-1] and len(chain) <= _LONGEST_PATH:
        chain.append(heads[chain[-1]])
    return chain


def _path(p: Parsed, up: list[int], noun: int) -> str:
    down = _ancestors(p, noun)
    top = next((i for i in down if i in up), None)
    if top is None:
        return "a long way round the tree"
    steps = [f"<{p.dep[i]}" for i in up[: up.index(top)]]
    below = reversed(down[: down.index(top)])
    return " ".join(steps + [f">{p.lower[i] if p.pos[i] == 'ADP' else p.dep[i]}" for i in below])


def target_options(scene: Scene, anchor: int) -> Options:
    p, pos, finder = scene.parsed, scene.pos, scene.patterns.targets
    if anchor in scene.proposed:
        ruled = [f.target[1] - 1 for f in scene.proposed[anchor] if f.target]
    else:
        ruled = finder.find(p, anchor, (anchor, anchor + 1), set())
    nouns = [i for i in dict.fromkeys([*_nouns(scene, anchor), *ruled]) if i != anchor]
    up, word, has_rule = _ancestors(p, anchor), p.lemma[anchor], bool(ruled)
    subject = next((c for i in up for c in p.children[i] if finder.is_subject(p, c)), -1)
    who = scene.lower[subject] if pos[subject] == "PRON" else pos[subject]
    implicit: Clues = [
        ("!none",),
        ("!none rule", has_rule),
        ("none", word),
        ("none subject", who),
        ("none subject", who, has_rule, pos[anchor]),
        ("none dep", p.dep[anchor], pos[anchor]),
        ("none nouns", min(sum(pos[i] in NOUNS for i in nouns), 4)),
        ("none before", scene.lower[anchor + 1]),
        ("none first", scene.lower[p.sentence(anchor)[0]]),
        *(("none ruled", p.lemma[i]) for i in ruled[:1]),
    ]
    options: Options = [(None, implicit)]
    for i in nouns:
        path, follows, gap = _path(p, up, i), i > anchor, slice(min(i, anchor) + 1, max(i, anchor))
        between, crossed = scene.roles[gap], sum(map(pos[gap].count, NOUNS))
        clues: Clues = [
            ("!noun",),
            ("!rule", i in ruled, has_rule),
            ("!length", path.count(" ")),
            ("path", path),
            ("path", path, pos[anchor], who),
            ("word path", word, path),
            ("word noun", word, p.lemma[i]),
            ("gap", max(-6, min(i - anchor, 6))),
            ("between", follows, between if len(between) < 5 else "far"),
            ("crossed", follows, min(crossed, 3), has_rule),
            ("breaks", Role.COMMA in between, Role.BUT in between, Role.BREAK in between),
            ("taken", i in scene.proposed_nouns, i in ruled),
            ("subject", i == subject, i in ruled, p.dep[anchor]),
        ]
        options.append((i, clues + _noun_clues(scene, i)))
    return options


def other_targets(scene: Scene, anchor: int, chosen: int) -> Iterator[tuple[int, Clues]]:
    """The nouns that could share the opinion with the chosen one: "pool and gym"."""
    p = scene.parsed
    ruled = {f.target[1] - 1 for f in scene.proposed.get(anchor, ()) if f.target}
    for i in _nouns(scene, anchor):
        between = scene.roles[min(i, chosen) + 1 : max(i, chosen)]
        is_last_noun = scene.pos[i] in NOUNS and scene.pos[i + 1] not in NOUNS
        if is_last_noun and (Role.AND in between or Role.COMMA in between):
            shape = "".join(role for role in between if role in _JOINTS)[:4]
            kin = [*p.children[i], *p.children[p.head[i]]]
            clues: Clues = [
                ("!bias",),
                ("!rule", i in ruled and chosen in ruled),
                ("!own", any(scene.strong[c] for c in kin if c != anchor)),
                ("path", _path(p, _ancestors(p, chosen), i)),
                ("shape", shape, (i < anchor) != (chosen < anchor), i < anchor),
                ("taken", i in scene.proposed_nouns, i in ruled),
                ("gap", min(len(between), 6)),
                ("dep", p.dep[anchor], p.dep[i]),
                ("noun", p.lemma[i]),
            ]
            yield i, clues


def implicit_options(scene: Scene, sentence: Range) -> Options:
    """The targets that a sentence with no opinion words could still be an opinion on."""
    p = scene.parsed
    value = p.value(sentence) or 0
    tone = f"{value > 0} {strength_of(value)}"
    nouns = [i for i in range(*sentence) if scene.pos[i] in NOUNS and scene.roles[i] in WORD]
    count, bag = min(len(nouns), 4), dict.fromkeys(p.lemma[slice(*sentence)][:_MOST_WORDS])
    untargeted: Clues = [("none",), ("none", tone), ("none nouns", count)]
    untargeted += (("none", word) for word in bag)
    options: Options = [(None, untargeted)]
    for rank, i in enumerate(nouns[:_MOST_NOUNS]):
        clues: Clues = [("noun",), ("tone", tone), ("rank", min(rank, 3), count)]
        clues.append(("verb", p.dep[i], p.lemma[p.head[i]]))
        options.append((i, clues + _noun_clues(scene, i)))
    return options


def tone_clues(scene: Scene, sentence: Range) -> Clues:
    """Clues that a sentence with no opinion words is praise rather than a complaint."""
    p = scene.parsed
    value, tokens = p.value(sentence) or 0, range(*sentence)[:_MOST_WORDS]
    return [
        ("!bias",),
        ("!tone", value > 0, strength_of(value)),
        ("!drift", max(-3, min(round(value * 50), 3))),
        ("!negated", any(scene.roles[i] in NEGATOR for i in tokens)),
        ("length", len(tokens) // 6),
        *dict.fromkeys(("word", p.lemma[i]) for i in tokens),
        *dict.fromkeys(("tag", p.tag[i]) for i in tokens),
    ]
