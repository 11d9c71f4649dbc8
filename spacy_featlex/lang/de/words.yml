# Model-labelled. Adjectives are listed undeclined; they serve as adverbs too.
adjectives:
  0.9: >
    ausgezeichnet, hervorragend, exzellent, fantastisch, phantastisch, wunderbar, wundervoll, perfekt,
    großartig, grandios, genial, herrlich, traumhaft, köstlich, erstklassig, vorzüglich, sensationell,
    spitze, klasse, super, top, toll, wunderschön, himmlisch, fabelhaft, überragend, herausragend,
    unschlagbar, einmalig, tadellos, makellos, einwandfrei, exquisit, brillant, phänomenal, beste,
    bestens, begeistert, unvergesslich, atemberaubend, bezaubernd, zauberhaft, vorbildlich, optimal,
    ideal, superlecker, superfreundlich, saulecker, göttlich, famos, spitzenmäßig, blitzsauber, geil
  0.7: >
    gut, besser, schön, lecker, freundlich, nett, angenehm, gemütlich, sauber, frisch, aufmerksam,
    zuvorkommend, hilfsbereit, herzlich, höflich, kompetent, professionell, schmackhaft, zufrieden,
    empfehlenswert, bequem, komfortabel, zuverlässig, hochwertig, liebevoll, charmant, sympathisch,
    prima, hübsch, gepflegt, einladend, geschmackvoll, stilvoll, elegant, gelungen, beeindruckend,
    beeindruckt, überzeugend, glücklich, erfreulich, positiv, preiswert, fair, saftig, zart, knusprig,
    aromatisch, delikat, appetitlich, ansprechend, großzügig, geräumig, gastfreundlich, lobenswert,
    kinderfreundlich, familienfreundlich, benutzerfreundlich, hilfreich, reibungslos, problemlos,
    unkompliziert, erholsam, idyllisch, lohnenswert, sehenswert, fein, raffiniert, kreativ, behaglich,
    entspannt, kulant, einzigartig, außergewöhnlich, liebenswert, liebenswürdig, lieb, reichhaltig
  0.45: >
    wertig, herzhaft, erfrischend, süffig, umsichtig, zeitgemäß, fix,
    schnell, zügig, flott, flink, prompt, pünktlich, ruhig, leise, günstig, bezahlbar, erschwinglich,
    angemessen, modern, hell, zentral, praktisch, stabil, robust, solide, ordentlich, reichlich, üppig,
    vielfältig, abwechslungsreich, umfangreich, authentisch, hausgemacht, selbstgemacht, urig, originell,
    interessant, knackig, kross, würzig, cremig, locker, familiär, romantisch, schick, edel, nobel,
    gehoben, engagiert, bemüht, fleißig, geduldig, humorvoll, lustig, witzig, cool, effizient, intuitiv,
    übersichtlich, handlich, langlebig, sparsam, flexibel, nützlich, passend, stimmig, vernünftig, moderat,
    anständig, gesund, ausgewogen, sorgfältig, souverän, unaufdringlich, willkommen, ehrlich, klar,
    leistungsstark, durchdacht, sicher, heimelig, lauschig, fröhlich, ausgefallen, reich, satt, gern, gerne
  0.25: >
    groß, größer, riesig, neu, warm, heiß, weich, leicht, breit, nah, kräftig, stark, ok, akzeptabel,
    passabel, annehmbar, kostenlos, gratis, renoviert, regional, traditionell, deftig, rustikal,
    bodenständig, individuell, persönlich, erfahren, beliebt, lebhaft, kompakt, korrekt, typisch
  -0.25: >
    voll, klein, alt, kalt, hart, schwer, dunkel, dünn, eng, spät, knapp, leer, kühl, salzig, sauer, bitter,
    fett, roh, billig, gewöhnlich, durchschnittlich, überschaubar, begrenzt, seltsam, komisch, feucht,
    merkwürdig, abgelegen, schmal, steil, gewöhnungsbedürftig, eingeschränkt, lang, länger
  -0.5: >
    langsam, laut, teuer, teurer, überzogen, überhöht, mehlig, faserig, unterkühlt, distanziert,
    trocken, winzig, schwach, lauwarm, fad, fade, zäh, fettig, ölig, matschig,
    labberig, labbrig, wässrig, pappig, mäßig, mittelmäßig, langweilig, überfüllt, hektisch, stickig,
    veraltet, altmodisch, abgenutzt, abgewohnt, hellhörig, umständlich, kompliziert, schwierig, falsch,
    unruhig, gestresst, mager, spärlich, dürftig, mickrig, karg, kahl, steril, staubig, klebrig, welk,
    wackelig, träge, schleppend, unpersönlich, aufdringlich, aufgewärmt, ungewürzt, eiskalt, zugig,
    verspätet, schade, traurig, fragwürdig, beengt, unübersichtlich, eintönig, lasch, happig, düster
  -0.7: >
    barsch, aggressiv, gleichgültig, unwohl, unschön, staubtrocken, überwürzt, altbacken,
    schlecht, schlechter, schlimm, unfreundlich, unhöflich, unaufmerksam, unprofessionell, inkompetent,
    schmutzig, dreckig, schmuddelig, unsauber, ungepflegt, unhygienisch, unangenehm, unbequem, ungemütlich,
    überteuert, enttäuschend, enttäuscht, unzufrieden, lieblos, geschmacklos, versalzen, verbrannt,
    angebrannt, verkocht, zerkocht, ranzig, muffig, arrogant, überheblich, patzig, pampig, schnippisch,
    frech, dreist, ruppig, mürrisch, genervt, gelangweilt, desinteressiert, lustlos, unmotiviert,
    überfordert, chaotisch, unorganisiert, kaputt, defekt, mangelhaft, fehlerhaft, minderwertig, nervig,
    ärgerlich, verärgert, peinlich, lächerlich, hässlich, nutzlos, unbrauchbar, unzuverlässig, negativ,
    störend, lästig, heruntergekommen, schäbig, unappetitlich, überbewertet, herablassend, respektlos,
    unfähig, unpassend, unangemessen, ungenügend, unzureichend, blöd, doof, übel, steinhart, ewig
  -0.9: >
    schrecklich, furchtbar, fürchterlich, grauenhaft, grauenvoll, grausam, katastrophal, miserabel, mies,
    ekelhaft, eklig, ekelig, widerlich, scheußlich, abscheulich, ungenießbar, unverschämt, unterirdisch,
    unerträglich, unzumutbar, inakzeptabel, unmöglich, entsetzlich, entsetzt, erbärmlich, verdorben,
    verschimmelt, schimmelig, gruselig, grottig, grottenschlecht, beschissen, lausig, schockiert
  0: >
    rot, blau, grün, gelb, schwarz, weiß, grau, braun, rund, deutsch, italienisch, griechisch, indisch,
    chinesisch, asiatisch, französisch, spanisch, türkisch, japanisch, bayerisch, vegetarisch, vegan
  relative: hoch, niedrig, kurz, tief, dick, scharf, süß, mild, fest, flach, jung, früh, schlicht
  plain: normal, üblich, klassisch, öffentlich, privat, lokal, international, bekannt, offen, direkt
