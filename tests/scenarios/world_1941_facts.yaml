# The board and its set-up, kept apart from the scenario so that each checks the other.

# Name: [value, owner, [land neighbours], [seas]]
territories:
  Caucasus: [3, ussr, [Karelia, Persia, Russia, Turkey, Ukraine], [Black Sea, Caspian Sea]]
  Evenki: [2, ussr, [Novosibirsk, Russia, Yakut], []]
  Karelia: [3, ussr, [Caucasus, Eastern Europe, Finland-Norway, Russia, Ukraine], [Baltic Sea, Barents Sea]]
  Kazakhstan: [2, ussr, [Afghanistan, Novosibirsk, Persia, Russia, Sinkiang], [Caspian Sea]]
  Novosibirsk: [2, ussr, [Evenki, Kazakhstan, Mongolia, Russia, Sinkiang, Yakut], []]
  Russia: [8, ussr, [Caucasus, Evenki, Karelia, Kazakhstan, Novosibirsk], [Caspian Sea]]
  Soviet Far East: [2, ussr, [Manchuria, Yakut], [Sea of Okhotsk]]
  Yakut: [2, ussr, [Evenki, Manchuria, Mongolia, Novosibirsk, Soviet Far East], []]
  Algeria: [1, germany, [Equatorial Africa, Libya, West Africa], [Bay of Biscay, West Mediterranean]]
  Eastern Europe: [3, germany, [Germany, Karelia, Southern Europe, Ukraine], [Baltic Sea, Black Sea]]
  Finland-Norway: [2, germany, [Karelia, Sweden], [Baltic Sea, North Sea]]
  Germany: [10, germany, [Eastern Europe, Southern Europe, Switzerland, Western Europe], [Baltic Sea]]
  Libya: [1, germany, [Algeria, Egypt, Equatorial Africa], [Central Mediterranean]]
  Southern Europe: [6, germany, [Eastern Europe, Germany, Switzerland, Western Europe], [Central Mediterranean]]
  Ukraine: [3, ussr, [Caucasus, Eastern Europe, Karelia], [Black Sea]]
  Western Europe: [6, germany, [Germany, Southern Europe, Spain, Switzerland], [Baltic Sea, Bay of Biscay, North Sea, West Mediterranean]]
  Australia: [2, uk, [], [Australian Bight, Coral Sea, West Australia Coast]]
  Congo: [1, uk, [Angola, Egypt, Equatorial Africa, Kenya-Rhodesia], [Gulf of Guinea]]
  East Africa: [1, uk, [Egypt, Kenya-Rhodesia], [Red Sea]]
  Eastern Canada: [3, uk, [Eastern US, Western Canada], [Labrador Sea]]
  Egypt: [2, uk, [Congo, East Africa, Equatorial Africa, Kenya-Rhodesia, Libya, Syria-Iraq], [East Mediterranean, Red Sea]]
  Equatorial Africa: [1, uk, [Algeria, Congo, Egypt, Libya, West Africa], [Gulf of Guinea]]
  Gibraltar: [0, uk, [Spain], [West Mediterranean]]
  India: [3, uk, [Afghanistan, Indochina, Persia, Sinkiang], [Bay of Bengal]]
  Kenya-Rhodesia: [1, uk, [Angola, Congo, East Africa, Egypt, Mozambique, South Africa], [Mozambique Channel]]
  Madagascar: [1, uk, [], [Cape Waters, Madagascar Basin, Mozambique Channel, West Indian Ocean]]
  New Zealand: [1, uk, [], [Tasman Sea]]
  Persia: [1, uk, [Afghanistan, Caucasus, India, Kazakhstan, Saudi Arabia, Syria-Iraq, Turkey], [Caspian Sea, Red Sea]]
  South Africa: [2, uk, [Angola, Kenya-Rhodesia, Mozambique], [Angola Coast, Cape Waters, Mozambique Channel]]
  Syria-Iraq: [1, uk, [Egypt, Persia, Saudi Arabia, Turkey], [East Mediterranean, Red Sea]]
  United Kingdom: [8, uk, [], [North Sea]]
  West Africa: [1, uk, [Algeria, Equatorial Africa, Rio de Oro], [West Africa Coast]]
  Western Canada: [1, uk, [Alaska, Eastern Canada, Western US], [Gulf of Alaska, Labrador Sea, US West Coast]]
  Borneo: [1, uk, [], [Celebes Sea]]
  Caroline Islands: [0, japan, [], [Caroline Sea]]
  East Indies: [2, uk, [], [Java Sea]]
  Indochina: [3, null, [China, India, Kwangtung, Sinkiang], [South China Sea]]
  Japan: [8, japan, [], [Sea of Japan]]
  Kwangtung: [3, japan, [China, Indochina, Manchuria], [East China Sea]]
  Manchuria: [3, japan, [China, Kwangtung, Mongolia, Soviet Far East, Yakut], [Sea of Japan]]
  New Guinea: [1, uk, [], [Bismarck Sea]]
  Okinawa: [1, japan, [], [Okinawa Waters]]
  Philippines: [3, usa, [], [Philippine Sea]]
  Solomon Islands: [0, japan, [], [Solomon Sea]]
  Wake Island: [0, usa, [], [Wake Waters]]
  Alaska: [2, usa, [Western Canada], [Bering Sea, Gulf of Alaska]]
  Brazil: [3, usa, [Argentina-Chile, Colombia, Peru], [North Brazil Coast, South Brazil Coast]]
  China: [2, usa, [Indochina, Kwangtung, Manchuria, Mongolia, Sinkiang], []]
  Cuba: [1, usa, [], [Caribbean Sea]]
  Eastern US: [12, usa, [Eastern Canada, Western US], [US East Coast]]
  Hawaii: [1, usa, [], [Hawaii Waters]]
  Mexico: [2, usa, [Panama, Western US], [Gulf of Mexico, Mexican Pacific]]
  Midway: [0, usa, [], [Midway Waters]]
  Panama: [1, usa, [Colombia, Mexico], [Caribbean Sea, Gulf of Panama]]
  Sinkiang: [2, usa, [Afghanistan, China, India, Indochina, Kazakhstan, Mongolia, Novosibirsk], []]
  Western US: [10, usa, [Eastern US, Mexico, Western Canada], [Gulf of Mexico, US West Coast]]
  Afghanistan: [0, null, [India, Kazakhstan, Persia, Sinkiang], []]
  Angola: [0, null, [Congo, Kenya-Rhodesia, South Africa], [Angola Coast]]
  Argentina-Chile: [0, null, [Brazil, Peru], [Argentine Sea, Drake Passage, Peru Coast]]
  Colombia: [0, null, [Brazil, Panama, Peru], [Caribbean Sea, Gulf of Panama]]
  Ireland: [0, null, [], [North Sea]]
  Mongolia: [0, null, [China, Manchuria, Novosibirsk, Sinkiang, Yakut], []]
  Mozambique: [0, null, [Kenya-Rhodesia, South Africa], [Mozambique Channel]]
  Peru: [0, null, [Argentina-Chile, Brazil, Colombia], [Peru Coast]]
  Rio de Oro: [0, null, [West Africa], [West Africa Coast]]
  Saudi Arabia: [0, null, [Persia, Syria-Iraq], [Red Sea]]
  Spain: [0, null, [Gibraltar, Western Europe], [Bay of Biscay, West Mediterranean]]
  Sweden: [0, null, [Finland-Norway], [Baltic Sea]]
  Switzerland: [0, null, [Germany, Southern Europe, Western Europe], []]
  Turkey: [0, null, [Caucasus, Persia, Syria-Iraq], [Black Sea, East Mediterranean]]

