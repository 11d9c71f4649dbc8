spellings:
  not: nt
  "no": nope, nah
  can not: cannot, cant, can't
  will not: wont, won't
  shall not: shan't
  is not: aint, ain't, isnt
  are not: arent
  was not: wasnt
  were not: werent
  do not: dont
  does not: doesnt, dosent, doesent, dosnt
  did not: didnt
  has not: hasnt
  have not: havent
  had not: hadnt
  could not: couldnt
  would not: wouldnt
  should not: shouldnt
  can: ca
  will: wo, 'll
  would: "'d, wouldn"
  have: "'ve"
  are: "'re, aren"
  am: "'m"
  is: isn
  was: wasn
  were: weren
  do: don
  does: doesn
  did: didn
  has: hasn
  had: hadn
  could: couldn
  should: shouldn
  very: vry, verry, vey
  good: gud, goood, gd
  nice: nyc, nic, nyce
  great: gr8, grt
  ok: okay, okk, okey
  awesome: awsome, awsm, osm, awesom, ossum, awsum
  comfortable: confortable, comfortible, comfertable, comfotable
  uncomfortable: unconfortable
  convenient: convienient, convenient, convinient, conveniant, convienent
  noisy: noisey
  pricey: pricy
  pleasant: pleasent
  excellent: excellant, exellent, excelent
  beautiful: beatiful, beutiful
  disappointed: dissapointed, dissappointed, disapointed
  disappointing: dissapointing, dissappointing, disapointing
  weird: wierd
  friendly: freindly
  recommend: recomend, reccomend, reccommend
  terrible: terible, terrable
  mediocre: medicore
  delicious: delicous, delish
  favorite: favourite, fav, fave
  cozy: cosy
  mold: mould
  moldy: mouldy
  odor: odour
  flavorful: flavourful
  flavorless: flavourless
clitic_endings:
  n't: not
  "'s": "'s"
  "'ll": will
  "'d": would
  "'ve": have
  "'re": are
  "'m": am
inflections:
  comparative: ier>y, er>, er>e
  adjective: iest>y, est>, est>e, ily>y, ly>, ly>le, bly>ble, ally>, iness>y, ness>
  other: ies>y, ied>y, s>, es>, ed>, ed>e, ing>, ing>e, able>, able>e
plural_endings: s, es
opposite_prefixes: un, non, dis
uninflected: >
  hardly, lately, shortly, nearly, barely, fairly, largely, highly, lightly, simply, really, mostly,
  number, dinner, corner, customer, manager, owner, liner, lighter, cooler, dryer, drier, stranger,
  freezer, user, lower, latest, earnest, interest, forest, modest, business, fitness, brightness,
  darkness, thickness, goodness, news, means, fans, ties, likely, surely, readily, fully, deeply,
  widely, closely, clearly, completely, extremely, personally, typically, normally, basically, ups,
  seriously, honestly, naturally, positively, frankly, generally, originally, rarely, truly, flatly,
  specially, practically, regularly, ideally, thoroughly, cleaners, cleaning, booking, wanted, kindly,
  later, latter, james, rounder, expansive, unusual, heated, molding, deliveries, treated, dealing

negators: >
  not, not too, barely, hardly, scarcely, rarely, seldom, neither, less, less than, far from,
  anything but, no longer, non, non-, un-, fail/fails/failed to, unable to, refuse/refuses/refused to,
  nowhere near, by no means, in no way, not even, not yet, not at all, not so, not that, least, the least,
  instead of, rather than
absence: >
  no, none, nothing, nobody, no one, noone, without, lack/lacks/lacked/lacking,
  lack/lacks/lacked/lacking of/in, zero, free of/from, devoid of, absence of, none of
emphatic_negators: >
  never, could/can/will/would not, can/could hardly, does not get, hard pressed to, hard to find a
intensifiers: >
  very, really, extremely, incredibly, absolutely, totally, completely, utterly, truly, super,
  highly, exceptionally, amazingly, wonderfully, remarkably, insanely, ridiculously, terribly,
  awfully, horribly, unbelievably, surprisingly, seriously, thoroughly, especially, particularly,
  most, much, way, far, quite, pretty, real, damn, crazy, deeply, perfectly, entirely, immensely,
  hugely, tremendously, simply, extra, stunningly, shockingly,
  painfully, impeccably, spotlessly, blazing, blazingly, absolute, total, utter, a lot, lots of,
  a lot of, plenty of, mega, freaking, wicked, outrageously, strongly, genuinely, downright
