# The geometry of the crisis-1933 scenario. docs/atlas.md explains each section.
west: -169
detail: 0.006

land:
  berlin:
    - Germany
    - Poland: [West Pomeranian, Warmian-Masurian]
    - Russia: [Kaliningrad]
  bavaria:
    - Germany: [Bayern, Baden-Württemberg, Thüringen]
  ruhr:
    - Germany: [Nordrhein-Westfalen, Rheinland-Pfalz, Saarland, Hessen, Niedersachsen, Bremen]
  silesia:
    - Germany: [Sachsen]
    - Poland: [Lower Silesian, Opole, Lubusz]
  rome: [Italy, San Marino]
  lombardy:
    - Italy: [Aoste, Verbano-Cusio-Ossola, Varese, Como, Sondrio, Bozen, Imperia, Cuneo, Turin,
              Rimini, Belluno, Udine, Gorizia, Trieste, Venezia, Padova, Rovigo, Ferrara, Ravenna,
              Forlì-Cesena, Massa-Carrara, La Spezia, Genova, Savona, Asti, Bergamo, Brescia,
              Cremona, Mantova, Milano, Lecco, Monza e Brianza, Lodi, Vercelli, Pavia, Novara,
              Alessandria, Trento, Vicenza, Verona, Treviso, Piacenza, Parma, Reggio Emilia,
              Modena, Bologna, Pordenone, Biella]
  sicily:
    - Italy: [Trapani, Messina, Palermo, Agrigento, Caltanissetta, Ragusa, Siracusa, Catania, Enna]
  libya: [Libya]
  paris:
    - France: [Nord, Pas-de-Calais, Somme, Aisne, Oise, Paris, Hauts-de-Seine, Seine-Saint-Denis,
               "Val-d'Oise", Yvelines, Essonne, Seien-et-Marne, Val-de-Marne, Eure-et-Loir, Loiret,
               Yonne, Loir-et-Cher, Cher, Indre, Nièvre, Aube, Marne]
  lorraine:
    - France: [Ardennes, Meuse, Meurthe-et-Moselle, Moselle, Bas-Rhin, Haute-Rhin, Vosges,
               Territoire de Belfort, Doubs, Jura, Haute-Marne, Haute-Saône, "Côte-d'Or"]
  normandy:
    - France: [Seine-Maritime, Eure, Calvados, Manche, Orne, Ille-et-Vilaine, "Côtes-d'Armor",
               Finistère, Morbihan, Loire-Atlantique, Mayenne, Sarthe, Maine-et-Loire, Vendée,
               Indre-et-Loire, Deux-Sèvres, Vienne, Charente-Maritime, Charente, Gironde, Landes,
               Pyrénées-Atlantiques, Dordogne, Lot-et-Garonne]
  provence: [France, Monaco]
  north-africa: [Morocco, Algeria, Tunisia, Spain: [Ceuta, Melilla]]
  syria: [Syria, Lebanon, Turkey: [Hatay]]
  london: [United Kingdom]
  ireland: [Ireland]
  portugal: [Portugal]
  spain: [Spain, Andorra]
  benelux: [Belgium, Netherlands, Luxembourg]
  switzerland: [Switzerland, Liechtenstein]
  austria: [Austria]
  denmark: [Denmark]
  norway: [Norway]
  sweden: [Sweden]
  finland: [Finland]
  baltic-states: [Estonia, Latvia, Lithuania]
  poland:
    - Poland
    - Belarus: [Brest, Grodno]
    - Ukraine: [Volyn, Rivne, "L'viv", "Ternopil'", "Ivano-Frankivs'k"]
  czechoslovakia: [Czechia, Slovakia, Ukraine: [Transcarpathia]]
  hungary: [Hungary]
  romania: [Romania, Moldova, Ukraine: [Chernivtsi]]
  yugoslavia: [Slovenia, Croatia, Bosnia and Herzegovina, Republic of Serbia, Montenegro, Kosovo,
               North Macedonia]
  bulgaria: [Bulgaria]
  albania: [Albania]
  greece: [Greece]
  turkey: [Turkey]

  moscow:
    - Russia: [Moskva, Moskovskaya, Tula, "Ryazan'", Vladimir, Ivanovo, "Yaroslavl'", Kostroma,
               Nizhegorod, Lipetsk, Tambov, Mordovia]
  archangelsk:
    - Russia: [Murmansk, Karelia, "Arkhangel'sk", Nenets, Komi, Vologda]
  leningrad:
    - Russia: [Leningrad, City of St. Petersburg, Novgorod, Pskov]
  smolensk:
    - Russia: [Smolensk, "Tver'", Kaluga, Bryansk, Orel, Kursk]
  byelorus: [Belarus]
  ukraine: [Ukraine, Russia: [Crimea, Sevastopol]]
  donbass:
    - Ukraine: [Kharkiv, "Luhans'k", "Donets'k", Zaporizhzhya]
    - Russia: [Rostov, Belgorod, Voronezh]
  caucasus:
    - Georgia
    - Armenia
    - Azerbaijan
    - Russia: [Krasnodar, Adygey, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush,
               Chechnya, Dagestan, "Stavropol'"]
  volga:
    - Russia: [Volgograd, "Astrakhan'", Kalmyk, Saratov, Penza, Samara, "Ul'yanovsk", Tatarstan,
               Chuvash, Mariy-El, Kirov, Udmurt]
  urals:
    - Kazakhstan
    - Baykonur Cosmodrome
    - Uzbekistan
    - Turkmenistan
    - Kyrgyzstan
    - Tajikistan
    - Russia: ["Perm'", Sverdlovsk, Bashkortostan, Chelyabinsk, Orenburg, Kurgan]
  siberia: [Russia]
  baykalsky:
    - Russia: [Irkutsk, Buryat, Chita, Sakha (Yakutia)]
  primorye:
    - Russia: [Amur, Yevrey, Khabarovsk, "Primor'ye", Sakhalin, Magadan, Kamchatka,
               Chukchi Autonomous Okrug]
  mongolia: [Mongolia]

  egypt: [Egypt, Sudan, South Sudan]
  palestine: [Israel, Palestine, Jordan]
  iraq: [Iraq, Kuwait]
  arabia: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar]
  persia: [Iran]
  afghanistan: [Afghanistan]
  ethiopia: [Ethiopia, Eritrea, Djibouti, Somalia, Somaliland]
  south-africa: [South Africa, Namibia, Botswana, Lesotho, eSwatini, Zimbabwe]
  india: [India, Pakistan, Bangladesh, Sri Lanka, Siachen Glacier]
  burma: [Myanmar]
  siam: [Thailand]
  indochina: [Vietnam, Laos, Cambodia]
  malaya: [Malaysia, Singapore]
  sumatra:
    - Indonesia: [Aceh, Sumatera Utara, Sumatera Barat, Sumatera Selatan, Riau, Jambi, Bengkulu,
                  Lampung]
  java:
    - Indonesia: [Banten, Jakarta Raya, Jawa Barat, Jawa Tengah, Jawa Timur, Yogyakarta, Bali]
  borneo:
    - Brunei
    - Malaysia: [Sabah, Sarawak]
    - Indonesia: [Kalimantan Barat, Kalimantan Tengah, Kalimantan Selatan, Kalimantan Timur]
  new-guinea:
    - Indonesia: [Papua, Papua Barat]
  papua: [Papua New Guinea]
  australia: [Australia]
  philippines: [Philippines]

  tokyo: [Japan, Taiwan]
  korea: [North Korea, South Korea]
  manchuria:
    - China: [Heilongjiang, Jilin, Liaoning]
  hebei:
    - China: [Hebei, Beijing, Tianjin, Shandong, Shanxi, Inner Mongol]
  jiangsu:
    - China: [Jiangsu, Shanghai, Zhejiang, Anhui]
  hubei:
    - China: [Hubei, Henan, Hunan, Jiangxi]
  guangdong: [Hong Kong S.A.R., China: [Guangdong, Guangxi, Fujian, Hainan]]
  sichuan:
    - China: [Sichuan, Chongqing, Guizhou]
  shaanxi:
    - China: [Shaanxi, Gansu, Ningxia]
  yunnan:
    - China: [Yunnan]
  xinjiang:
    - China: [Xinjiang]

  united-states: [United States of America]
  western-canada: [Canada]
  eastern-canada:
    - Canada: [Ontario, Québec, New Brunswick, Nova Scotia, Prince Edward Island,
               Newfoundland and Labrador]

  # Scenery.
  tibet: [Nepal, Bhutan, China: [Xizang, Qinghai]]
  africa: [Western Sahara, Mauritania, Mali, Senegal, Gambia, Guinea, Guinea-Bissau, Sierra Leone,
           Liberia, Ivory Coast, Burkina Faso, Ghana, Togo, Benin, Niger, Nigeria, Chad, Cameroon,
           Central African Republic, Gabon, Equatorial Guinea, Democratic Republic of the Congo,
           Republic of the Congo, Rwanda, Burundi, Angola, Kenya, Uganda, Zambia, Malawi,
           United Republic of Tanzania, Mozambique, Madagascar]
  latin-america: [Mexico, Panama, Costa Rica, Nicaragua, Honduras, El Salvador, Guatemala, Belize,
                  Cuba, Haiti, Dominican Republic, Colombia, Venezuela, Guyana, Suriname, Brazil,
                  Peru, Ecuador, Bolivia, Argentina, Chile, Paraguay, Uruguay,
                  France: [Guyane française]]
  alaska:
    - United States of America: [Alaska]
  hawaiian-islands:
    - United States of America: [Hawaii]
  iceland: [Iceland]
  islands:
    - Cyprus
    - Northern Cyprus
    - East Timor
    - Solomon Islands
    - Indonesia: [Sulawesi Barat, Sulawesi Selatan, Sulawesi Tengah, Sulawesi Tenggara,
                  Sulawesi Utara, Gorontalo, Nusa Tenggara Barat, Nusa Tenggara Timur]

