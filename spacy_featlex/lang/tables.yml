# The words of people's files, in any language. Accents, letter case and spacing do not matter.

# Column names for each role, in groups from the surest down.
text:
  - >
    text, review, reviews, body, content, comment, comments, message, feedback, opinion, fulltext,
    tweet, sms, avis, texte, texto, testo, tekst, commentaire, comentario, comentarios, kommentar,
    contenu, inhalt, resena, recensione, rezension
  - sentence, document
title:
  - headline, heading, titre, titel, titulo, titolo, uberschrift, title
  - summary, subject
rating:
  - rating
  - ratings, stars, star, starrating, overall, overallrating, overallscore, sterne, estrellas, etoiles
  - >
    score, reviewerscore, rate, bewertung, note, nota, puntuacion, valoracion, calificacion, voto,
    valutazione, punteggio, notation, avaliacao
label:
  - label, labels, class
  - sentiment, polarity, folder
id:
  - id
  - docid, documentid, sentid, uuid
date:
  - date, timestamp, datum, fecha
  - >
    created, createdat, createdon, datecreated, timestampcreated, published, publishedat, publisheddate,
    datepublished, posted, postedat, postedon, dateposted, submitted, submittedat, submitdate, datetime,
    unixreviewtime, createdutc, reviewedat, at, time
# What may stand before such a name. With a person before it, an id is that person's.
people: customer, user, guest, your
documents: review, reviews

# Words within a longer name.
rating_words: >
  rating, ratings, stars, score, nps, net promoter, likely to recommend, likely are you, you rate, csat,
  satisfaction, satisfied,
  sterne, estrellas, etoiles, bewertung, puntuacion, valoracion, calificacion, valutazione
verdict_words: >
  recommend, recommended, recommends, recommendation, voted up, thumbs, thumb, is positive, liked,
  empfehlung, empfohlen, recomendado, recomienda, recommande
not_rating_words: >
  av, avg, average, mean, total, num, number, no of, count, product, helpful, helpfulness, votes, id,
  date, sentiment, confidence, compound, credit, group, category, weighted, reason, why, text, content,
  toxicity, toxic, spam, fraud, risk, relevance, similarity, readability, polarity, subjectivity, match,
  emotion, probability, predicted, model, topic, priority, urgency, churn, lead, effort, exam, test,
  engagement, reputation, karma, z, anomaly, quality score, rank, ranking, vader, age
not_text_words: >
  reply, replies, owner, management, manager, developer, seller, business, name, product, item,
  description, address, url, link, author, tags, antwort, respuesta, reponse
date_words: >
  date, dates, datum, fecha, time, timestamp, day, month, week, when, created, published, posted,
  submitted, updated, monat, mes, zeit
not_date_words: >
  reply, replied, response, responded, answer, answered, scraped, crawled, crawl, fetched, exported,
  retrieved, collected, added, seen, birth, dob, birthday, joined, since, registered, release, released,
  version, build, duration, spent, taken, elapsed, playtime, id, antwort, respuesta
not_side_words: keywords, tags, words, terms, count, score
pros_words: >
  pros, pro, positive, positives, liked, likes, advantages, strengths, did/do you like, went well,
  did/do we do well, did/do you enjoy,
  vorteile, positiv, ventajas, positivo, lo mejor, avantages, positifs, points forts
cons_words: >
  cons, contra, contras, negative, negatives, dislike, disliked, dislikes, disadvantages, weaknesses,
  did/do you like least, not like, didn/don t you like, went wrong/badly, do/be/done better,
  we improve, be improved, nachteile, negativ, desventajas, negativo, lo peor, inconvenients,
  negatifs, points faibles
net_promoter_words: nps, net promoter
# What marks a header cell as a question, and a row as a survey tool's second header.
questions: please tell/describe/share/explain/leave, tell us, your opinion/feedback/comments/thoughts
survey_marks: import id, open ended response

# Whole cells.
missing: na, n a, nan, none, null, nil
filler: >
  no negative/negatives/positive/positives/comment/comments/review/text/feedback, no review text,
  not applicable, there are no comments available for this review, this guest didn t leave a comment,
  the user didn t write a review and has left just a rating, this review contains no text,
  kein kommentar, keine angabe, k a, sin comentarios, sans commentaire, ras
# These say something as a whole review, but nothing under "cons".
side_filler: >
  nothing, no, nope, nothing really/much/special, nothing at all, none really, none at all, not much,
  none so far, nothing so far, no cons/pros/complaints, nothing to add/mention/report, nichts, keine,
  nada, ninguno, ninguna, rien, aucun
"yes": "true, yes, y, recommended, up, thumbs up, ja, wahr, si, verdadero, oui, vrai"
"no": "false, no, n, not recommended, down, thumbs down, nein, falsch, falso, non, faux"
numbers: one, two, three, four, five
satisfaction:
  - very/extremely dissatisfied/unsatisfied
  - dissatisfied, unsatisfied, somewhat dissatisfied/unsatisfied
  - neutral, neither satisfied nor dissatisfied
  - satisfied, somewhat satisfied
  - very/extremely satisfied
