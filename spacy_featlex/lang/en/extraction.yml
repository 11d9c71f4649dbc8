dependencies:
  subject: nsubj, nsubjpass
  object: dobj, pobj, attr
  modifier: amod, acl, relcl, nmod
  compound: compound
  conjunct: conj
  link: prep, agent
target_prepositions: with, about, by, of, regarding
speakers: >
  i, we, you, me, us, he, she, u, im, ive, myself, one, nobody, everyone, everybody, anyone, someone,
  who, wife, husband, son, daughter, kid/kids, child, children, family, friend/friends, partner, mom,
  dad, mother, father, girlfriend, boyfriend, brother, sister, guys, folks, reviewer/reviewers
pronouns: it, they, this, that, these, those, them, which, its, everything, all, both, mine
empty_nouns: >
  thing/things, way/ways, lot/lots, bit, kind, sort, type, part/parts, side, reason/reasons, idea, fact,
  point/points, time/times, day/days, week/weeks, month/months, year/years, night/nights, hour/hours,
  minute/minutes, second/seconds, morning, evening, weekend, job, choice, option, doubt, question,
  need, use, matter, amount, number, couple, rest, end, one/ones, other/others, review/reviews,
  star/stars, rating, opinion, note, sign, word/words, example, chance, case of, luck, sense, level,
  stuff, today, mile/miles, thanks, people, person, surprise, addition, touch, plus, regard, purpose,
  thought/thoughts, task, hands, sir, year old, no, rupees, pros, cons, pro, con, etc, rs, hrs, min/mins, means, mind, course, term/terms, news, difference
attribute_nouns: >
  quality, life, backup, service, support, care, size, speed, level, time, range, pressure, space,
  room, economy, mileage, system, control, cancellation, cancelation, isolation, clarity, output,
  selection, list, desk, area, drive, pad, card, capacity, resolution, performance, radius, wheel,
  conditioning, conditioner, staff, angle, duration, effect, money
demonstratives: this, these
standard_features:
  general: product, item, purchase, buy, experience, overall, device, unit, model, brand, piece
  seller: seller, vendor, retailer, dealer, dealership, amazon, flipkart, ebay, customer service/care/support
  delivery: delivery, shipping, shipment, courier, packaging, packing
  price: price, cost, pricing, value, money, rate, deal, fee, bill, price range/point/tag
topics:
  sound: sound, audio, sound/audio quality, clarity, music
  battery: battery, backup, battery life/backup, playtime
  display: display, screen, monitor
  microphone: microphone, mic, mike
  build: build, construction, material, build quality, durability
  design: design, look, style, styling, appearance
  performance: performance, speed
  connectivity: connectivity, connection, bluetooth, pairing
  internet: internet, wifi, wi-fi
  touchpad: touchpad, trackpad, mousepad
  cable: cable, wire, cord
  comfort: comfort, fit, fitting
  service: service, staff, employee, waiter, waitress, server, personnel, hostess, manager, reception
  food: food, meal, dish, cuisine, taste, flavor, flavour, breakfast, lunch, dinner
  drinks: drink, wine, beer, cocktail, beverage, coffee
  ambience: ambience, ambiance, atmosphere, decor, vibe, setting
  location: location, neighborhood, neighbourhood, position
  room: room, bedroom, suite
  mileage: mileage, mpg, milage, economy, gas mileage, fuel economy/efficiency/mileage/consumption
  engine: engine, motor
  interior: interior, cabin
implied_topics:
  price: >
    expensive, overpriced, pricey, costly, affordable, inexpensive, cheap, cheaper, bargain, priced,
    economical, exorbitant, value for money, value for the money, a steal, rip off, ripoff, worth,
    budget/pocket friendly, over priced, fairly priced, well priced, not worth, reasonable
  food: delicious, tasty, yummy, tasteless, bland, flavorful, inedible, overcooked, stale, salty
  cleanliness: clean, dirty, spotless, filthy, immaculate, dusty, stained, smelly, unhygienic
  comfort: comfortable, uncomfortable, comfy, cozy
  service: friendly, helpful, rude, attentive, courteous, polite, unhelpful, professional
  location: located, central, situated, close to, walking distance, convenient, conveniently
  performance: fast, slow, laggy, sluggish, snappy, lag, lags, powerful
  design: beautiful, stylish, sleek, ugly, elegant, spacious, small, tiny, modern
  reliability: >
    reliable, unreliable, dependable, durable, defective, faulty, broke, broken, died, dead,
    stop/stops/stopped/quit working