# Name: [neighbouring seas]
seas:
  Angola Coast: [Cape Waters, Gulf of Guinea, South Atlantic, Southern Ocean]
  Argentine Sea: [Drake Passage, South Atlantic, South Brazil Coast]
  Australian Bight: [Coral Sea, East Indian Ocean, South Indian Ocean, Tasman Sea, West Australia Coast]
  Baltic Sea: [North Sea]
  Barents Sea: [North Sea]
  Bay of Bengal: [East Indian Ocean, Java Sea, Red Sea, South China Sea, West Indian Ocean]
  Bay of Biscay: [Labrador Sea, North Atlantic, North Sea, West Africa Coast, West Mediterranean]
  Bering Sea: [Gulf of Alaska, Midway Waters, North Pacific, Sea of Okhotsk]
  Bismarck Sea: [Caroline Sea, Celebes Sea, Coral Sea, Solomon Sea]
  Black Sea: [Central Mediterranean, East Mediterranean]
  Cape Waters: [Angola Coast, Madagascar Basin, Mozambique Channel]
  Caribbean Sea: [Gulf of Mexico, Gulf of Panama, North Atlantic, North Brazil Coast, US East Coast]
  Caroline Sea: [Bismarck Sea, Celebes Sea, Okinawa Waters, Philippine Sea, Solomon Sea, Wake Waters]
  Caspian Sea: []
  Celebes Sea: [Bismarck Sea, Caroline Sea, Coral Sea, Java Sea, Philippine Sea, South China Sea]
  Central Mediterranean: [Black Sea, East Mediterranean, West Mediterranean]
  Coral Sea: [Australian Bight, Bismarck Sea, Celebes Sea, Java Sea, Solomon Sea, Tasman Sea, West Australia Coast]
  Drake Passage: [Argentine Sea, Peru Coast, South Atlantic, Southern Ocean, Tasman Sea]
  East China Sea: [Philippine Sea, Sea of Japan, South China Sea]
  East Indian Ocean: [Australian Bight, Bay of Bengal, Java Sea, South Indian Ocean, West Australia Coast, West Indian Ocean]
  East Mediterranean: [Black Sea, Central Mediterranean, Red Sea]
  East Pacific: [Mexican Pacific, Peru Coast, South Pacific, Tasman Sea]
  Gulf of Alaska: [Bering Sea, Midway Waters, US West Coast]
  Gulf of Guinea: [Angola Coast, South Atlantic, South Brazil Coast, West Africa Coast]
  Gulf of Mexico: [Caribbean Sea, US East Coast]
  Gulf of Panama: [Caribbean Sea, Mexican Pacific, Peru Coast]
  Hawaii Waters: [Mexican Pacific, Midway Waters, North Pacific, Solomon Sea, South Pacific, US West Coast, Wake Waters]
  Java Sea: [Bay of Bengal, Celebes Sea, Coral Sea, East Indian Ocean, South China Sea, West Australia Coast]
  Labrador Sea: [Bay of Biscay, North Atlantic, North Sea, US East Coast]
  Madagascar Basin: [Cape Waters, South Indian Ocean, West Indian Ocean]
  Mexican Pacific: [East Pacific, Gulf of Panama, Hawaii Waters, South Pacific, US West Coast]
  Midway Waters: [Bering Sea, Gulf of Alaska, Hawaii Waters, North Pacific, US West Coast]
  Mozambique Channel: [Cape Waters, Red Sea, West Indian Ocean]
  North Atlantic: [Bay of Biscay, Caribbean Sea, Labrador Sea, North Brazil Coast, US East Coast, West Africa Coast]
  North Brazil Coast: [Caribbean Sea, North Atlantic, South Brazil Coast, West Africa Coast]
  North Pacific: [Bering Sea, Hawaii Waters, Midway Waters, Sea of Japan, Sea of Okhotsk, Wake Waters]
  North Sea: [Baltic Sea, Barents Sea, Bay of Biscay, Labrador Sea]
  Okinawa Waters: [Caroline Sea, Philippine Sea, Sea of Japan, Wake Waters]
  Peru Coast: [Drake Passage, East Pacific, Gulf of Panama, Tasman Sea]
  Philippine Sea: [Caroline Sea, Celebes Sea, East China Sea, Okinawa Waters, Sea of Japan, South China Sea]
  Red Sea: [Bay of Bengal, East Mediterranean, Mozambique Channel, West Indian Ocean]
  Sea of Japan: [East China Sea, North Pacific, Okinawa Waters, Philippine Sea, Sea of Okhotsk, Wake Waters]
  Sea of Okhotsk: [Bering Sea, North Pacific, Sea of Japan]
  Solomon Sea: [Bismarck Sea, Caroline Sea, Coral Sea, Hawaii Waters, South Pacific, Tasman Sea, Wake Waters]
  South Atlantic: [Angola Coast, Argentine Sea, Drake Passage, Gulf of Guinea, South Brazil Coast, Southern Ocean]
  South Brazil Coast: [Argentine Sea, Gulf of Guinea, North Brazil Coast, South Atlantic, West Africa Coast]
  South China Sea: [Bay of Bengal, Celebes Sea, East China Sea, Java Sea, Philippine Sea]
  South Indian Ocean: [Australian Bight, East Indian Ocean, Madagascar Basin, West Indian Ocean]
  South Pacific: [East Pacific, Hawaii Waters, Mexican Pacific, Solomon Sea, Tasman Sea]
  Southern Ocean: [Angola Coast, Drake Passage, South Atlantic]
  Tasman Sea: [Australian Bight, Coral Sea, Drake Passage, East Pacific, Peru Coast, Solomon Sea, South Pacific]
  US East Coast: [Caribbean Sea, Gulf of Mexico, Labrador Sea, North Atlantic]
  US West Coast: [Gulf of Alaska, Hawaii Waters, Mexican Pacific, Midway Waters]
  Wake Waters: [Caroline Sea, Hawaii Waters, North Pacific, Okinawa Waters, Sea of Japan, Solomon Sea]
  West Africa Coast: [Bay of Biscay, Gulf of Guinea, North Atlantic, North Brazil Coast, South Brazil Coast]
  West Australia Coast: [Australian Bight, Coral Sea, East Indian Ocean, Java Sea]
  West Indian Ocean: [Bay of Bengal, East Indian Ocean, Madagascar Basin, Mozambique Channel, Red Sea, South Indian Ocean]
  West Mediterranean: [Bay of Biscay, Central Mediterranean]

