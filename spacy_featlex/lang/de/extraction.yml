dependencies:
  subject: sb
  object: oa, da, pd
  modifier: nk, rc
  compound: pnc
  conjunct: cj, cd
  link: mo, mnr, op, pg, sbp
target_prepositions: mit, von, vom, über, an, am, beim, bei
speakers: >
  ich, wir, du, ihr, man, mich, mir, uns, jeder, niemand, wer, frau, mann, sohn, tochter, kind, kinder,
  familie, freund, freundin, freunde, partner, partnerin, mutter, vater, eltern, gast, gäste, leute
pronouns: es, er, sie, das, der, die, dies, dieser, diese, dieses, alles, alle, beide, beides, welche, welcher, welches
empty_nouns: >
  ding, dinge, sache, sachen, art, weise, teil, seite, grund, idee, tatsache, punkt, punkte, zeit, mal,
  tag, tage, tagen, woche, wochen, monat, monate, monaten, jahr, jahre, jahren, stunde, stunden, minute,
  minuten, min, sekunden, morgen, wochenende, fall, frage, zweifel, rest, ende, anfang, bewertung,
  bewertungen, stern, sterne, sternen, meinung, beispiel, glück, sinn, person, personen, euro, fazit,
  dank, prozent, bisschen, paar, ordnung, uhr, ganzen, eindruck, gegenteil, vergleich
attribute_nouns: qualität, größe, dauer, verhältnis, auswahl
demonstratives: dieser, diese, dieses, diesen, diesem
standard_features:
  general: produkt, artikel, kauf, gerät, modell, marke, erlebnis, erfahrung, gesamteindruck, besuch, aufenthalt
  verkäufer: verkäufer, händler, anbieter, kundendienst, kundenservice
  lieferung: lieferung, versand, verpackung, paket, lieferzeit
  preis: preis, kosten, preisniveau, preis-leistung, preis-leistungs-verhältnis, preis-leistungsverhältnis, preisleistungsverhältnis
topics:
  service: service, bedienung, personal, kellner, kellnerin, mitarbeiter, mitarbeiterin, servicekraft, servicepersonal, team, rezeption
  essen: essen, speise, gericht, küche, mahlzeit, geschmack
  getränke: getränk, wein, bier, cocktail, kaffee
  ambiente: ambiente, atmosphäre, einrichtung, dekoration, deko, flair, stimmung
  lage: lage, standort, umgebung, gegend
  zimmer: zimmer, hotelzimmer, suite
  bad: bad, badezimmer
  klang: klang, ton, sound, tonqualität, klangqualität
  akku: akku, batterie, akkulaufzeit, laufzeit
  bildschirm: bildschirm, display, monitor
  verarbeitung: verarbeitung, material
  design: design, optik, aussehen
  internet: internet, wlan, wifi
implied_topics:
  preis: teuer, überteuert, günstig, preiswert, billig, bezahlbar, erschwinglich, schnäppchen, abzocke, wucher
  essen: lecker, köstlich, schmackhaft, versalzen, fad, fade, ungenießbar, geschmeckt, schmeckt, schmeckte
  service: freundlich, unfreundlich, aufmerksam, zuvorkommend, hilfsbereit, unhöflich, bedient
  sauberkeit: sauber, schmutzig, dreckig, schmuddelig, unhygienisch
  ambiente: gemütlich, ungemütlich, urig
  lage: zentral, gelegen, abgelegen
pros: pro, vorteile, vorteil, positiv, pluspunkte, plus
cons: contra, kontra, nachteile, nachteil, negativ, minuspunkte, minus
hearsay: angeblich, laut bewertungen/beschreibung/werbung/hersteller, andere/viele/freunde sagen/sagten/schreiben/meinten
rivals: >
  mein/meine/unser/unsere alter/alte/altes/letzter/letzte/letztes/voriger/vorige/voriges, im gegensatz zu/zum/zur,
  im vergleich zu/zum/zur, andere hotels/restaurants/marken/modelle/geräte
superseded: anfangs, zuerst, zunächst, am anfang, zu beginn
compared_with_this: als dieser/diese/dieses/hier
lacking: kein, keine, keinen, es fehlt/fehlte/fehlen/fehlten, mangel an, es mangelt/mangelte an
yield_verbs: hält, hielt, halten, reicht, reichte, läuft, lief
limiters: nur, kaum, gerade mal, lediglich
out_of: von
less_is_better: wartezeit, wartezeiten, ladezeit, ladezeiten, lieferzeit, preis, preise, kosten, gewicht, verbrauch
more_is_better: akkulaufzeit, laufzeit, reichweite, qualität, auflösung
much: lang, hoch
little: kurz, niedrig, gering
verdicts:
  any: >
    gut, besser, beste, schlecht, toll, super, prima, klasse, top, spitze, perfekt, ok, okay, hervorragend,
    ausgezeichnet, fantastisch, wunderbar, schrecklich, furchtbar, katastrophe, katastrophal, mies, schrott,
    müll, frechheit, enttäuscht, enttäuschend, enttäuschung, zufrieden, unzufrieden, begeistert, ärgerlich, schade, leider,
    empfehlen, empfehlenswert, empfehlung, kaufen, geld, verschwendung, problem, produkt, qualität, bitte, danke
