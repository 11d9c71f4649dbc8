# Model-labelled. An orientation within ±0.3 is a leaning that a domain or a feature may overturn.
general_lexicons: vader
adjectives:
  0.9: >
    excellent, amazing, awesome, fantastic, wonderful, superb, outstanding, perfect, brilliant,
    exceptional, fabulous, terrific, magnificent, phenomenal, incredible, spectacular, stunning,
    gorgeous, marvelous, marvellous, splendid, exquisite, flawless, faultless, impeccable, immaculate,
    spotless, delicious, delightful, great, best, sublime, superlative, stellar, breathtaking,
    heavenly, divine, glorious, extraordinary, unbeatable, mindblowing, scrumptious, delectable,
    beautiful, lovely, thrilled, delighted, fab, pristine, sensational, unmatched, unparalleled,
    unsurpassed, unrivalled, exemplary, majestic, magical, idyllic, ecstatic, mouthwatering, finest, topnotch, unreal
  0.7: >
    good, nice, better, pleasant, comfortable, comfy, friendly, helpful, clean, tasty, yummy, fresh,
    happy, pleased, satisfied, impressed, impressive, enjoyable, reliable, dependable, sturdy,
    durable, spacious, roomy, convenient, attentive, courteous, polite, professional, efficient,
    welcoming, accommodating, accomodating, hospitable, gracious, charming, elegant, stylish, classy,
    attractive, handsome, cozy, relaxing, peaceful, tranquil, serene, restful, luxurious, plush,
    affordable, reasonable, inexpensive, economical, worthwhile, responsive, snappy, speedy, zippy,
    smooth, seamless, intuitive, handy, useful, versatile, powerful, robust, crisp, vivid, vibrant,
    flavorful, succulent, juicy, tender, savory, appetizing, authentic, generous, plentiful, ample,
    knowledgeable, knowledgable, informative, competent, skilled, skillful, talented, caring,
    considerate, thoughtful, cheerful, personable, obliging, cordial, respectful, approachable,
    prompt, punctual, timely, accurate, precise, neat, tidy, hygienic, sleek, chic, tasteful, cute,
    adorable, inviting, appealing, pleasing, satisfying, refreshing, memorable, unforgettable,
    remarkable, superior, ideal, favorite, fun, entertaining, exciting, interesting, fascinating,
    engaging, gripping, compelling, inspiring, innovative, inventive, creative, clever, smart,
    effective, effortless, painless, easy, glad, grateful, thankful, fortunate, lucky, trustworthy,
    honest, safe, secure, stable, solid, supportive, ergonomic, immersive, punchy, peppy, nimble,
    agile, sporty, refined, polished, sophisticated, romantic, picturesque, scenic, airy, homely,
    homey, sumptuous, lush, hearty, wholesome, healthy, aromatic, fragrant, commendable, admirable,
    praiseworthy, valuable, invaluable, beneficial, capable, cool, positive, recommendable, lovable,
    likeable, dreamy, fluffy, sparkling, snazzy, nifty, slick, swift, unobtrusive, amiable, pretty,
    super, kind, patient, fine, decent, worthy, comforting, soothing, dazzling, amazed, proud, spiffy,
    timeless, productive, streamlined, unhurried, buttery, tempting, luscious, spick, sumptuous, reassuring
  0.45: >
    quiet, fast, quick, bright, clear, sharp, modern, lightweight, portable, compact, central,
    accessible, adequate, acceptable, satisfactory, fair, free, complimentary, rich, crispy, crunchy,
    creamy, moist, varied, extensive, abundant, diverse, unique, special, premium, upscale, trendy,
    hip, funky, quaint, intimate, lively, calm, relaxed, cheery, practical, functional, flexible,
    adjustable, customizable, upgradable, consistent, balanced, organized, organised, straightforward,
    renovated, refurbished, upgraded, updated, improved, genuine, natural, detailed, thorough,
    comprehensive, silent, slim, colorful, colourful, rugged, steady, silky, gentle, discreet,
    fancy, posh, grand, lavish, deluxe, contemporary, homemade, sizable, sizeable, suitable, usable,
    readable, legible, compatible, walkable, competitive, favorable, eager, willing, enthusiastic,
    funny, witty, intelligent, delicate, fluid, instant, unpretentious, unbelievable, tremendous,
    addictive, legit, proper, correct, ok, alright, sunny, eclectic, distinctive, exotic, surprised
  0.25: >
    big, large, huge, new, soft, warm, light, strong, simple, close, wide, cheap, sweet, firm, deep,
    enormous, massive, private, personal, available, nearby, classic, popular, original, snug, filling
  -0.25: >
    small, old, cold, hard, heavy, loud, dark, thin, tight, narrow, dry, late, far, busy, basic, plain,
    average, ordinary, empty, wet, stiff, salty, sour, bitter, raw, plastic, distant, steep, strange,
    odd, different, random, minimal, sparse, frozen, chilly, typical, generic, predictable, faint
  -0.5: >
    tiny, slow, weak, dim, dull, bland, dated, tired, worn, cramped, crowded, expensive, pricey,
    costly, limited, bulky, clunky, chunky, rough, harsh, oily, greasy, soggy, chewy, tough, watery,
    mushy, rubbery, lukewarm, tepid, stuffy, damp, humid, musty, dusty, sticky, loose, wobbly, shaky,
    bumpy, lumpy, saggy, squeaky, creaky, scratchy, tinny, muffled, muddy, blurry, fuzzy, grainy,
    choppy, jerky, spotty, patchy, sketchy, iffy, finicky, fiddly, tricky, awkward, weird, difficult,
    complicated, confusing, confused, unclear, inconsistent, uneven, erratic, intermittent, faded,
    drab, dreary, gloomy, spartan, skimpy, meager, meagre, scarce, stingy, boring, tedious, mundane,
    forgettable, unremarkable, uninspired, uninspiring, unimaginative, unexciting, indifferent, aloof,
    abrupt, brusque, curt, hectic, chaotic, rushed, cluttered, messy, fragile, brittle, plasticky,
    thirsty, cheesy, tacky, gaudy, pretentious, stuck, missing, unavailable, incomplete, lacking,
    aging, ageing, obsolete, antiquated, ancient, freezing, slippery, shrill, tasteless, fishy,
    nonexistent, primitive, touchy, immature, smug, scuffed, crammed, bummed, disabled, unrealistic,
    fussy, gimmicky, intrusive, gruff, unsure, inaudible, unreadable, minuscule, miniscule, poky, pokey, drafty, draughty, smoky,
    overcrowded, understaffed, underpowered, questionable, unnecessary, negative, sad, sorry, meh
  -0.7: >
    bad, poor, worse, dirty, noisy, rude, unfriendly, unhelpful, uncomfortable, unpleasant, unclean,
    unprofessional, unreliable, unresponsive, unstable, unsafe, unhappy, unimpressed, unimpressive,
    unsatisfied, dissatisfied, unsatisfactory, unsatisfying, unappealing, unappetizing, unattractive,
    unwelcoming, unhygienic, unsanitary, uncaring, uninterested, disinterested, unorganized, unfair,
    unreasonable, unfortunate, unintuitive, unsuitable, unkempt, unwilling, inattentive, inaccurate,
    inadequate, inconvenient, inefficient, ineffective, inferior, incompetent, incompatible, incorrect,
    inconsiderate, impolite, impersonal, impractical, impossible, disappointing, disappointed,
    underwhelming, underwhelmed, frustrating, frustrated, annoying, annoyed, irritating, irritated,
    upset, angry, mediocre, subpar, substandard, lackluster, lacklustre, overpriced, overrated,
    overhyped, overcooked, undercooked, overdone, burnt, stale, flavorless, flimsy, shoddy, sloppy,
    shabby, dingy, grubby, grimy, grotty, tatty, scruffy, seedy, dodgy, shady, smelly, stinky, moldy,
    rusty, leaky, stained, torn, ripped, cracked, chipped, scratched, dented, damaged, broken, faulty,
    defective, dead, buggy, glitchy, laggy, sluggish, distorted, outdated, rundown, dilapidated,
    threadbare, claustrophobic, depressing, ugly, painful, lazy, careless, clueless, arrogant, snobby,
    snooty, surly, grumpy, condescending, dismissive, disrespectful, disorganized, disorganised,
    obnoxious, pushy, hostile, dishonest, misleading, deceptive, fake, false, wrong, stupid, dumb,
    silly, lame, ridiculous, absurd, pointless, problematic, troublesome, cumbersome, clumsy, slimy,
    dangerous, scary, creepy, embarrassing, exorbitant, extortionate, outrageous, deafening, flawed,
    crappy, lousy, cheapo, soulless, lifeless, insipid, spoiled, neglected, bloated, sick, sore, crummy
  -0.9: >
    terrible, horrible, awful, worst, dreadful, atrocious, abysmal, appalling, horrendous, horrid,
    horrific, disgusting, revolting, repulsive, vile, gross, nasty, filthy, foul, rotten, rancid,
    inedible, unusable, useless, worthless, hopeless, pathetic, miserable, dismal, unacceptable,
    unbearable, intolerable, disgraceful, shameful, shocking, hideous, ghastly, disastrous, infested,
    infuriating, furious, disgusted, appalled, insulting, shitty, deplorable,
    wretched, preposterous, uninhabitable, diabolical, fraudulent
  0: >
    red, blue, green, yellow, orange, purple, pink, brown, black, white, grey, gray, beige, silver,
    gold, first, second, third, fourth, fifth, last, next, previous, main, same, whole, entire,
    double, single, triple, round, square, upper, daily, weekly, monthly, annual, northern,
    southern, eastern, western, wooden, electric, digital, local, several, various, usual, current
  relative: >
    high, low, long, short, hot, thick, tall, full, spicy, mild, flat, young, sensitive, shallow,
    intense, little, open, early, casual, formal, traditional, quirky, dense, glossy, shiny, aggressive
  plain: >
    public, international, european, asian, american, british, french, italian, english, chinese,
    indian, spanish, german, japanese, indoor, outdoor, separate, complete, normal, regular, standard,
    similar, familiar, historic, historical, urban, rustic, retro, vintage, minimalist, minimalistic,
    informal, serious, quality, luxury, budget, ready, sure, true, right, mature, mechanical,
    automatic, manual, visible, prime, alive, frequent, rare, cooked, well
