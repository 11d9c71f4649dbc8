spellings:
  nicht: nich, net, ned, nciht
  nichts: nix
  ok: okay, okey
  gar nicht: garnicht
  gar nichts: garnichts
  zu viel: zuviel
  zu wenig: zuwenig
  bisschen: bißchen, bischen, bissel, bissl
  hoch: hohe, hohen, hohem, hohes, hoher
  gut: guter
  top: topp
  empfehlen: empfelen
  weiterempfehlen: weiterempfelen
plain_letters: {ä: ae, ö: oe, ü: ue, ß: ss}
# "-er" is left to `inflections`, because it also makes the comparative.
agreement: >
  e>, en>, em>, es>, en>e, em>e, es>e, le>el, len>el, lem>el, les>el, ure>uer, uren>uer,
  urem>uer, ures>uer
inflections:
  comparative: er>, er>e, ler>el, urer>uer, ere>, eren>, eres>, erem>
  adjective: >
    e>, en>, em>, es>, ste>, sten>, stes>, ster>, stem>, este>, esten>, estes>, ester>, keit>, heit>
  other: >
    n>, s>, t>en, te>en, ten>en, et>en, ete>en, eten>en, e>en, e>, en>, es>, ern>
plural_endings: n, en, e, s
opposite_prefixes: un
uninflected: >
  weine, weinen, reise, liebe, lieben, lieber, größe, größen, wärme, kälte, nähe, tiefe, stärke,
  stärken, schwäche, schwächen, frische, süden, leeren, kochen, fette, wetter, keller, teller,
  leider, laute, lauter, reichen, reicher, fester, festen, schade, gerade, ernte, weiter,
  weitere, weiteren, weiteres, später, früher, locken, warte, engel, sichern, rufen

name_cues: herr, herrn, frau, dr, familie, heiße, heißt, namens, name ist, gruß, grüße, kellner, kellnerin
negators: >
  nicht, nicht zu, nicht allzu, nicht so, nicht mal/einmal, nicht mehr, nicht gerade/ganz, kaum,
  wenig, weniger, weder, nichtmal, keineswegs, keinesfalls, auf keinen fall, in keiner/keinster weise,
  alles andere als, weit entfernt von, statt, anstatt, mitnichten
absence: >
  kein, keine, keinen, keinem, keiner, keines, keins, keinerlei, nichts, ohne, niemand, null,
  frei von, mangel an, mangelnde/mangelnder/mangelnden/mangelndes, fehlende/fehlender/fehlenden/fehlendes,
  keine spur von
emphatic_negators: nie, niemals, noch nie, könnte/konnte/kann nicht, könnte/kann kaum, selten
intensifiers: >
  sehr, wirklich, echt, total, absolut, extrem, äußerst, überaus, besonders, ausgesprochen, richtig,
  völlig, vollkommen, komplett, unglaublich, wahnsinnig, super, mega, ziemlich, ganz, recht, höchst,
  überhaupt, gar, viel, weit, deutlich, wesentlich, außerordentlich, ungemein, unheimlich, rundum,
  durchweg, einfach, zutiefst, maßlos, furchtbar, schrecklich, verdammt, uneingeschränkt,
  wärmstens, unbedingt, sau, absolute/absoluter/absolutes/absoluten
emphasis: so, solch, solche/solchen/solches, derart, dermaßen
diminishers: >
  relativ, fast, beinahe, nahezu, teilweise, teils, meist, meistens, überwiegend, einigermaßen,
  halbwegs, manchmal, gelegentlich, weitgehend, vergleichsweise, mehr oder weniger
hedges: etwas, ein bisschen, bisschen, ein wenig, eher, einen tick, ein tick, eine spur, irgendwie
more: mehr
comparatives: >
  besser, bessere, besseren, besseres, besserer, größer, größere, größeren, wärmer, kälter, höher,
  länger, kürzer, stärker, schwächer, schärfer, härter, älter, näher, gesünder
excess: >
  zu, allzu, zu viel/viele/sehr/wenig/wenige, übertrieben, übermäßig, unnötig, unzureichend, ungenügend
excess_after: bestenfalls
sufficiency: ausreichend, genügend, hinreichend
excess_before_terms: zu
enough: genug
wishes: >
  wünschte, ich/wir wünsche/wünschen, hätte/hätten mir/uns, hätte/hätten ich/wir mir/uns,
  hätte/hätten gern/gerne, wenn nur, angeblich