# Power: area: pieces, with factories and cargo
pieces:
  ussr:
    Russia: {infantry: 3, paratroop: 1, tank: 2, fighter: 1, aa-gun: 1, factory: 1}
    Karelia: {infantry: 3, tank: 1, fighter: 1, aa-gun: 1, factory: 1}
    Barents Sea: {transport: 1, submarine: 1}
    Caucasus: {tank: 2}
    Ukraine: {infantry: 5}
    Evenki: {infantry: 2}
    Yakut: {infantry: 3}
    Soviet Far East: {infantry: 2, tank: 1}
  germany:
    Germany: {infantry: 3, paratroop: 1, tank: 2, fighter: 1, bomber: 1, aa-gun: 1, factory: 1}
    Baltic Sea: {battleship: 1, transport: 1, submarine: 1}
    Eastern Europe: {infantry: 6, tank: 3, fighter: 2}
    Southern Europe: {infantry: 2, tank: 1, aa-gun: 1}
    Central Mediterranean: {battleship: 1, transport: 1}
    Western Europe: {infantry: 2, tank: 2, fighter: 1, aa-gun: 1}
    Bay of Biscay: {submarine: 1}
    Finland-Norway: {infantry: 3, tank: 1, fighter: 1}
    Algeria: {infantry: 1}
    Libya: {infantry: 1, tank: 1}
  uk:
    United Kingdom: {infantry: 2, fighter: 2, bomber: 1, aa-gun: 1, factory: 1}
    North Sea: {battleship: 1, transport: 1}
    Eastern Canada: {tank: 1}
    Labrador Sea: {transport: 1}
    Western Canada: {infantry: 1}
    Australia: {infantry: 2}
    India: {infantry: 2, fighter: 1}
    Bay of Bengal: {transport: 1}
    Syria-Iraq: {infantry: 1}
    East Mediterranean: {submarine: 1}
    West Mediterranean: {battleship: 1}
    South Africa: {infantry: 1}
    Egypt: {infantry: 1, tank: 1}
    East Indies: {infantry: 1}
  japan:
    Japan: {infantry: 5, tank: 1, fighter: 1, bomber: 1, aa-gun: 1, factory: 1}
    Sea of Japan: {battleship: 2, carrier: 2, fighter: 2, submarine: 1}
    Celebes Sea: {battleship: 1, transport: 2, infantry: 2, submarine: 1}
    Manchuria: {infantry: 2, tank: 1, aa-gun: 1}
    Kwangtung: {infantry: 5, tank: 1, fighter: 1}
    Okinawa: {infantry: 1}
    Solomon Islands: {infantry: 1}
    Caroline Islands: {infantry: 1}
  usa:
    Eastern US: {infantry: 2, tank: 1, fighter: 1, bomber: 1, aa-gun: 1, factory: 1}
    US East Coast: {transport: 1}
    Western US: {infantry: 2, fighter: 1, aa-gun: 1, factory: 1}
    US West Coast: {battleship: 1, transport: 1}
    Alaska: {infantry: 1}
    Hawaii: {infantry: 1, fighter: 1, aa-gun: 1}
    Hawaii Waters: {battleship: 1, submarine: 1}
    Midway: {infantry: 1}
    China: {infantry: 2, fighter: 1}
    Sinkiang: {infantry: 2}
    Philippines: {infantry: 1, fighter: 1, aa-gun: 1}