pros: pros, pro, positives, positive, likes, plus, pluses, advantages, good points, the good, merits
cons: cons, con, negatives, negative, dislikes, minus, minuses, disadvantages, bad points, the bad, demerits
hearsay: >
  reviewers/reviews/people/others/they/everyone/friends/friend/he/she/salesman said/say/says/claim/claimed,
  i/we heard/read, i/we had/have heard/read, was/were told, told me/us, according to, supposedly,
  advertised as, claims/claimed to, said to be, reviews/reviewers mention/mentioned/complain/complained,
  was/were worried/afraid/concerned, i/we expected, some say,
  was/were/am looking/shopping/searching for, i/we/and wanted/needed, in the market for
rivals: >
  my/our old/older/previous/last/former/other/earlier, the previous/former, unlike, compared to,
  other brands/hotels/models/products/places/restaurants/companies, every/most/some rival/rivals/competitor,
  competitors, rivals, used to have/own, previously had/owned
superseded: i/we thought, for first, at first, initially, in the beginning, at the start/beginning, for the first, when new
compared_with_this: than this/these/it/ours/mine/here
lacking: >
  lack/lacks/lacked/lacking, lack/lacks/lacked/lacking of/in, no, is/was/are/were missing,
  does/did/do not have/include/offer/support/provide, does/did not come with, absence of
yield_verbs: last/lasts/lasted/lasting, gives/give/gave/giving, holds/hold/held, works/worked, runs/ran
limiters: only, just, barely, hardly, merely, less than
out_of: out of
less_is_better: >
  wait, waits, queue, queues, delay, delays, lag, latency, weight, price, prices, cost, costs, fee, fees,
  noise level, fuel/power/battery/data consumption/usage,
  wait/waiting/load/loading/boot/startup/response/delivery/shipping/charging/processing time/times
more_is_better: >
  battery life, lifespan, range, quality, resolution, speed, speeds, mileage, playtime,
  talk/standby/play/playback time
much: long, longer, lengthy, high, higher
little: short, shorter, low, lower
which_sides: one/left/right side, left, right, one
verdicts:
  any: >
    good, better, best, bad, worse, worst, great, nice, fine, ok, okay, decent, average, excellent, amazing,
    amazed, awesome, fantastic, wonderful, superb, super, perfect, brilliant, outstanding, exceptional,
    incredible, fabulous, terrific, phenomenal, wow, cool, top, notch, gem, terrible, horrible, horrid,
    awful, horrendous, dreadful, atrocious, abysmal, appalling, disgusting, poor, pathetic, useless,
    worthless, hopeless, lousy, mediocre, subpar, par, meh, lame, stupid, dumb, ridiculous, joke, shame,
    disgrace, disaster, nightmare, mess, fail, failure, garbage, trash, rubbish, junk, crap, crappy, shit,
    shitty, poop, suck, sux, stink, hell, damn, ugh, yuck, unacceptable, unusable, hate, dislike, love, like,
    adore, enjoy, enjoyable, prefer, favorite, favourite, happy, unhappy, glad, sad, sadly, angry, mad, upset,
    annoy, frustrate, irritate, infuriate, disappoint, satisfy, satisfied, satisfactory, satisfaction, unsatisfied, dissatisfied,
    unsatisfactory, impress, pleased, please, pls, plz, kindly, regret, unfortunately, sorry, thank, appreciate,
    recommend, suggest, avoid, beware, buy, bought, purchase, waste, wastage, worth, money, penny,
    problem, issue, trouble, flaw, fault, drawback, downside, complaint, complain, negative, positive, wrong,
    fix, solve, resolve, improve, help, need, want, wish, hope, expect, try, go, make, give, say, know, think,
    product, item, quality, experience, overall, total, complete, absolute, definitely, ever, far,
    well, much, little, big, huge, major, minor, main, biggest, real, actually, literally, star, rating, zero, mark, class,
    feature, option, function, functionality, ability, add, provide, miss, lack, let, allow, able, keep, seem, take, proper, properly
  praise: >
    work, use, useful, helpful, perform, beautiful, lovely, pleasant, delight, fun, must, return,
    come, back, visit, stay, no, highly, exceed, deserve, satisfying, mind, blowing, awsome, gud, osm
