spellings:
  que: q, k
  porque: xq, pq
  también: tb, tmb
  muy: mui, muuy, muuuy
  bueno: buen
  grande: gran
  excelente: exelente, escelente
  sobre todo: sobretodo
  # Superlatives move the accent, which `inflections` cannot follow.
  cómodo: comodísimo, comodísima, comodísimos, comodísimas, comodisimo, comodisima
  incómodo: incomodísimo, incomodísima, incomodísimos, incomodísimas, incomodisimo, incomodisima
  rápido: rapidísimo, rapidísima, rapidísimos, rapidísimas, rapidisimo, rapidisima
  simpático: simpatiquísimo, simpatiquísima, simpatiquísimos, simpatiquísimas, simpatiquisimo, simpatiquisima
  fácil: facilísimo, facilísima, facilísimos, facilísimas, facilisimo, facilisima
plain_letters: {á: a, é: e, í: i, ó: o, ú: u, ü: u}
agreement: >
  a>o, os>o, as>o, es>e, les>l, res>r, ora>or, oras>or, ces>z, ses>s, eses>és, esa>és, esas>és, unes>ún
inflections:
  adjective: >
    a>o, os>o, as>o, o>a, os>a, s>, es>, amente>o, mente>, ísimo>o, ísima>o, ísimos>o, ísimas>o,
    isimo>o, isima>o, isimos>o, isimas>o, ísimo>e, ísima>e, ísimos>e, ísimas>e, isimo>e, isima>e,
    isimos>e, isimas>e, ito>o, ita>o, itos>o, itas>o, ilísimo>le, ilísima>le, ilísimos>le,
    ilisimo>le, ilisima>le, ilisimos>le, idad>o, idad>, ilidad>le
  other: >
    s>, es>, ones>ón, a>ar, an>ar, o>ar, ó>ar, é>ar, amos>ar, aba>ar, aban>ar, ado>ar, aron>ar, ando>ar,
    aría>ar, aria>ar, aré>ar, are>ar, aremos>ar, e>er, en>er, e>ir, en>ir, ía>ir, imos>ir, iré>ir,
    ire>ir, iremos>ir, iría>ir, iria>ir
plural_endings: s, es
opposite_prefixes: in, im, des
uninflected: >
  solamente, realmente, simplemente, justamente, seguramente, prácticamente, practicamente, nuevamente,
  claramente, normalmente, básicamente, basicamente, naturalmente, sencillamente, medias, ventana, pena

# Spanish negators agree ("no es nada bueno"), so they stand under `absence`, where two do not cancel.
negators: poco, poca, pocos, pocas, menos, apenas, lejos de ser, de todo menos, en vez/lugar de
absence: >
  no, nada, nada de, sin, nunca, jamás, tampoco, nadie, ningún, ninguna, ninguno, para nada, ni siquiera,
  no muy/tan/demasiado, no es/era/son/eran/está/estaba demasiado, falta de, carece/carecen/carecía de,
  ausencia de, cero, en absoluto
emphatic_negators: no puede/podía/podría/pudo ser/estar, no se puede estar
intensifiers: >
  muy, mucho, mucha, muchos, muchas, muchísimo, muchísima, bastante, realmente, totalmente,
  absolutamente, completamente, extremadamente, increíblemente, sumamente, verdaderamente, súper, super,
  especialmente, tremendamente, francamente, altamente, sencillamente, simplemente, más que, de lo más
emphasis: tan, tanto, tanta
diminishers: relativamente, casi, medianamente, más o menos, a veces, generalmente, moderadamente
hedges: un poco, un poco de, un poquito, un pelín, un tanto, algo, ligeramente, más bien
more: más
comparatives: mejor, mejores, peor, peores, mayor, menor
excess: >
  demasiado, demasiada, demasiados, demasiadas, excesivamente, exceso de, innecesariamente,
  insuficientemente, exageradamente
excess_after: en exceso, de más, en el mejor de los casos
sufficiency: suficientemente, razonablemente
enough: suficiente, suficientes
wishes: >
  ojalá, debería/deberían ser/estar/tener, tendría/tendrían que ser/estar, hubiera/habría gustado/preferido,
  se supone que
weak_wishes: podría, podrían, podía ser/estar, debería, deberían, esperaba, esperábamos, necesita, necesitan
belief_verbs: creo, pienso, considero, parece, pareció, parecía, diría, resulta, resultó, encontré
conditions: si, a menos que, a no ser que, en caso de, espero que
additive: y, e, &, +, así como
contrastive: pero, aunque, sino, sin embargo, no obstante, a pesar de, pese a, salvo, excepto, si bien, eso sí
alternative: o, u
negative_additive: ni
clause_openers: porque, ya que, pues, cuando, mientras, donde, como, así que, por lo que, entonces, cual, ¡, ¿
prepositions: a, al, con, de, del, en, para, por, desde, hasta, entre, sobre, hacia, durante, tras, contra
light_adverbs: >
  también, además, siempre, todavía, aún, ya, incluso, solo, sólo, igualmente, sobre todo, en general,
  a la vez, desde luego, por supuesto, precisamente, del todo, ahora
function_words: >
  el, la, los, las, lo, un, una, unos, unas, este, esta, estos, estas, esto, ese, esa, esos, esas, eso,
  mi, mis, tu, tus, su, sus, nuestro, nuestra, nuestros, nuestras, yo, tú, él, ella, ellos, nosotros,
  me, te, se, nos, os, le, les, que, es, son, era, eran, fue, fueron, ser, sido, sea, sería, está, están,
  estaba, estaban, estuvo, estar, estado, he, ha, han, hemos, hay, había, hubo, haber, tiene, tienen,
  tenía, tenían, tuve, tuvimos, tener, tenido, puede, pueden, puedes, podía, todo, toda, todos, todas,
  cada, otro, otra, otros, otras, aquí, allí, etc, «, »
set_phrases: >
  no solo/sólo, sin duda/dudarlo/dudas, sin duda alguna, sin ninguna duda, sin lugar a duda/dudas,
  no dudes/dudéis/dudaría/dudaré, nada más, al menos, por lo menos, a menos de, menos de, o no, cómo no,
  a lo mejor, buenos días, buenas tardes/noches, gracias a, poco a poco, a pocos/pocas, hace poco, si no,
  sobre la marcha, menos mal, claro que, aire acondicionado, agua caliente/fría