star_words: star, stars
out_of: out of, of, von, sur, de, su, van, av

# Annotations and corrections: what other tools and people call each part.
polarities:
  positive: positive, pos, +, 1, +1
  negative: negative, neg, -, -1
  neutral: neutral, neu, 0, conflict, mixed
remarks: note, notes, comment, comments, remark, remarks, reason, why, source, author, date, status
parts:
  feature: features, category, categories, aspect, aspects, aspect_category, topic, topics
  polarity: sentiment, polarities
  words: opinion, opinion_words, opinion_phrase, polar_expression
  target: targets, aspect_term
  text: review, review_text
  id: sent_id, doc_id, review_id
  term: terms
  orientation: orientations

# The words of a date. A month's names and short forms are one group.
months:
  - jan, january, januar, jän, ene, enero
  - feb, february, februar, febrero
  - mar, march, märz, mär, mrz, marzo
  - apr, april, abr, abril
  - may, mai, mayo
  - jun, june, juni, junio
  - jul, july, juli, julio
  - aug, august, ago, agosto
  - sep, sept, september, septiembre
  - oct, october, okt, oktober, octubre
  - nov, november, noviembre
  - dec, december, dez, dezember, dic, diciembre
before_dates: on, vom, am, el
within_dates: de, del, um

# The endings of web addresses and file names that are longer than two letters.
address_endings: com, org, net, edu, gov, info, biz, app, dev, pdf, txt, exe, html, docx, xlsx, zip
# Street names end or begin with these.
street_endings: >
  street, st, road, rd, lane, ln, avenue, ave, drive, dr, boulevard, blvd, close, court, crescent,
  way, terrace, place, square, gardens, row, hill, park, grove, mews, highway
# Without capitals, only these endings show a street, and not after one of the words below.
sure_street_endings: street, road, rd, lane, avenue, ave, boulevard, blvd, crescent, terrace, mews
no_street_names: >
  the, from, down, off, across, along, and, for, per, main, busy, lane, way, side, minute, minutes, min,
  mins, hour, hours, day, days, week, mile, miles, block, blocks, wheel, hrs, speed, star, year, years,
  more, less, state, open
street_lookalikes: hard/state/wheel/test/flash/disk/hour/minute/min drive
street_suffixes: straße, strasse, str., gasse, weg, allee, platz
street_openers: calle, avenida, avda., plaza, paseo, rue, via
# Units that would make "i5 8gb" a postcode.
units: gb, tb, nd, rd, th, st, hr, ft, lb, hz, yr, px, db, fp, wd, hp, ah
# The word after one of these may be a surname. Names that are also words, such as Mark, are left out.
titles: mr, mrs, dr, prof, herr, herrn, frau, sr, sra, señor, señora, mme, monsieur, madame
given_names: >
  aaron, adam, ahmed, aisha, alan, albert, alejandro, alex, alexander, ali, alice, alicia, amanda, amit,
  amy, ana, andrea, andreas, andrew, andy, angela, anil, anita, ann, anna, anne, anthony, antonio, arjun,
  arthur, ashley, barbara, ben, benjamin, betty, bob, brandon, brenda, brian, bruce, carl, carla, carlos,
  carmen, carol, caroline, catherine, charles, charlotte, chloe, chris, christine, christopher, claire,
  claudia, craig, cristina, dan, daniel, daniela, dave, david, deborah, deepak, dennis, diana, diane,
  diego, donald, donna, dorothy, douglas, edward, elena, elizabeth, ellen, emily, emma, eric, eva, fatima,
  fernando, fiona, francesca, francisco, gabriel, gary, george, giovanni, giulia, graham, greg, hannah,
  hans, harry, hassan, heather, helen, henrietta, henry, ian, ibrahim, irene, isabel, ivan, jacob, james,
  jane, janet, jason, javier, jeff, jennifer, jenny, jeremy, jessica, jim, joan, joanna, joe, john,
  jonathan, jorge, jose, josé, joseph, josh, joshua, juan, judith, julia, julie, justin, jürgen, karen,
  karl, kate, katherine, katie, keith, kelly, kenneth, kevin, klaus, larry, laura, lauren, linda, lisa,
  louise, lucas, lucy, luis, lukas, luke, manuel, marco, margaret, maria, maría, marie, mario, marta,
  martha, martin, mary, matthew, megan, melissa, michael, michelle, miguel, mohammed, monica, muhammad,
  nancy, natalie, nathan, neha, neil, nicholas, nicole, nina, olga, oliver, olivia, omar, pablo, pamela,
  patricia, patrick, paul, paula, pedro, peter, petra, philip, pierre, pooja, priya, rachel, rahul,
  raj, rajesh, ravi, rebecca, richard, robert, roberto, roger, ronald, ruth, ryan, sabine, sam, samantha,
  samuel, sandra, sanjay, sara, sarah, scott, sean, sharon, simon, sofia, sophie, stefan, stephanie,
  stephen, steve, steven, sunil, susan, teresa, thomas, tim, timothy, tobias, tom, tony, ursula, victor,
  victoria, vijay, vincent, walter, wendy, william, wolfgang, yusuf, zoe
