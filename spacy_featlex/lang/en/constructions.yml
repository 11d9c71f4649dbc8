conjunction_patterns:
  # "clean and quiet"; also "small, cozy room" where the parser hangs one on the other
  - - {RIGHT_ID: right, RIGHT_ATTRS: {DEP: {IN: [conj, amod, appos, acomp, advmod]}}}
    - {LEFT_ID: right, REL_OP: "<--", RIGHT_ID: left, RIGHT_ATTRS: {}}
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: amod}}
    - {LEFT_ID: left, REL_OP: "<++", RIGHT_ID: right, RIGHT_ATTRS: {}}
  # Two modifiers of one noun, or two complements of one verb
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: {IN: [amod, conj, acomp, attr, nmod, pobj, appos]}}}
    - {LEFT_ID: left, REL_OP: "$++", RIGHT_ID: right, RIGHT_ATTRS: {DEP: &member {IN: [amod, conj, acomp, attr, xcomp, compound, advcl, appos]}}}
  # The end of a list, hung on the verb or noun: "is quick, quiet and fun to drive"
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: conj}}
    - {LEFT_ID: left, REL_OP: "<--", RIGHT_ID: first, RIGHT_ATTRS: {}}
    - {LEFT_ID: first, REL_OP: "$++", RIGHT_ID: right, RIGHT_ATTRS: {DEP: *member}}
  # A first adjective taken for a noun: "with a firm but smooth ride"
  - - {RIGHT_ID: left, RIGHT_ATTRS: {TAG: {IN: [NN, NNP]}}}
    - {LEFT_ID: left, REL_OP: ".*", RIGHT_ID: right, RIGHT_ATTRS: {DEP: amod}}
  # "an easy to use, quick menu", which parsers rarely get right
  - - {RIGHT_ID: left, RIGHT_ATTRS: {TAG: VB, DEP: acl}}
    - {LEFT_ID: left, REL_OP: ".*", RIGHT_ID: right, RIGHT_ATTRS: {DEP: amod}}
term_tags: JJ, JJR, JJS, RB, RBR, VBN
adjective_endings: ous, ful, less, able, ible, sive
possible_endings: ed, ing, ly, ive, ish, ic, al, ent, ant, y
ambiguous_adjectives: >
  light, close, open, complete, free, fit, right, square, average, standard, fun, cool, fine, plain,
  present, patient, minute, flat, kind, sound, top, prompt, quality, secure, separate, slow, wet,
  dry, clear, empty, cold, fast, hard, high, low, long, late, early, daily, well, best, better, back,
  first, second, third, last, next, black, white, red, green, blue, brown, silver, gold, orange,
  premium, luxury, budget, deluxe, compact, classic, public, private, original, professional, fair
infinitive_heads: >
  easy/easier/hard/harder/difficult/simple/impossible/fun/quick/tough/tricky/cheap/expensive to,
  willing/eager/happy/ready/comfortable/pleasant/convenient/awkward/slow to
compound_heads: >
  well, nicely, beautifully, tastefully, poorly, badly, newly, recently, fully, freshly, cheaply,
  conveniently, centrally, ideally, elegantly, comfortably, solidly, thoughtfully, neatly, dimly
non_terms: >
  back, forth, front, rear, side, inside, outside, interior, exterior, above, below, beyond, apart,
  away, left, own, sound, audio, fit, first, last, few, unfortunately, fortunately, finally, eventually, luckily, sadly, apparently,
  currently, recently, immediately, probably, importantly, including, today, city, highway, economy,
  family, company, lobby, money, body, battery, display, subway, accent, restaurant, arrival, music,
  traffic, apartment, equipment, entertainment, management, want, went, morning, evening, shopping,
  parking, dining, handling, styling, steering, seating, building, bedding, lighting, thing, speed
stand_ins:
  comfortable: <adjective>
  room: <other>
  very: <degree>
  was: is, are, were, be, been, being, am, 's, s, 're, seemed, seems, looks, looked, feels, felt
  the: this, these, those, my, our, your, his, her, its, their, any, some, each, every, another
  a: an
  it: i, you, he, she, they, we, there
  had: have, has, got, get
  would: will, can, could, should, may, might, must, do, does, did
  with: in, on, at, from, about, by, for, of, into, over, under, near, during, through, around
  .: "!, ?, ;, :, –, (, )"
