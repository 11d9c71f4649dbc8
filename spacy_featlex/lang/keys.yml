# Every key that a language may fill, blank. Only `negators` is required.
# A word list is a YAML list or comma-separated text, in which "a/b c" means "a c" and "b c".

# Spelling
spellings: {}           # a standard form: the ways that people write it
clitic_endings: {}      # an ending: the word that it stands for, as "n't" for "not"
plain_letters: {}       # a letter: what people type for it, as "ue" for "ü"
agreement: []           # "ending>base ending": forms of listed adjectives, read as the listed word
inflections: {}         # adjective, comparative or other: a list of "ending>base ending"
plural_endings: []
opposite_prefixes: []   # "un" in "uninviting"
uninflected: []         # words that only look inflected

# Cues: see text/negation.py
negators: []
absence: []             # negators of nouns, such as "no" and "without"
emphatic_negators: []   # negators that praise before a comparative: "could not be better"
intensifiers: []
emphasis: []            # intensifiers that undo an emphatic negator: "never so happy"
diminishers: []
hedges: []              # diminishers that go with complaints, such as "a bit"
more: []                # what makes a comparative of the next word
comparatives: []        # irregular ones
excess: []              # negative dominant expressions before a word
excess_before_terms: []  # those of them that mean something else before other words: "zu"
excess_after: []        # and after it
sufficiency: []         # positive dominant expressions before a word
enough: []              # and on either side of it
wishes: []
weak_wishes: []         # wishes only before a comparative
belief_verbs: []        # negation passes through these: "do not think it is good"
conditions: []
additive: []            # "and"
contrastive: []         # "but"
alternative: []         # "or"
negative_additive: []   # "nor"
clause_openers: []
prepositions: []
light_adverbs: []       # may stand between a conjunction and a term
function_words: []
definites: []           # "the": what follows them is taken as given, so negating the verb leaves it
set_phrases: []         # phrases whose words lose their usual force, such as "no doubt"

name_cues: []           # what precedes a name, in a language whose every noun has a capital

# Words
adjectives: {}          # an orientation, or "relative" or "plain": the adjectives that have it
opinion_words: {}       # an orientation: the other words and idioms that have it
not_opinions: []        # dropped from the general lexicon
general_lexicons: []    # "vader" adds VADER's words

# Conjunctive constructions
conjunction_patterns: []  # DependencyMatcher patterns with nodes named "left" and "right"
term_tags: []             # the parts of speech or tags that a term may have
adjective_endings: []     # endings that settle it
possible_endings: []      # endings that leave it to the parser
ambiguous_adjectives: []  # listed adjectives that are often something else
infinitive_heads: []      # "easy to" in "easy to use"
compound_heads: []        # "well" in "well kept"
non_terms: []             # never terms, whatever their ending or tag
stand_ins: {}             # a word that can stand for others before the parser: those others

# Opinion extraction
dependencies: {}        # subject, object, modifier, compound, conjunct or link: the parser's labels
target_prepositions: [] # lead from an opinion to its target: "happy with"
speakers: []            # people who hold opinions, and are never targets
pronouns: []            # stand for a target named elsewhere
empty_nouns: []         # nouns that name nothing to have an opinion on
attribute_nouns: []     # nouns that need their compound: "battery life"
demonstratives: []      # point at the product: "this hotel"
standard_features: {}   # a feature that every domain has: the words that name it
topics: {}              # a topic: names that mean the same
implied_topics: {}      # a topic: opinion words that imply it, as "overpriced" does price
pros: []                # headings of lists
cons: []
hearsay: []             # opens a clause of other people's opinions
rivals: []              # opens a phrase about another product
superseded: []          # marks an opinion that a contrast takes back: "at first"
compared_with_this: []  # the comparison is won by a rival: "than this"
lacking: []             # before a missing part
yield_verbs: []         # verbs of amounts that "only" complains of
limiters: []            # "only"
out_of: []              # between a score and its scale, besides "/"
less_is_better: []      # measures, such as "loading time"
more_is_better: []
much: []                # adjectives that say how much of a measure there is: "long"
little: []

# Themes
which_sides: []         # kept in a theme's name, since they say which part failed: "one side"
verdicts: {}            # any, or praise: words that give no reason, as "awful" does, and "works" in praise