opinion_words:
  0.9: >
    liebe, lieben, traum, genuss, hochgenuss, gedicht, highlight, geheimtipp, hammer, wucht, paradies,
    gaumenschmaus, gaumenfreude, volltreffer, wow, spitzenklasse, extraklasse, vom feinsten, erste sahne,
    keine wünsche offen, nicht zu toppen/übertreffen, seinesgleichen, weiter so, daumen hoch, volle punktzahl,
    immer wieder gern/gerne, gern/gerne wieder, jederzeit wieder, ein muss, zum verlieben/niederknien
  0.7: >
    empfehlen, empfohlen, weiterempfehlen, weiterzuempfehlen, zu empfehlen/genießen/loben, empfehlung,
    genießen, genossen, gefallen, gefällt, gefiel, überzeugen, überzeugt, begeistern, freude, vergnügen,
    spaß, lob, loben, kompliment, lohnen, gelohnt, wohlfühlen, wohlgefühlt, wohl gefühlt/fühlen, verwöhnen,
    verwöhnt, schnäppchen, charme, gastfreundschaft, besuch/reise/geld/preis wert, auf den punkt,
    komme/kommen wieder, komme/kommen gern/gerne/bestimmt/sicher wieder, wiederkommen, übertroffen,
    auf jeden fall wieder, genau richtig, hohem niveau, ohne bedenken,
    nichts zu meckern/bemängeln/beanstanden/kritisieren, nichts auszusetzen, mit liebe, gemundet,
    zu fairen/günstigen/guten/vernünftigen/angemessenen/moderaten preisen/preis, sehen lassen
  0.45: >
    danke, dank, vorteil, pluspunkt, freuen, gefreut, lächeln, stimmt, stimmte, gestimmt, passt, passte,
    gepasst, funktionieren, klappen, geklappt, in ordnung, komfort, ruhe, vielfalt, frische, flair, mag
  0.25: schmecken, geschmeckt, wert, mühe, erfüllt, entschuldigung, entschuldigt, geschmack, essbar, genießbar
  -0.25: warten, gewartet, wartezeit, geruch, riechen, roch, naja, na ja, geht so, nachfrage, standard
  -0.5: >
    problem, mangel, mängel, manko, nachteil, fehler, minuspunkt, kritikpunkt, beschwerde, reklamation, lärm,
    fehlen, gefehlt, vergessen, vermissen, stören, gestört, stress, hektik, fleck, staub, verspätung,
    fehlanzeige, mittelmaß, massenabfertigung, mikrowelle, fertigprodukt, aus der dose/tüte, luft nach oben,
    nichts besonderes, in die jahre gekommen, lange warten/gewartet/gedauert, dauert/dauerte lange, schwäche
  -0.7: >
    enttäuschung, enttäuschen, ärger, ärgern, geärgert, nerven, ignorieren, ignoriert, bereuen, bereut,
    nicht geschmeckt, no go, abgezockt, nicht nochmal, bessere tage/zeiten gesehen, geht anders,
    abraten, meiden, gestank, stinken, stank, schimmel, dreck, schmutz, chaos, bauchschmerzen, durchfall,
    zu wünschen übrig, zu wünschen, ewigkeit, wucher, touristenfalle, geht gar nicht, das letzte mal,
    nicht wieder, nicht mehr wieder/hin/hingehen/besuchen, rate ab, verschwendung, geldverschwendung,
    zu hoch/niedrig/kurz/tief/dick/scharf/süß/mild/fest/flach/früh/weit/wenig/viel
  -0.9: >
    katastrophe, frechheit, zumutung, unverschämtheit, abzocke, betrug, albtraum, alptraum, horror, desaster,
    reinfall, flop, schrott, müll, mist, scheiße, fraß, hassen, ekel, nie/niemals wieder, finger weg,
    einmal und nie wieder, unter aller sau/kanone/würde, kakerlake, ungeziefer, lebensmittelvergiftung