emphasis: so, such, this much
diminishers: >
  fairly, relatively, moderately, mildly, almost, nearly, mostly, partly, marginally, rather,
  generally, more or less, occasionally, sometimes
hedges: >
  a bit, a little, a little bit, little bit, bit, a tad, tad, slightly, somewhat, kind of, kinda,
  sort of, a touch, a bit of, a wee bit
more: more, any more
comparatives: better, worse, lighter, cooler, lower
excess: >
  too, too much/many, way to/too, way/far too much/many, overly, excessive, excessively, unnecessarily, insufficient,
  insufficiently, needlessly
excess_after: at best
sufficiency: sufficient, sufficiently, reasonably, adequately
enough: enough
wishes: >
  wish, wished, wishing, if only, should be, should have been, ought to be, need/needs/needed to be,
  supposed to be, would have liked/preferred/loved/been, would prefer, was/were hoping/expecting,
  hoped for, hoping for, had hoped, could use, could do with, could have used, used to be,
  would be nice/great/good/better if/to
weak_wishes: >
  could/would/might/can be, could/might have been, could have, should, expected, expect, need, needs,
  needed, have seen/had, seen
belief_verbs: >
  think, thought, believe, say, call, consider, find, found, feel, felt, imagine, describe, sure,
  seem, seems, seemed, make, makes, made, experience, experienced, notice, noticed, encounter,
  encountered, face, faced, appear, appears, appeared, look/looks/looked/seem/seems/feel/feels/felt like
conditions: if, unless, whether, in case, hopefully, hope, assuming, provided that
additive: and, &, plus, +, as well as
contrastive: but, yet, however, though, although, albeit, whereas, except, despite, in spite of
alternative: or
negative_additive: nor
clause_openers: >
  because, since, when, while, which, who, where, until, till, after, before, then, cause, why, how,
  what, whenever, so that, so i/we/it/you/they, as i/we/it/you/they, therefore, thus, than,
  otherwise
prepositions: >
  with, in, on, at, from, about, by, for, of, into, onto, over, under, near, during, through,
  around, between, behind, across, within, off, out, up, down, upon, via, per, towards, against
light_adverbs: >
  also, still, always, just, even, overall, usually, often, actually, equally, now, ever, exactly,
  definitely, definately, certainly, obviously, clearly, basically, yet again, as yet, at all, above all, of course, only
function_words: >
  a, an, the, this, that, these, those, my, our, your, his, her, its, their, any, some, all, each,
  every, both, another, i, we, you, he, she, it, they, me, us, him, them, there, here, one, be, is,
  am, are, was, were, been, being, 's, s, ve, m, re, ll, d, have, has, had, having, do, does, did,
  will, would, can, could, shall, may, might, must, to, as, get, gets, got, getting, many, anything,
  anyone, something, everything, everyone, again, etc, other, either, going to, able to, ask for,
  asked for, hope/wish for, u, im, ive, myself, itself
definites: the, this, these, those, my, our, your, his, her, its, their
set_phrases: >
  not only, not just, no doubt, without doubt/question/hesitation/exception/fail, no matter,
  without a doubt, no wonder, not to mention, nothing but, nothing short of, if not, or not,
  why not, as well, i/we/me/you/they too, no less, none the less, last but not least,
  can/could not help but, not hesitate to,
  will/would/do not hesitate to, can/will/would not only, wish i/we had/could, should be fine/ok,
  no hesitation in, funnily/oddly/strangely/sure enough,
  lucky/fortunate enough, enough said, nothing less than, no question, by far, so far, thus far,
  pretty much, a good deal of, a great deal of, good morning/evening, best buy, best western,
  happy hour, hard drive/disk/disc, solid state, noise cancellation/cancelling/canceling/isolation,
  full hd/size/screen, high definition, heavy duty, low light, dual core, smart tv, hard case/copy,
  noise reduction, feel free, at least, thanks to, fine dining, ice cream, fine print, breaks in, soft drink/drinks, old town/city, hot dog/dogs/tub/sauce,
  light up, as if, even if, even though, by the way, on the way, all the way, as far as,
  on the bright/plus/down side, break/breaking in, break-in, never mind, my bad, toll free, not least, great britain, should be noted, should be able to, wish list,
  i/we would like, the best way, first of all, most of, oh well, as expected, no more than