opinion_words:
  0.9: >
    love, adore, gem, masterpiece, perfection, paradise, heaven, bliss, wow, top notch/class/quality,
    first class/rate, world class, five/5 star/stars, to die for, second to none, out of this world,
    blew/blown/blows away, blew/blows me/us away, mind blowing, mouth watering, above and beyond,
    exceeded/exceeds/surpassed expectations, exceeded/exceeds/surpassed my/our/all expectations,
    beyond expectation/expectations, beyond my/our expectations, can/could not beat/fault,
    can/could not be beat/beaten/faulted, hard to beat/fault, can not go wrong, too good,
    they/we do not waste your time,
    can/could not say enough, can/could not get enough, worth every penny/cent, like a charm/dream,
    could/can not ask for more, could not have asked for more, thumbs up, the bomb, spot on,
    ❤, ♥, 😍, 🥰, 💯, 🤩, 💖, 💕, 😘
  0.7: >
    enjoy, recommend, impress, appreciate, delight, pleasure, joy, bargain, winner, beast, beauty,
    kudos, bravo, yum, bonus, highlight, treat, excellence, elegance, comfort, charm, worth, oasis,
    praise, excel, rocks, rocked, shines, liked, likes, i/we/really/also/still/definitely like,
    you/will like, well, a steal, a must, a plus, a breeze, a hit, a blast, a keeper, big/huge plus,
    must try/buy/have/visit/see, value for money, value for the money, bang for the/your buck,
    user/budget/pocket friendly, well made/built/designed/done/kept/maintained/appointed/equipped,
    well located/situated/placed/priced/run/trained/lit/written/presented/prepared/seasoned,
    high quality/end/class/standard, state of the art, up to date, hassle/trouble/problem free,
    lag/stress/smoke/noise free, long lasting, go for it, look/looking forward to, can not wait,
    out of their/his/her way, extra mile, at home, home away from home, melt/melts/melted in,
    hit/hits the spot, does/did the job/trick, gets the job done, works every time, like new,
    will/would return, will/would be back/returning, will/would definitely/certainly return,
    will/would definitely/certainly be back, will/would stay/buy/go/come/visit again/back,
    will/would stay/eat here/there again, will/would definitely/certainly stay/go/come/buy/visit,
    keep/keeps coming/going back, walking distance, in the heart of, piping hot, lightning fast,
    crystal clear, rock solid, to perfection, up to the mark, as advertised/described, on point,
    just right, is/was right, fairly priced, a great/good deal, top marks/choice, above average, kick/kicks ass, fits/fit the bill,
    do/did like, full of flavor/character/charm, must not miss, do not miss, not to be missed,
    no extra cost/charge, no additional cost/charge, not a big deal, no big deal, hard working,
    work/works/worked hard, hell of a,
    should be proud/applauded/commended/congratulated/praised, reasonably priced, sufficient, no compromise, minute/minutes/min/mins walk, be sure to, in a heartbeat,
    stand/stands/stood out, lives/lived/live up to, holds/held/hold up, pleasantly surprised,
    can not complain, look no further, well worth, nothing is/was too much, a cut above,
    👍, 👌, 😊, 😀, 😃, 😁, 🙂, ☺, 😎, 🔥, 👏, 😋
  0.45: >
    works, worked, ease, smile, advantage, benefit, improvement, plenty, convenience,
    reliability, hospitality, satisfaction, satisfy, pamper, thankfully, luckily, fortunately, pros,
    value, on time, easy/simple/fun/quick to use/drive/clean/read/find/install/follow/carry,
    happy/willing/eager to help, close to, steps from/away, short walk/stroll, stay/buy/visit again,
    come/go/going/coming back, stay here/there again, brand new, laid back, all day, lasts, delivers,
    met/meets my/our expectations/needs, no nonsense, spic and span, taken care of, pulls well
  0.25: thank, thanks, work, working, help, upgrade, fit, respond, function, care, last long, a fan, bother to
  -0.25: >
    wait, smell, noise, heat, drop, stick, lose, lost, forget, forgot, miss, repair, replace, smoke,
    hype, charge extra, had to, have to, construction, elsewhere, restart, reboot, returned
  -0.5: >
    problem, issue, trouble, complaint, complain, drawback, downside, downfall, weakness, flaw, fault,
    defect, error, bug, glitch, mistake, delay, hassle, gripe, niggle, quibble, concern, cons, con,
    disadvantage, shortcoming, limitation, bother, disturb, disturbance, struggle, suffer, worry,
    lag, stutter, flicker, rattle, squeak, creak, wobble, buzz, hiss, crackle, distortion, static,
    distort, drain, leak, drip, rust, peel, crack, scratch, dent, stain, odor, dirt, dust, mess,
    disconnect, hangs, stalls, stalled, jam, clog, sag, bloatware, glare, refund, hurt, pain, ache,
    discomfort, ignore, skip, beware, unfortunately, sadly, alas, pity, shame, bummer, lacks, lacked,
    so so, nothing special/great/fancy/spectacular, hit and/or miss, below average/par, wear and tear,
    worn out, old fashioned, out of date/order/stock, on the small/slow/heavy/pricey/expensive side,
    needs/need/needed work/improvement/updating/renovation/refurbishment/repair/attention/cleaning,
    showing/shows its/their age, out of the way, be careful, caveat, mishap, deficiency, haywire,
    in need of,
    bad/annoying/unlucky/unfortunate/stupid/awful enough, insufficient, excessive, room/scope for improvement, seen better days, far away, heats/heating/heat up,
    heating issue/issues/problem, cut/cuts/cutting out/off, shut/shuts/shutting down/off,
    turns/turned off by itself, slow/slows/slowed down, give/gave up, sent/send it back,
    had to return/wait/ask/replace, take/takes/took forever/ages, take/takes/took a long time,
    hard/difficult to use/find/read/hear,
    fall/falls/fell/falling out/off, came/comes off/loose, gas guzzler/hog, blind spot/spots,
    road/wind/street/traffic noise, 2/two star/stars, could be improved, can be improved, 😕, 😐, 🙁
  -0.7: >
    dislike, disappoint, disappointment, regret, annoy, annoyance, nuisance, irritate, frustrate,
    frustration, fail, failure, crash, freeze, froze, malfunction, overheat, break, broke, die, died,
    ruin, waste, avoid, suck, stink, stank, reek, stench, mold, mildew, grime, filth,
    vomit, bricked, scammer, cockroach,
    roach, bedbug, overcharge, cheat, lied, letdown, headache, joke, lemon, dud, yuck, ugh, damage,
    bed bug/bugs, do/did/does not like, let down, let me/us down, fed up, run down, sub par, too bad,
    not work/working/worked/charging/connecting/responding/functioning, no longer works/working,
    stop/stops/stopped/quit/quits working/charging/responding/functioning/connecting,
    fall/falls/fell/falling apart/short, break/breaks/broke/broken down, gave/gives out, went bad/wrong,
    will/would/does/did not turn/power on, will/would/does/did not start/boot/charge/connect/load,
    low quality/end/grade, cheaply made/built, feels/felt/looks/looked cheap, cheap plastic/feeling,
    over priced/rated/cooked/hyped, under cooked/powered, rip off, ripped off, deal breaker, washed out, paper thin,
    rock hard, never again, stay/keep away, steer clear, look/stay/go elsewhere, save your money,
    do/would not waste your/ur time/money/cash, never waste your/ur time/money, do not waste your/ur/money,
    would not waste my/our time/money,
    do not be fooled, do not fall for, not make my/this/our mistake, not make the same mistake,
    think twice, do not buy/bother/go/stay/purchase, could/couldn't care less, could not care less,
    leaves/left much/something to be desired, a lot to be desired, to be desired, no thanks,
    too good to be true, not worth, up all night, 1/one star, thumbs down, food poisoning, good luck,
    👎, 😞, 😠, 😡, 😢, 😭, 😒, 😔, ☹, 💔, 😤
  -0.9: >
    hate, loathe, nightmare, disaster, disgrace, garbage, trash, junk, rubbish, crap, shit, scam,
    fraud, ripoff, dump, hell, waste of, piece of junk/crap/garbage, 🤮, 🤬, 💩