transfers:
  # Poland's borders of 1921: Wilno and the east, the Corridor, and Germany's Pomerania.
  - {giver: [byelorus, baltic-states], taker: poland,
     outline: [[23.5, 53.9], [24.4, 54.2], [25, 54.9], [26.2, 55.2], [26.6, 55.68], [27.6, 55.8],
               [28.3, 55.6], [27.8, 54.7], [27.1, 54], [26.9, 53.3], [27.5, 52.5], [27.6, 51.4],
               [23.5, 51.4]]}
  - {giver: poland, taker: berlin,
     outline: [[15, 52.7], [16.2, 52.8], [17.2, 53.4], [17.5, 54.1], [17.9, 55], [15, 55]]}
  - {giver: poland, taker: berlin, outline: [[19, 53.5], [19.2, 54.6], [20, 54.6], [20, 53.5]]}
  - {giver: poland, taker: silesia, outline: [[18, 50], [18.9, 50.1], [18.7, 50.9], [18, 51]]}
  - {giver: berlin, taker: silesia,
     outline: [[12.6, 51.4], [13.2, 51.9], [14.8, 52.2], [15, 51.2]]}
  # Bessarabia and southern Dobruja.
  - {giver: ukraine, taker: romania, outline: [[28, 45], [31, 45], [30, 46.5], [28, 47]]}
  - {giver: bulgaria, taker: romania,
     outline: [[26.4, 44.3], [26.5, 43.9], [28.1, 43.35], [29, 43.3], [29, 44.3]]}
  # Finland's Karelia and Petsamo.
  - {giver: [leningrad, archangelsk], taker: finland,
     outline: [[27, 60], [29.9, 60.1], [31, 60.7], [32.2, 61.7], [32.4, 62.3], [31, 63.2], [27, 63]]}
  - {giver: archangelsk, taker: finland,
     outline: [[28, 68], [30.4, 68.6], [32.2, 70.1], [28, 70.1]]}
  # Istria.
  - {giver: yugoslavia, taker: lombardy,
     outline: [[13, 44.6], [14.3, 44.7], [14.4, 45.6], [13.8, 46.6], [13, 46.6]]}
  # Scotland has Ulster and the north of England.
  - {giver: london, taker: scotland,
     outline: [[-9, 53.9], [-3, 53.9], [-1.6, 54.2], [0, 54.7], [0, 61], [-9, 61]]}
  # Manchukuo, with Jehol.
  - {giver: hebei, taker: manchuria,
     outline: [[119.8, 40], [117, 40.7], [116.6, 42], [117.6, 43.8], [119, 45.8], [114, 48],
               [114, 54], [128, 54], [128, 40]]}
  - {giver: hebei, taker: shaanxi, outline: [[96, 36], [110.6, 36], [110.8, 40], [108, 44], [96, 44]]}
  - {giver: tokyo, taker: hokkaido, islands_only: true,
     outline: [[139, 41.3], [146.5, 41.3], [146.5, 46], [139, 46]]}
  # Borders that would be too short to see.
  - {giver: palestine, taker: arabia, outline: [[34, 29], [34, 30.2], [36.5, 30.2], [36.5, 29]]}
  - {giver: manchuria, taker: primorye,
     outline: [[129.3, 42.3], [130.2, 43.6], [131.5, 43.8], [131.5, 42.3]]}
  - {giver: xinjiang, taker: siberia, outline: [[85, 48.1], [89, 48.1], [89, 50], [85, 50]]}
  - {giver: urals, taker: afghanistan, outline: [[71, 36.5], [71, 38.2], [76, 38.2], [76, 36.5]]}
  # Karafuto. The north of Sakhalin is scenery, so that no army walks from Siberia to Japan.
  - {giver: primorye, taker: islands, islands_only: true,
     outline: [[141, 45.5], [145.5, 45.5], [145.5, 55], [141, 55]]}
  - {giver: islands, taker: hokkaido, outline: [[141, 45.5], [145.5, 45.5], [145.5, 50], [141, 50]]}
  - {giver: western-canada, taker: null, islands_only: true,
     outline: [[-130, 61], [-55, 61], [-55, 85], [-130, 85]]}
  - {giver: [norway, archangelsk, siberia, baykalsky, primorye], taker: null, islands_only: true,
     outline: [[-10, 70.4], [44, 71.4], [47, 68.5], [60, 69.4], [190, 69.4], [190, 85], [-10, 85]]}
  - {giver: greece, taker: null, islands_only: true,
     outline: [[24.7, 35.75], [30, 35.75], [30, 41], [24.7, 41]]}
  - {giver: alaska, taker: null, outline: [[170, 50], [192, 50], [192, 65], [170, 65]]}
  - {giver: [spain, portugal, latin-america], taker: null, islands_only: true,
     outline: [[-32, 27], [-12, 27], [-12, 41], [-32, 41]]}
  - {giver: primorye, taker: null, islands_only: true,
     outline: [[145, 43], [157, 43], [157, 51], [145, 51]]}
  - {giver: [provence, benelux], taker: null, outline: [[-70, -30], [70, -30], [70, 20], [-70, 20]]}

