# The geometry of the crisis-1933 scenario. docs/atlas.md explains each section.
west: -169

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
  islands:
    - Iceland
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
  Cape Prince of Wales: {place: [-168, 65.6], at: [40, 350]}
  Point Barrow: {place: [-156.5, 71.3], at: [90, 260]}
  Vancouver: {place: [-123, 49.3], at: [250, 680]}
  Los Angeles: {place: [-118.2, 34], at: [265, 930]}
  Boothia: {place: [-94.5, 72], at: [450, 260]}
  Cape Chidley: {place: [-64.5, 60.4], at: [670, 490]}
  Cape Race: {place: [-53, 46.7], at: [780, 720]}
  New York: {place: [-74, 40.7], at: [635, 830]}
  Miami: {place: [-80.2, 25.8], at: [585, 1060]}
  Panama: {place: [-79.5, 9], at: [560, 1340]}
  Recife: {place: [-34.9, -8], at: [860, 1700]}
  Lima: {place: [-77, -12], at: [520, 1680]}
  Cape Horn: {place: [-67.3, -56], at: [570, 2300]}
  Reykjavik: {place: [-21.9, 64.1], at: [900, 260]}
  Valentia: {place: [-10.3, 51.9], at: [970, 685]}
  Edinburgh: {place: [-3.2, 56], at: [1150, 520]}
  London: {place: [0, 51.5], at: [1230, 698]}
  Brest: {place: [-4.5, 48.4], at: [1110, 825]}
  Corunna: {place: [-8.4, 43.4], at: [1010, 1010]}
  Lisbon: {place: [-9.1, 38.7], at: [990, 1185]}
  Gibraltar: {place: [-5.4, 36.1], at: [1085, 1275]}
  Marseille: {place: [5.4, 43.3], at: [1380, 1020]}
  Berlin: {place: [13.4, 52.5], at: [1605, 658]}
  Rome: {place: [12.5, 41.9], at: [1580, 1075]}
  Tunis: {place: [10.2, 36.8], at: [1510, 1275]}
  Athens: {place: [23.7, 38], at: [1910, 1225]}
  Istanbul: {place: [29, 41], at: [2050, 1105]}
  Warsaw: {place: [21, 52.2], at: [1818, 670]}
  Leningrad: {place: [30.3, 60], at: [2040, 355]}
  Moscow: {place: [37.6, 55.7], at: [2240, 510]}
  Stockholm: {place: [18.1, 59.3], at: [1730, 375]}
  Bergen: {place: [5.3, 60.4], at: [1400, 345]}
  North Cape: {place: [25.8, 71.2], at: [1880, 70]}
  Vorkuta: {place: [64, 67.5], at: [2640, 200]}
  Baku: {place: [49.9, 40.4], at: [2510, 1085]}
  Suez: {place: [32.5, 30], at: [2135, 1470]}
  Benghazi: {place: [20, 32], at: [1790, 1425]}
  Dakar: {place: [-17.4, 14.7], at: [1010, 1690]}
  Lagos: {place: [3.4, 6.5], at: [1420, 1830]}
  Cape Town: {place: [18.4, -34], at: [1760, 2290]}
  Cape Guardafui: {place: [51.3, 11.8], at: [2490, 1800]}
  Mombasa: {place: [39.7, -4], at: [2220, 1970]}
  Karachi: {place: [67, 24.9], at: [2760, 1460]}
  Cape Comorin: {place: [77.5, 8], at: [2900, 1760]}
  Calcutta: {place: [88.4, 22.6], at: [3050, 1460]}
  Singapore: {place: [103.8, 1.3], at: [3320, 1850]}
  Batavia: {place: [106.8, -6.2], at: [3370, 2010]}
  Canton: {place: [113.3, 23.1], at: [3500, 1420]}
  Shanghai: {place: [121.5, 31.2], at: [3660, 1230]}
  Peking: {place: [116.4, 39.9], at: [3530, 1010]}
  Pusan: {place: [129, 35.1], at: [3815, 1125]}
  Vladivostok: {place: [131.9, 43.1], at: [3830, 890]}
  Tokyo: {place: [139.7, 35.7], at: [4060, 1115]}
  Sapporo: {place: [141.4, 43], at: [4075, 880]}
  Novosibirsk: {place: [83, 55], at: [2950, 550]}
  Cape Chelyuskin: {place: [104, 77.7], at: [3200, 50]}
  Cape Lopatka: {place: [156.7, 51], at: [4270, 650]}
  Cape Dezhnev: {place: [190.3, 66], at: [4620, 300]}
  Darwin: {place: [130.8, -12.5], at: [3830, 2090]}
  Port Moresby: {place: [147.2, -9.4], at: [4130, 2010]}
  Perth: {place: [115.9, -32], at: [3580, 2300]}
  Sydney: {place: [151.2, -33.9], at: [4130, 2300]}

zooms:
  philippines: {at: [3715, 1615], scale: 18, swell: 4}
  java: {at: [3470, 2030], scale: 19, swell: 7}
  hawaiian-islands: {within: [[-161, 18], [-154, 23]], at: [4640, 1300], scale: 22, swell: 1.5}