weak_wishes: >
  könnte, könnten, dürfte, dürften, sollte, sollten, müsste, müssten, hätte, hätten, schon mal,
  erwartet man, erwarte ich
belief_verbs: finde, fand, fanden, finden, glaube, denke, behaupten, sagen, wirkt, wirkte, scheint
conditions: wenn, falls, sofern, ob, hoffentlich, es sei denn
additive: und, &, +, sowie, als auch, plus, u .
contrastive: aber, jedoch, doch, allerdings, dennoch, trotzdem, sondern, obwohl, trotz, wenngleich, wenn auch, dafür, außer
alternative: oder, bzw, beziehungsweise
clause_openers: >
  weil, da, dass, daß, denn, während, nachdem, bevor, bis, damit, sodass, wobei, weshalb, deshalb,
  daher, also, dann, danach, wo, was, wer, wie, warum, als, welche, welcher, welches
prepositions: >
  mit, in, im, ins, an, am, ans, auf, aus, bei, beim, von, vom, für, fürs, nach, über, unter, vor,
  hinter, neben, zwischen, durch, gegen, um, seit, wegen, zum, zur, ab, pro
light_adverbs: >
  auch, noch, immer, stets, schon, nur, sogar, eigentlich, insgesamt, wieder, mal, oft, jetzt, nun,
  dabei, dazu, zudem, zugleich, gleichzeitig, ebenfalls, ebenso, außerdem, vor allem, definitiv,
  sicherlich, natürlich, leider, zwar, ja, eben, halt, auf jeden fall, durchaus, jederzeit
function_words: >
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, dieser, diese, dieses, diesen,
  diesem, dies, mein, meine, meinen, meinem, meiner, unser, unsere, unseren, unserem, unserer, sein,
  seine, seinen, seiner, ihr, ihre, ihren, ihrer, ich, du, er, sie, es, wir, man, mich, mir, dich,
  dir, uns, euch, ihm, ihn, ihnen, sich, hier, dort, ist, sind, bin, bist, war, waren, gewesen, wäre,
  wären, hat, haben, habe, hab, hatte, hatten, wird, werden, werde, wurde, wurden, würde, würden,
  worden, kann, können, konnte, konnten, muss, müssen, musste, mussten, soll, will, wollte, gibt, gab,
  alle, alles, allen, jede, jeder, jedem, jeden, beide, einige, viele, andere, anderen, usw, etc, „, »,  «
# "Zu" means "too" only before an adjective. These are its commonest other uses;
# those that carry an opinion, such as "zu empfehlen", are idioms in words.yml.
set_phrases: >
  nicht nur, ohne zweifel/frage/ausnahme, keine frage, kein wunder, nicht zuletzt, oder nicht,
  warum nicht, wenn nicht, nach wie vor, mehr als, ab und zu, guten tag/abend/morgen/appetit,
  so gut wie, nichts als, happy hour, nicht zu vergessen, zu guter letzt,
  zu zweit/dritt/viert/fünft/sechst/hause/fuß/gast/besuch/mittag/abend/beginn/anfang/ende/recht/zeiten,
  zu ostern/weihnachten/silvester/tisch/bett,
  zu essen/trinken/bestellen/bezahlen/zahlen/bekommen/finden/sehen/machen/tun/haben/sein/werden/gehen,
  zu kommen/geben/nehmen/bringen/sagen/fragen/sitzen/lassen/halten/bieten/kochen/speisen/probieren,
  zu reservieren/besuchen/erreichen/bedienen/benutzen/nutzen/verstehen/lesen/hören/schlafen/kaufen,
  zu können/müssen/wollen/dürfen/bleiben/stehen/stellen/setzen/legen/fahren/laufen/wissen/suchen,
  zu erwähnen/erkennen/erklären/erfüllen/erhalten/erwarten/servieren/wählen/feiern/verbringen/zeigen,
  zu reinigen/installieren/öffnen/schließen/tragen/arbeiten/sprechen/reden/schreiben/testen/helfen,
  zu verweilen/bewerten/bemerken/entscheiden/kümmern/unterhalten/schneiden/lösen/verlangen/übernachten