pins:
  Cape Prince of Wales: {place: [-168, 65.6], at: [35, 385]}
  Point Barrow: {place: [-156.5, 71.3], at: [80, 290]}
  Vancouver: {place: [-123, 49.3], at: [225, 750]}
  Los Angeles: {place: [-118.2, 34], at: [240, 1030]}
  Boothia: {place: [-94.5, 72], at: [405, 290]}
  Cape Chidley: {place: [-64.5, 60.4], at: [600, 540]}
  Cape Race: {place: [-53, 46.7], at: [700, 795]}
  New York: {place: [-74, 40.7], at: [570, 920]}
  Miami: {place: [-80.2, 25.8], at: [525, 1175]}
  Panama: {place: [-79.5, 9], at: [505, 1485]}
  Recife: {place: [-34.9, -8], at: [775, 1915]}
  Lima: {place: [-77, -12], at: [475, 1860]}
  Cape Horn: {place: [-67.3, -56], at: [540, 2545]}
  Reykjavik: {place: [-21.9, 64.1], at: [795, 265]}
  Valentia: {place: [-10.3, 51.9], at: [850, 745]}
  Edinburgh: {place: [-3.2, 56], at: [1060, 525]}
  London: {place: [0, 51.5], at: [1150, 760]}
  Brest: {place: [-4.5, 48.4], at: [1010, 940]}
  Corunna: {place: [-8.4, 43.4], at: [895, 1205]}
  Lisbon: {place: [-9.1, 38.7], at: [875, 1400]}
  Gibraltar: {place: [-5.4, 36.1], at: [985, 1500]}
  Marseille: {place: [5.4, 43.3], at: [1360, 1215]}
  Berlin: {place: [13.4, 52.5], at: [1675, 700]}
  Rome: {place: [12.5, 41.9], at: [1640, 1285]}
  Tunis: {place: [10.2, 36.8], at: [1545, 1500]}
  Athens: {place: [23.7, 38], at: [2100, 1450]}
  Istanbul: {place: [29, 41], at: [2255, 1320]}
  Warsaw: {place: [21, 52.2], at: [1975, 720]}
  Leningrad: {place: [30.3, 60], at: [2240, 345]}
  Moscow: {place: [37.6, 55.7], at: [2460, 515]}
  Stockholm: {place: [18.1, 59.3], at: [1850, 365]}
  Bergen: {place: [5.3, 60.4], at: [1390, 335]}
  North Cape: {place: [25.8, 71.2], at: [2060, 70]}
  Vorkuta: {place: [64, 67.5], at: [2825, 210]}
  Baku: {place: [49.9, 40.4], at: [2700, 1260]}
  Suez: {place: [32.5, 30], at: [2345, 1710]}
  Benghazi: {place: [20, 32], at: [1935, 1665]}
  Dakar: {place: [-17.4, 14.7], at: [910, 1935]}
  Lagos: {place: [3.4, 6.5], at: [1415, 2080]}
  Cape Town: {place: [18.4, -34], at: [1830, 2545]}
  Cape Guardafui: {place: [51.3, 11.8], at: [2645, 2025]}
  Mombasa: {place: [39.7, -4], at: [2375, 2220]}
  Karachi: {place: [67, 24.9], at: [2880, 1640]}
  Cape Comorin: {place: [77.5, 8], at: [3010, 1955]}
  Calcutta: {place: [88.4, 22.6], at: [3160, 1615]}
  Singapore: {place: [103.8, 1.3], at: [3345, 2045]}
  Batavia: {place: [106.8, -6.2], at: [3385, 2225]}
  Canton: {place: [113.3, 23.1], at: [3520, 1570]}
  Shanghai: {place: [121.5, 31.2], at: [3675, 1360]}
  Peking: {place: [116.4, 39.9], at: [3550, 1120]}
  Pusan: {place: [129, 35.1], at: [3830, 1245]}
  Vladivostok: {place: [131.9, 43.1], at: [3845, 985]}
  Tokyo: {place: [139.7, 35.7], at: [4070, 1235]}
  Sapporo: {place: [141.4, 43], at: [4085, 975]}
  Novosibirsk: {place: [83, 55], at: [3070, 605]}
  Cape Chelyuskin: {place: [104, 77.7], at: [3250, 55]}
  Cape Lopatka: {place: [156.7, 51], at: [4280, 720]}
  Cape Dezhnev: {place: [190.3, 66], at: [4625, 330]}
  Darwin: {place: [130.8, -12.5], at: [3840, 2315]}
  Port Moresby: {place: [147.2, -9.4], at: [4135, 2225]}
  Perth: {place: [115.9, -32], at: [3590, 2545]}
  Sydney: {place: [151.2, -33.9], at: [4135, 2545]}

