dependencies:
  subject: nsubj, nsubj:pass
  object: obj
  modifier: amod, acl, acl:relcl, nmod
  compound: compound, flat
  conjunct: conj
  link: obl, obl:arg, obl:agent
target_prepositions: con, de, del, por, en
speakers: >
  yo, nosotros, nosotras, tú, usted, ustedes, uno, nadie, quien, mujer, marido, esposa, esposo, hijo,
  hija, hijos, niños, familia, amigo, amiga, amigos, pareja, novio, novia, madre, padre, padres
pronouns: él, ella, ellos, ellas, esto, eso, este, esta, éste, ésta, que, lo, todo, ambos
empty_nouns: >
  cosa, cosas, manera, forma, tipo, parte, lado, razón, motivo, idea, hecho, punto, puntos, vez, veces,
  tiempo, día, días, dia, dias, semana, semanas, mes, meses, año, años, noche, noches, hora, horas,
  minuto, minutos, mañana, tarde, momento, caso, duda, resto, fin, final, opinión, estrella, estrellas,
  ejemplo, suerte, verdad, persona, personas, gente, euros, metros, gracias, general, pena, falta
attribute_nouns: calidad, tamaño, duración
demonstratives: este, esta, estos, estas
standard_features:
  general: producto, artículo, compra, experiencia, aparato, modelo, marca, estancia
  vendedor: vendedor, tienda, atención al cliente, servicio técnico
  envío: envío, entrega, embalaje, paquete
  precio: precio, coste, costo, tarifa, calidad precio, calidad-precio
topics:
  personal: personal, servicio, trato, atención, empleado, camarero, camarera, recepción, recepcionista
  comida: comida, plato, cocina, sabor, cena, menú
  bebida: bebida, vino, cerveza, cóctel, café
  ambiente: ambiente, decoración, atmósfera
  ubicación: ubicación, situación, localización, zona, barrio
  habitación: habitación, habitaciones, cuarto, dormitorio, suite
  baño: baño, aseo, cuarto de baño
  sonido: sonido, audio
  batería: batería, autonomía
  pantalla: pantalla, monitor
  diseño: diseño, aspecto, estilo
  internet: internet, wifi, wi-fi
implied_topics:
  precio: caro, carísimo, barato, económico, asequible, ganga, chollo, abusivo
  comida: delicioso, sabroso, rico, riquísimo, soso, insípido, incomible
  personal: amable, atento, simpático, servicial, antipático, maleducado, grosero
  limpieza: limpio, sucio, impoluto, mugriento
  ubicación: céntrico, situado, ubicado, comunicado, alejado
pros: pros, ventajas, lo mejor, lo bueno, a favor, positivo, puntos fuertes
cons: contras, desventajas, inconvenientes, lo peor, lo malo, en contra, negativo, puntos débiles
hearsay: dicen que, me/nos dijeron, según, supuestamente, había/habíamos leído
rivals: mi/nuestro anterior/antiguo/viejo, a diferencia de/del, comparado con, otros hoteles/restaurantes/modelos, otras marcas
superseded: al principio, inicialmente, en un principio, al comienzo
compared_with_this: que este/esta/éste/ésta/aquí
lacking: sin, no hay/había/tiene/tenía/tienen/incluye, no dispone de, falta/faltan/faltaba, falta de, carece de
yield_verbs: dura, duró, duran, duraba, aguanta, aguantó
limiters: solo, sólo, solamente, apenas, menos de
out_of: sobre, de
less_is_better: espera, cola, colas, tiempo de espera/carga/entrega, precio, precios, peso, consumo
more_is_better: autonomía, calidad, resolución, velocidad
much: largo, alto, elevado
little: corto, bajo
verdicts:
  any: >
    bueno, buen, bien, mejor, malo, mal, peor, genial, excelente, perfecto, estupendo, fantástico, maravilloso,
    increíble, horrible, terrible, pésimo, fatal, desastre, basura, decepción, decepcionante, contento,
    satisfecho, encantar, gustar, recomendar, recomiendo, recomendable, comprar, dinero, problema, producto, calidad, gracias