sketches:
  atolls:
    - [[1622, 1312], [1634, 1310], [1642, 1322], [1630, 1326]]
    - [[4086, 1400], [4098, 1396], [4100, 1414], [4088, 1418]]
    - [[4080, 1446], [4094, 1438], [4094, 1458], [4082, 1464]]
    - [[4062, 1500], [4078, 1486], [4084, 1496], [4072, 1516], [4062, 1514]]
    - [[3940, 1760], [3952, 1744], [3960, 1750], [3950, 1770]]
    - [[4140, 1752], [4156, 1744], [4168, 1754], [4154, 1766]]
    - [[4250, 1768], [4264, 1760], [4274, 1772], [4260, 1782]]
    - [[4440, 1590], [4456, 1588], [4470, 1604], [4452, 1604]]
    - [[4500, 1640], [4516, 1634], [4526, 1648], [4508, 1654]]
    - [[4470, 1684], [4482, 1680], [4488, 1700], [4474, 1698]]
    - [[4500, 604], [4520, 606], [4528, 618], [4506, 618]]
    - [[4570, 624], [4600, 622], [4604, 632], [4576, 638]]
    - [[4650, 612], [4682, 596], [4690, 606], [4660, 624]]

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
  - line: [[950, 0], [950, 220], [1135, 440], [1135, 460]]
  - line: [[950, 220], [660, 510]]
  - line: [[1135, 460], [1270, 460], [1360, 370], [1440, 370]]
  - line: [[1880, 0], [1880, 90]]
  - {shore: [archangelsk, siberia], line: [[2640, 100], [2640, 0]]}
  - line: [[1480, 525], [1510, 540], [1555, 535], [1610, 515]]
  - line: [[1190, 710], [1190, 810]]
  # The Atlantic.
  - line: [[1050, 665], [1160, 665]]
  - line: [[1000, 680], [850, 830], [850, 1030]]
  - line: [[1010, 1030], [850, 1030], [750, 1130], [700, 1130]]
  - line: [[575, 1005], [700, 1130], [700, 1500]]
  - line: [[820, 1680], [1060, 1680]]
  - line: [[560, 2240], [560, 2440]]
  # The Mediterranean.
  - line: [[1088, 1250], [1088, 1310]]
  - line: [[1600, 1070], [1600, 1232], [1500, 1290]]
  - line: [[1862, 1240], [1862, 1420]]
  # The Indian Ocean.
  - line: [[1850, 2270], [1850, 2440]]
  - line: [[2290, 1800], [2350, 1760]]
  - {shore: [ethiopia, africa], line: [[2320, 1990], [2895, 1990]]}
  - line: [[2700, 1990], [2700, 2440]]
  - line: [[2895, 1700], [2895, 1990], [3035, 2130], [3300, 2130], [3400, 2230], [3600, 2230]]
  - line: [[3335, 1965], [3300, 2000], [3300, 2130]]
  # The East Indies.
  - line: [[3305, 1830], [3270, 1865]]
  - line: [[3310, 1920], [3460, 1920]]
  - line: [[3560, 1890], [3640, 1890]]
  - line: [[3640, 1925], [3820, 2105], [3820, 2150]]
  - line: [[3640, 1925], [3890, 1925]]
  - line: [[3780, 1730], [3780, 1794], [3690, 1884]]
  - line: [[3770, 1690], [3900, 1690], [3950, 1640], [4340, 1640]]
  # The Pacific.
  - line: [[3560, 1380], [3650, 1470], [3830, 1470], [3980, 1320], [3980, 1125]]
  - line: [[3700, 1470], [3700, 1530]]
  - line: [[3800, 1125], [3860, 1185]]
  - line: [[4055, 900], [4075, 960]]
  - line: [[4075, 850], [4055, 770]]
  - line: [[3970, 620], [4015, 620]]
  - line: [[4100, 880], [4300, 1080], [4340, 1080], [4340, 1720], [4500, 1880], [4500, 2240],
           [4130, 2240]]
  - line: [[4080, 1980], [4500, 1980]]
  - line: [[4340, 1080], [4540, 1080], [4800, 820]]
  - line: [[4440, 1080], [4440, 1370], [4670, 1600], [4800, 1600]]
  - line: [[4670, 1600], [4670, 1880], [4500, 1880]]
  - line: [[4570, 310], [4800, 310]]
  - line: [[0, 820], [200, 620], [250, 620]]
  - line: [[0, 1600], [250, 1600], [450, 1400], [450, 1180]]

seas:
  barents-sea: [[2300, 50]]
  norwegian-sea: [[1300, 200]]
  north-sea: [[1320, 520]]
  baltic-sea: [[1780, 480]]
  north-atlantic: [[850, 550]]
  bay-of-biscay: [[1050, 920]]
  mid-atlantic: [[850, 1300]]
  south-atlantic: [[1200, 2100]]
  west-mediterranean: [[1380, 1180]]
  central-mediterranean: [[1730, 1320]]
  east-mediterranean: [[2030, 1360]]
  black-sea: [[2170, 990]]
  red-sea: [[2250, 1640]]
  arabian-sea: [[2700, 1750]]
  west-indian-ocean: [[2550, 2200]]
  bay-of-bengal: [[3050, 1750]]
  java-sea: [[3500, 2140]]
  south-china-sea: [[3520, 1640]]
  east-china-sea: [[3780, 1300]]
  sea-of-japan: [[3930, 990]]
  north-pacific: [[4450, 800]]
  marianas: [[4180, 1350]]
  carolines: [[4100, 1830]]
  marshalls: [[4420, 1500]]
  coral-sea: [[4320, 2120]]
  hawaii: [[4680, 1150]]
  east-pacific: [[120, 1200]]
  # Scenery.
  arctic-ocean: [[400, 100], [4000, 50]]
  caribbean-sea: [[620, 1270]]
  caspian-sea: [[2540, 1060]]
  southern-ocean: [[3100, 2330], [200, 2100]]