zooms:
  philippines: {at: [3730, 1785], scale: 18, swell: 4}
  java: {at: [3485, 2245], scale: 19, swell: 7}
  hawaiian-islands: {within: [[-161, 18], [-154, 23]], at: [4640, 1440], scale: 22, swell: 1.5}

sketches:
  atolls:
    - [[1705, 1545], [1717, 1543], [1725, 1555], [1713, 1559]]
    - [[4093, 1550], [4105, 1546], [4107, 1564], [4095, 1568]]
    - [[4086, 1601], [4100, 1593], [4100, 1613], [4088, 1619]]
    - [[4068, 1660], [4084, 1646], [4090, 1656], [4078, 1676], [4068, 1674]]
    - [[3945, 1948], [3957, 1932], [3965, 1938], [3955, 1958]]
    - [[4144, 1939], [4160, 1931], [4172, 1941], [4158, 1953]]
    - [[4255, 1955], [4269, 1947], [4279, 1959], [4265, 1969]]
    - [[4445, 1760], [4461, 1758], [4475, 1774], [4457, 1774]]
    - [[4505, 1815], [4521, 1809], [4531, 1823], [4513, 1829]]
    - [[4475, 1865], [4487, 1861], [4493, 1881], [4479, 1879]]
    - [[4505, 670], [4525, 672], [4533, 684], [4511, 684]]
    - [[4575, 690], [4605, 688], [4609, 698], [4581, 704]]
    - [[4650, 675], [4682, 659], [4690, 669], [4660, 687]]

