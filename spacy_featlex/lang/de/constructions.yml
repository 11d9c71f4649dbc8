# TIGER labels: a conjunct (cj) hangs on its conjunction (cd), or after a comma on the one before.
conjunction_patterns:
  # "sauber und ruhig"
  - - {RIGHT_ID: joint, RIGHT_ATTRS: {DEP: cd}}
    - {LEFT_ID: joint, REL_OP: "<--", RIGHT_ID: left, RIGHT_ATTRS: {}}
    - {LEFT_ID: joint, REL_OP: ">++", RIGHT_ID: right, RIGHT_ATTRS: {}}
  # "freundliche, schnelle Bedienung"
  - - {RIGHT_ID: right, RIGHT_ATTRS: {DEP: cj}}
    - {LEFT_ID: right, REL_OP: "<--", RIGHT_ID: left, RIGHT_ATTRS: {}}
  # Two modifiers of one noun, or two complements of one verb
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: &member {IN: [nk, pd, mo, cj, oc]}}}
    - {LEFT_ID: left, REL_OP: "$++", RIGHT_ID: right, RIGHT_ATTRS: {DEP: *member}}
  # A conjunction hung on the verb: "war gut, aber teuer"
  - - {RIGHT_ID: joint, RIGHT_ATTRS: {DEP: cd}}
    - {LEFT_ID: joint, REL_OP: "$--", RIGHT_ID: left, RIGHT_ATTRS: {}}
    - {LEFT_ID: joint, REL_OP: ">++", RIGHT_ID: right, RIGHT_ATTRS: {DEP: cj}}
  # The same at the end of a list: "war frisch, lecker, aber teuer"
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: cj}}
    - {LEFT_ID: left, REL_OP: ".*", RIGHT_ID: right, RIGHT_ATTRS: {DEP: cj}}
term_tags: ADJA, ADJD, VVPP
adjective_endings: >
  lich, liche, lichen, liches, lichem, isch, ische, ischen, isches, ig, ige, iges, igem, haft, hafte,
  haften, voll, volle, vollen, volles, los, lose, losen, loses, sam, same, samen, wert, werte, wertes
possible_endings: >
  bar, bare, baren, end, ende, enden, endes, ender, iert, ierte, ierten, ant, ante, ent, ente, ell,
  elle, iv, ive, ös, öse, igen, iger, licher, ischer, cht, kt, zt, gt, lt
ambiguous_adjectives: >
  klasse, spitze, top, fett, wert, laut, fest, voll, leer, weiß, gleich, recht, lang, kurz, rund,
  gern, gerne, schnell, direkt, weit, spät, früh, lieb, reich, extra, gefallen, verloren, erfahren
non_terms: >
  fisch, fleisch, tisch, nachtisch, stammtisch, mittagstisch, thunfisch, tintenfisch, schweinefleisch,
  rindfleisch, essig, honig, teig, pizzateig, könig, anzeige, restaurant, ambiente, abend, wochenende,
  gericht, bericht, nacht, licht, aussicht, sicht, markt, produkt, welt, endlich, schließlich,
  plötzlich, letztlich, lediglich, wahrscheinlich, vermutlich, tatsächlich, ursprünglich, kürzlich,
  neulich, nämlich, offensichtlich, anschließend, grundsätzlich, zusätzlich, täglich, preislich,
  geschmacklich, qualitativ, optisch, eventuell, gemeinsam, heute, gestern, zurück
stand_ins:
  freundlich: <adjective>
  Zimmer: <other>
  sehr: <degree>
  war: ist, sind, waren, bin, wäre, wird, wurde, wurden, wirkt, wirkte
  das: der, die, den, dem, des, dieser, diese, dieses, mein, meine, unser, unsere
  ein: eine, einen, einem, einer, eines
  es: ich, er, sie, wir, man
  mit: in, im, an, am, auf, aus, bei, beim, von, vom, für, nach, zum, zur
  .: "!, ?, ;, :, –, (, )"
