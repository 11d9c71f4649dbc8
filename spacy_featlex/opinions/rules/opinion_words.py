"""Which of a Doc's terms are opinions, and how far the words of each extend."""

from collections.abc import Iterator

from ...lexicon.orientation import FAINT
from ...text.negation import INTENSIFIED, cue_end
from ...text.roles import ANY_WISH, DOMINANT_CUE, NEGATOR, WORD, Role
from ...text.words import Range
from ..parsed import NOUNS, Parsed
from .filing import Filer
from .targets import TargetFinder

# A mild word mostly tells what happened, unless it is an adjective said of a known feature.
MILDEST, MILDEST_OF_FEATURE = 0.4, 0.2
_CUE_REACH = 5
_AFTER_AN_INTERJECTION = Role.FUNCTION, Role.THE, Role.COMMA
_GRADES = Role.TOO + Role.SUFFICIENTLY + Role.MORE + Role.CONTINUED + Role.VERY


def opinion_phrases(parsed: Parsed, targets: TargetFinder, filer: Filer) -> dict[int, Range]:
    """The tokens of each phrase that is an opinion in itself, by the token at its heart."""
    phrases = {parsed.root(words): words for words in (*_terms(parsed), *_dominated_words(parsed))}
    values = {anchor: parsed.value(words) or 0 for anchor, words in phrases.items()}

    def stands_alone(anchor: int, words: Range) -> bool:
        pos, is_adjective = parsed.pos[anchor], parsed.is_listed_adjective(anchor)
        if pos == "INTJ" and is_adjective and parsed.head[anchor] != anchor:  # "Well, it broke"
            return parsed.roles[anchor + 1 : anchor + 2] not in _AFTER_AN_INTERJECTION
        is_subject = pos in NOUNS and targets.is_subject(parsed, anchor)
        if is_adjective or (words[1] - words[0] > 1 and not is_subject):
            return True
        if pos == "ADV":
            return _is_own_adverb(parsed, anchor, values)
        is_name = pos in NOUNS and filer.is_name(parsed, words)
        return pos not in NOUNS or _is_own_noun(parsed, anchor, values, targets, is_name)

    return {anchor: words for anchor, words in phrases.items() if stands_alone(anchor, words)}


def _terms(parsed: Parsed) -> Iterator[Range]:
    for start, end, term, outermost in parsed.reading["matches"]:
        strongest = max(map(abs, parsed.reading["terms"][term].values()))
        if outermost and strongest > MILDEST_OF_FEATURE / INTENSIFIED:
            yield parsed.tokens(start, end)


def _dominated_words(parsed: Parsed) -> Iterator[Range]:
    """The other words that a dominant expression makes opinions of: "too purple"."""
    roles, covered = parsed.reading["roles"], {i for term in _terms(parsed) for i in range(*term)}
    for token, pos in enumerate(parsed.pos):
        if pos not in ("ADJ", "ADV", "VERB") or token in covered or parsed.roles[token] not in WORD:
            continue
        word, tokens = parsed.first_word[token], (token, token + 1)
        if pos == "VERB":
            is_opinion = Role.TOO in roles[word : word + 3] and parsed.context(tokens).overdone
        else:
            is_graded = roles[word] == Role.COMPARATIVE or roles[word - 1] in _GRADES
            is_graded |= roles[word + 1 : word + 2] == Role.ENOUGH
            is_adjective = pos == "ADJ" or parsed.is_listed_adjective(token)
            is_opinion = is_graded and is_adjective and bool(parsed.context(tokens).dominant)
        if is_opinion:
            yield tokens


def _is_own_adverb(parsed: Parsed, adverb: int, values: dict[int, float]) -> bool:
    """It only says how in "breaks easily", "easily breakable" and "can easily get"."""
    parent = parsed.head[adverb]
    if parsed.pos[parent] == "VERB" and parent > adverb and parsed.tag[parent] == "vb":
        return False
    modified = [adverb + 1, parent] if parsed.pos[parent] in ("VERB", "ADJ") else [adverb + 1]
    return all(values.get(other, 0) * values[adverb] > -FAINT for other in modified)


def _is_own_noun(
    parsed: Parsed,
    noun: int,
    values: dict[int, float],
    targets: TargetFinder,
    names_a_feature: bool,
) -> bool:
    """A noun may only name something: "noise cancellation", "poor reliability", "noise is low"."""
    parent, is_subject = parsed.head[noun], targets.is_subject(parsed, noun)
    is_compound = targets.relation(parsed, noun) == "compound" and parent == noun + 1
    if is_compound and targets.is_target(parsed, parent):
        return False
    judges = [*parsed.children[parent if is_subject else noun], parent]
    verdicts = [values[i] for i in judges if i != noun and parsed.pos[i] == "ADJ" and i in values]
    if verdicts and (is_subject or min(verdicts) < 0 < values[noun]):
        return False
    return not (names_a_feature and (verdicts or values[noun] > 0))


def with_cues(parsed: Parsed, words: Range) -> Range:
    """The tokens of some words, widened to what changes their meaning, so that they read right."""
    roles, governing = parsed.reading["roles"], parsed.context(words)
    first, last = parsed.first_word[words[0]], parsed.first_word[words[1]]
    if governing.negated or governing.dominant or governing.overdone:
        last = cue_end(roles, last)
    wanted = DOMINANT_CUE + ANY_WISH if governing.dominant else Role.A_BIT * governing.hedged
    wanted = NEGATOR if governing.negated else wanted
    for at in range(first - 1, max(first - _CUE_REACH - 1, -1), -1):
        if roles[at] in wanted + Role.STOP + Role.COMMA + Role.BREAK:
            first = at if roles[at] in wanted else first
            break
    start, end = parsed.tokens(first, last)
    # The "n't" of "wasn't" takes its verb along.
    is_clitic = start > 0 and parsed.words[parsed.first_word[start]] != parsed.lower[start]
    is_attached = parsed.lower[start - 1].isalpha() and not parsed.doc[start - 1].whitespace_
    return start - (is_clitic and is_attached), end