straits:
  Gibraltar: {width: 14, course: [[-7, 35.9], [-5.6, 35.93], [-4, 36]]}
  Dover: {width: 16, course: [[0.6, 50.4], [1.5, 51], [2.2, 51.5]]}
  North Channel: {width: 10, course: [[-6.6, 55.5], [-5.7, 55.1], [-5.1, 54.4]]}
  The Sound: {width: 9, course: [[12, 56.6], [12.7, 55.9], [12.8, 55.1]]}
  Messina: {width: 9, course: [[15.7, 38.7], [15.6, 38.2], [15.4, 37.6]]}
  Kerch: {width: 6, course: [[36.6, 45.8], [36.5, 44.8]]}
  Bab el Mandeb: {width: 12, course: [[42.4, 14], [43.3, 12.6], [44.2, 12]]}
  Hormuz: {width: 9, course: [[55, 26], [56.4, 26.6], [57.1, 25.6]]}
  Malacca: {width: 14, course: [[100, 3.6], [102, 2], [103.6, 0.9], [105, 0.6]]}
  Sunda: {width: 10, course: [[104.6, -6.8], [105.8, -5.95], [106.6, -5.2]]}
  Tsugaru: {width: 10, course: [[139.3, 41], [140.5, 41.4], [141.2, 41.65], [142.2, 41.6]]}

  Tatar: {width: 8, course: [[141.2, 51], [141.5, 52.2], [141.4, 53.6]]}

