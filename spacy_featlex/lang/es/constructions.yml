# Universal Dependencies: every conjunct hangs on the first.
conjunction_patterns:
  # "limpia y tranquila"
  - - {RIGHT_ID: right, RIGHT_ATTRS: {DEP: {IN: [conj, amod, appos, advcl]}}}
    - {LEFT_ID: right, REL_OP: "<--", RIGHT_ID: left, RIGHT_ATTRS: {}}
  # The later members of a list, and two modifiers of one noun
  - - {RIGHT_ID: left, RIGHT_ATTRS: {DEP: &member {IN: [conj, amod]}}}
    - {LEFT_ID: left, REL_OP: "$++", RIGHT_ID: right, RIGHT_ATTRS: {DEP: *member}}
term_tags: ADJ
adjective_endings: >
  oso, osa, osos, osas, able, ables, ible, ibles, ísimo, ísima, ísimos, ísimas, isimo, isima, isimos, isimas
possible_endings: >
  ado, ada, ados, adas, ido, ida, idos, idas, ante, antes, ente, entes, ico, ica, icos, icas, ivo, iva,
  ivos, ivas, al, ales
ambiguous_adjectives: >
  bien, mal, claro, seguro, frío, fresco, justo, bajo, alto, largo, lleno, completo, limpio, seco,
  vacío, ideal, familiar, profesional, económico, lento, rápido, cuidado, salado, dulce, cerca, lejos
infinitive_heads: fácil/difícil/sencillo/imposible/cómodo de
compound_heads: mal, recién
non_terms: >
  personal, comida, comidas, bebida, bebidas, entrada, salida, llegada, parada, ensalada, helado, pescado,
  restaurante, restaurantes, ambiente, cliente, clientes, gente, ruido, ruidos, sonido, almohada, almohadas,
  lado, música, tráfico, esposa, esposo, marido, hospital, local, final, mercado, nada, vida, sábado
stand_ins:
  agradable: <adjective>
  hotel: <other>
  muy: <degree>
  es: son, era, eran, fue, fueron, está, están, estaba, estaban
  el: la, los, las, este, esta, mi, su, nuestro, nuestra
  un: una, unos, unas
  con: de, del, en, para, por, a, al, desde
  .: "!, ?, ;, :, –, (, )"
