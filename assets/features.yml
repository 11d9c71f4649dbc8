# Each feature, and the words that name it.
room: [room, bedroom, suite, ceiling, furniture, decor, carpet, curtain]
bed: [bed, mattress, pillow, duvet, sheet, linen]
bathroom: [bathroom, shower, bath, towel, water, pressure]
staff: [staff, service, reception, receptionist, manager, waiter, waitress, barman, porter,
  welcome, check-in, wait, queue]
price: [price, rate, value, bill, charge, deal]
breakfast: [breakfast, buffet, egg, toast, bacon, porridge, pastry, pancake, waffle]
food: [food, dinner, lunch, menu, soup, pizza, crust, sandwich, fish]
drinks: [drink, beer, cider, wine, champagne, cocktail, gin, lemonade, coffee]
location: [location, setting, view, spot, beach, grounds, garden, countryside]
noise: [noise, wall, music, soundproofing, street, traffic]
general: [hotel, inn, house, place, stay]