sea_borders:
  # The northern seas.
  - line: [[855, 0], [855, 215], [1070, 430], [1070, 445]]
  - line: [[855, 215], [855, 300], [585, 570]]
  - line: [[1060, 480], [1220, 480], [1340, 360], [1445, 360]]
  - line: [[2058, 0], [2058, 86]]
  - {shore: [archangelsk, siberia], line: [[2812, 104], [2812, 0]]}
  - line: [[1497, 540], [1539, 557], [1604, 550], [1682, 526]]
  - line: [[1105, 778], [1105, 919]]
  # The Atlantic.
  - line: [[939, 718], [1068, 718]]
  - line: [[882, 740], [715, 907], [715, 1220]]
  - line: [[905, 1220], [715, 1220], [620, 1220]]
  - line: [[512, 1112], [620, 1220], [620, 1680]]
  - line: [[735, 1920], [990, 1920]]
  - line: [[520, 2480], [520, 2700]]
  # The Mediterranean.
  - line: [[990, 1470], [990, 1550]]
  - line: [[1670, 1272], [1670, 1458], [1533, 1520]]
  - line: [[2030, 1467], [2030, 1662]]
  # The Indian Ocean.
  - line: [[1930, 2526], [1930, 2700]]
  - line: [[2455, 2041], [2525, 1990]]
  - {shore: [ethiopia, africa], line: [[2460, 2240], [2800, 2240], [3005, 2240]]}
  - line: [[2800, 2240], [2800, 2700]]
  - line: [[3005, 1889], [3005, 2240], [3125, 2360], [3325, 2360], [3435, 2470], [3610, 2470]]
  - line: [[3360, 2175], [3325, 2210], [3325, 2360]]
  # The East Indies.
  - line: [[3333, 2023], [3301, 2062]]
  - line: [[3334, 2124], [3472, 2124]]
  - line: [[3569, 2092], [3648, 2092]]
  - line: [[3648, 2131], [3829, 2312], [3829, 2381]]
  - line: [[3648, 2131], [3897, 2131]]
  - line: [[3790, 1890], [3790, 1992], [3697, 2085]]
  - line: [[3780, 1860], [3905, 1860], [3950, 1815], [4345, 1815]]
  # The Pacific.
  - line: [[3565, 1525], [3665, 1625], [3825, 1625], [3990, 1460], [3990, 1246]]
  - line: [[3715, 1625], [3715, 1700]]
  - line: [[3815, 1245], [3873, 1311]]
  - line: [[4066, 997], [4085, 1063]]
  - line: [[4085, 942], [4066, 853]]
  - line: [[3982, 687], [4026, 687]]
  - line: [[4110, 975], [4300, 1165], [4345, 1165], [4345, 1920], [4505, 2080], [4505, 2480],
           [4135, 2480]]
  - line: [[4086, 2190], [4505, 2190]]
  - line: [[4345, 1165], [4540, 1165], [4800, 905]]
  - line: [[4465, 1165], [4465, 1565], [4670, 1770], [4800, 1770]]
  - line: [[4670, 1770], [4670, 2080], [4505, 2080]]
  - line: [[4575, 345], [4800, 345]]
  - line: [[0, 905], [220, 685], [240, 685]]
  - line: [[0, 1770], [185, 1770], [410, 1545], [410, 1305]]

