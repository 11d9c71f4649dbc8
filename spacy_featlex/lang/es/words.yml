# Model-labelled. Adjectives are listed in the masculine singular.
adjectives:
  0.9: >
    excelente, fantástico, maravilloso, perfecto, estupendo, magnífico, espectacular, genial, increíble,
    extraordinario, excepcional, fabuloso, fenomenal, inmejorable, insuperable, impecable, exquisito,
    delicioso, precioso, impresionante, espléndido, sensacional, sobresaliente, inolvidable, encantador,
    encantado, ideal, óptimo, soberbio, sublime, divino, riquísimo, buenísimo, formidable, impoluto,
    alucinante, mágico, paradisíaco, brillante, inigualable, fascinante, envidiable, privilegiado
  0.7: >
    bueno, bien, mejor, bonito, agradable, amable, atento, limpio, cómodo, confortable, acogedor, simpático,
    recomendable, recomendado, aconsejable, servicial, profesional, eficiente, eficaz, sabroso, rico,
    hermoso, bello, lindo, elegante, cordial, educado, cariñoso, amigable, amistoso, satisfecho, contento,
    feliz, espacioso, amplio, luminoso, tranquilo, relajante, fiable, cuidado, lujoso, grato, positivo,
    satisfactorio, hospitalario, cortés, competente, generoso, apetitoso, coqueto, majo, chulo, esmerado
  0.45: >
    destacable, acertado, guapo, reconfortante, rápido, céntrico,
    moderno, nuevo, barato, económico, asequible, práctico, funcional, útil, fácil,
    silencioso, variado, abundante, completo, correcto, adecuado, razonable, fresco, seguro, puntual,
    cercano, accesible, equipado, reformado, renovado, original, interesante, divertido, romántico,
    cálido, tierno, jugoso, crujiente, casero, auténtico, resistente, robusto, sólido, potente, nítido,
    ligero, intuitivo, duradero, ordenado, soleado, gratuito, gratis, insonorizado, dispuesto, atractivo,
    apropiado, conveniente, decente, familiar, especial, superior, detallista, discreto, cerca
  0.25: >
    grande, enorme, ancho, suave, claro, aceptable, caliente, sencillo, típico, tradicional, natural,
    compacto, firme, personalizado, incluido, disponible, próximo, íntimo, animado
  -0.25: >
    pequeño, antiguo, frío, duro, pesado, oscuro, seco, básico, simple, justo, lejos, lejano, raro,
    salado, blando, apartado, aislado, limitado, húmedo, vacío, extraño, elevado, normalito, crudo
  -0.5: >
    desfasado, enano, olvidable, viejo, lento,
    caro, estrecho, escaso, pobre, diminuto, minúsculo, anticuado, gastado, desgastado,
    alejado, difícil, complicado, aburrido, soso, insípido, grasiento, regular, mediocre, mejorable, flojo,
    débil, frágil, triste, justito, repetitivo, masificado, saturado, agobiante, caluroso, obsoleto,
    confuso, incorrecto, excesivo, insuficiente, inexistente, nulo, recalentado, manchado, impersonal
  -0.7: >
    malo, mal, peor, sucio, ruidoso, incómodo, desagradable, antipático, maleducado, grosero, borde, feo,
    roto, estropeado, averiado, defectuoso, deficiente, descuidado, abandonado, deteriorado, cutre, molesto,
    decepcionante, decepcionado, descontento, insatisfecho, incompetente, ineficiente, inútil, inseguro,
    peligroso, abusivo, carísimo, engañoso, engañado, negativo, ridículo, quemado, rancio, oxidado,
    arrogante, prepotente, desatento, caótico, sobrevalorado, maloliente, inadecuado, imposible, falso
  -0.9: >
    horrible, terrible, pésimo, horroroso, espantoso, fatal, nefasto, asqueroso, repugnante, lamentable,
    deplorable, penoso, vergonzoso, desastroso, insoportable, inaceptable, inadmisible, intolerable,
    incomible, mugriento, malísimo, infame, indignante, patético, podrido, deprimente, impresentable
  0: >
    rojo, azul, verde, amarillo, negro, blanco, gris, marrón, redondo, español, italiano, francés,
    inglés, chino, mexicano, japonés, vegetariano, doble, individual
  relative: alto, bajo, largo, corto, grueso, fino, lleno, fuerte, picante, dulce, profundo, joven
  plain: normal, público, privado, internacional, turístico, exterior, interior, habitual, diferente
opinion_words:
  0.9: >
    encantar, encanta, enamorar, maravilla, joya, paraíso, gozada, delicia, lujo, de diez/10, un diez/10,
    de ensueño/cine/primera/maravilla/lujo, una pasada, sin palabras, chapó, excelencia, perfección
  0.7: >
    gustar, disfrutar, recomendar, recomiendo, aconsejo, repetir, repito, repetiría, volveré, volveremos,
    volvería, volveríamos, volver, placer, encanto, acierto, ganga, chollo, amabilidad, simpatía, comodidad,
    tranquilidad, confort, hospitalidad, profesionalidad, vale/merece/valió/mereció la pena, a gusto,
    como en casa, felicitar, felicidades, enhorabuena, nada que objetar, de calidad,
    no se puede pedir más, nunca/no olvidaré/olvidaremos, con clase
  0.45: >
    gracias, agradecer, ventaja, destacar, funcionar, ayudar, sonrisa, detalle, descansar, relajarse, relax,
    variedad, amplitud, limpieza, silencio, a un paso, a mano, al lado, en pleno centro, en el centro,
    en el corazón, a pocos metros/minutos/pasos, primera línea, vistas al mar, no falta/faltaba de nada,
    cercanía, ahorrar, sin cargo/coste, a escasos metros/minutos
  0.25: calidad, cumplir, servir, sirve, dormir, vistas, ayuda, descanso, solucionar
  -0.25: esperar, espera, cola, olor, huele, olía, calor, cobrar, pagar, tardar, obras, se oye/oía/oyen/escucha/escuchaba
  -0.5: >
    problema, queja, quejarse, pega, inconveniente, desventaja, defecto, fallo, fallar, error, ruido,
    molestar, molestia, faltar, falta, mancha, polvo, humedad, retraso, avería, gotera, lástima, una pena,
    echa/eché/echamos/echo de menos, echa/eché/echamos/echo en falta, nada del otro mundo, nada especial,
    no es/era/son/fue nada del otro mundo, no es/era/son/fue/tiene nada especial, desperfecto, agobio,
    necesita/necesitan una reforma, mejorar, reclamación, de pago, pelos, romper, rompió
  -0.7: >
    decepción, decepcionar, defraudar, arrepentirse, arrepiento, evitar, suciedad, moho, mugre, caos,
    engaño, apestar, dejadez, incomodidad, mucho/bastante que desear, que desear, brilla por su ausencia,
    pérdida de tiempo/dinero, mosquitos, hormigas, bichos, robar
  -0.9: >
    odiar, desastre, asco, vergüenza, estafa, timo, robo, fraude, horror, pesadilla, basura, porquería,
    mierda, cucaracha, chinches, pulgas, nunca más, tomadura de pelo,
    no volveré/volveremos/volvería/vuelvo nunca más