not_opinions: >
  like, no, yes, yeah, please, want, wish, wishes, wished, hope, hopes, hoping, hoped, sure, certain,
  matter, matters, number, numbers, friend, friends, party, parties, play, plays, played, playing,
  credit, pay, paid, charged, charges, share, shared, shares, leave, stop, stops, stopped, cut, cuts,
  block, blocks, united, holiday, holidays, vacation, honeymoon, fan, fans, true, truth, truly,
  definitely, certainly, honestly, seriously, serious, clearly, low, lower, lowest, top, tops, kind of,
  interest, important, increase, increased, extend, join, joined, allow, accept, accepted, agree,
  agreed, chance, ready, reach, reached, fire, alarm, pressure, shake, shakes, amp, energy, save,
  saved, support, supports, supported, security, safety, entertainment, gain, create, created, active,
  boost, hand, hide, hidden, alone, demand, exhaust, shock, shocks, suspension, cancel, cancelling,
  resolve, solution, solutions, engage, engaged, engagement, treats, gift, giving, kiss, dear, god,
  ha, lol, oh, ok lah, hard drive, battle, war, fight, gun, shoot, attack, tanks, bomb, killer, spirit,
  escape, dodge, focused, promise, promised, trust, treasure, profit, prepared, relief, rescue, feeling,
  attraction, attractions, festival, celebrate, celebration, wine, straight, significant, substantial,
  expand, grant, granted, ensure, assure, assured, guarantee, admit, admitted, doubt, excuse, novel,
  character, casual, intense, aggressive, sensitive, legal, casino, liberty, visions, vision, amor,
  kindly, heart, hearts, wise, comforter, comforters, vanity, brightness, lover, lovers, sweets, diamond,
  surely, importantly, sharing, party, partying, opportunity, emergency, ghost, wars, win, won, backed