seas:
  barents-sea: [[2510, 43]]
  norwegian-sea: [[1278, 175]]
  north-sea: [[1276, 532]]
  baltic-sea: [[1918, 485]]
  north-atlantic: [[722, 596]]
  bay-of-biscay: [[940, 1076]]
  mid-atlantic: [[720, 1504]]
  south-atlantic: [[1183, 2343]]
  west-mediterranean: [[1365, 1401]]
  central-mediterranean: [[1856, 1554]]
  east-mediterranean: [[2234, 1599]]
  black-sea: [[2389, 1160]]
  red-sea: [[2448, 1881]]
  arabian-sea: [[2850, 1956]]
  west-indian-ocean: [[2664, 2448]]
  bay-of-bengal: [[3127, 1937]]
  java-sea: [[3511, 2370]]
  south-china-sea: [[3535, 1813]]
  east-china-sea: [[3792, 1438]]
  sea-of-japan: [[3943, 1096]]
  north-pacific: [[4455, 885]]
  marianas: [[4190, 1495]]
  carolines: [[4105, 2026]]
  marshalls: [[4425, 1660]]
  coral-sea: [[4325, 2345]]
  hawaii: [[4680, 1275]]
  east-pacific: [[110, 1330]]
  # Scenery.
  arctic-ocean: [[363, 116], [4007, 56]]
  caribbean-sea: [[554, 1412]]
  caspian-sea: [[2718, 1320]]
  southern-ocean: [[3145, 2579], [185, 2325]]
