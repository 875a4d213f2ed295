# The geometry of the modern-world scenario. docs/atlas.md explains each section.
extends: world-1941.yaml
west: -169

land:
  karelia:
    - Russia: [Murmansk, Karelia, Leningrad, City of St. Petersburg, Novgorod, Pskov]
  archangel:
    - Russia: ["Arkhangel'sk", Nenets, Vologda]
  west-russia:
    - Russia: ["Tver'", "Yaroslavl'", Smolensk, Bryansk, Kaluga, Tula, Orel, Kursk, Lipetsk,
               Belgorod, Voronezh]
  caucasus:
    - Georgia
    - Armenia
    - Azerbaijan
    - Russia: [Krasnodar, Adygey, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush,
               Chechnya, Dagestan, "Stavropol'", Rostov, Kalmyk, "Astrakhan'", Volgograd]
  belorussia: [Belarus]
  ukraine: [Ukraine, Russia: [Crimea, Sevastopol]]
  russia: [Russia]
  kazakhstan: [Kazakhstan, Baykonur Cosmodrome, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan]
  evenki:
    - Russia: [Yamal-Nenets, Khanty-Mansiy, Krasnoyarsk]
  novosibirsk:
    - Russia: ["Tyumen'", Omsk, Tomsk, Novosibirsk, Kemerovo, Altay, Gorno-Altay, Khakass, Tuva]
  yakut:
    - Russia: [Sakha (Yakutia), Irkutsk]
  buryatia:
    - Russia: [Buryat, Chita, Amur, Yevrey, Khabarovsk, "Primor'ye", Sakhalin]
  soviet-far-east:
    - Russia: [Magadan, Kamchatka, Chukchi Autonomous Okrug]

  western-europe: [France, Belgium, Netherlands, Luxembourg, Monaco]
  germany: [Germany, Austria, Czechia, Denmark]
  eastern-europe: [Poland, Estonia, Latvia, Lithuania, Russia: [Kaliningrad]]
  balkans: [Slovakia, Hungary, Romania, Moldova, Bulgaria, Republic of Serbia, Kosovo,
            North Macedonia]
  southern-europe: [Italy, San Marino, Slovenia, Croatia, Bosnia and Herzegovina, Montenegro,
                    Albania, Greece, France: [Haute-Corse, Corse-du-Sud]]
  norway: [Norway, Finland]
  united-kingdom: [United Kingdom]
  greenland: [Greenland]

  algeria: [Algeria, Morocco]
  libya: [Libya, Tunisia]
  egypt: [Egypt, Sudan]
  west-africa: [Mali, Senegal, Gambia, Guinea, Guinea-Bissau, Sierra Leone, Liberia, Ivory Coast,
                Burkina Faso, Ghana, Togo, Benin]
  equatorial-africa: [Nigeria, Chad, Cameroon, Gabon, Equatorial Guinea]
  congo: [Democratic Republic of the Congo, Republic of the Congo, Central African Republic,
          Rwanda, Burundi, Angola: [Cabinda]]
  east-africa: [Ethiopia, South Sudan, Eritrea, Djibouti, Somalia, Somaliland]
  kenya: [Kenya, Uganda, United Republic of Tanzania, Zambia, Zimbabwe, Malawi]
  south-africa: [South Africa, Namibia, Botswana, Lesotho, eSwatini]
  madagascar: [Madagascar]

  trans-jordan: [Syria, Iraq, Kuwait, Lebanon, Israel, Palestine, Jordan]
  saudi-arabia: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar]
  persia: [Iran]
  india: [India, Pakistan, Bangladesh, Sri Lanka]
  indochina: [Myanmar, Thailand, Laos, Cambodia, Vietnam, Malaysia, Singapore]
  sinkiang:
    - China: [Xinjiang]
  china: [China]
  manchuria: [North Korea, China: [Heilongjiang, Jilin, Liaoning]]
  kwangtung:
    - Hong Kong S.A.R.
    - China: [Tianjin, Shandong, Jiangsu, Anhui, Shanghai, Zhejiang, Jiangxi, Fujian, Guangdong,
              Guangxi, Hainan, Henan, Hubei, Hunan]
  south-korea: [South Korea]

  japan: [Japan]
  okinawa:
    - Japan: [Okinawa]
  philippines: [Philippines]
  east-indies:
    - Indonesia: [Aceh, Sumatera Utara, Sumatera Barat, Sumatera Selatan, Riau, Jambi, Bengkulu,
                  Lampung, Banten, Jakarta Raya, Jawa Barat, Jawa Tengah, Jawa Timur, Yogyakarta,
                  Bali, Nusa Tenggara Barat]
  borneo:
    - Brunei
    - Malaysia: [Sabah, Sarawak]
    - Indonesia: [Kalimantan Barat, Kalimantan Tengah, Kalimantan Selatan, Kalimantan Timur,
                  Sulawesi Barat, Sulawesi Selatan, Sulawesi Tengah, Sulawesi Tenggara,
                  Sulawesi Utara, Gorontalo]
  new-guinea: [Papua New Guinea, Indonesia: [Papua, Papua Barat]]
  solomon-islands: [Solomon Islands]
  australia: [Australia]
  new-zealand: [New Zealand]
  hawaii:
    - United States of America: [Hawaii]

  alaska:
    - United States of America: [Alaska]
  western-canada: [Canada]
  eastern-canada:
    - Canada: [Ontario, Québec, New Brunswick, Nova Scotia, Prince Edward Island,
               Newfoundland and Labrador]
  western-us:
    - United States of America: [Washington, Oregon, California, Nevada, Idaho, Montana, Wyoming,
                                 Utah, Colorado, Arizona, New Mexico]
  central-us:
    - United States of America: [North Dakota, South Dakota, Nebraska, Kansas, Oklahoma, Texas,
                                 Minnesota, Iowa, Missouri, Arkansas]
  eastern-us: [United States of America]
  mexico: [Mexico]
  panama:
    - Panama
    - Costa Rica
    - Nicaragua
    - Honduras
    - El Salvador
    - Guatemala
    - Belize
    - Mexico: [Chiapas, Tabasco, Campeche, Yucatán, Quintana Roo]
  west-indies: [Cuba, US Naval Base Guantanamo Bay, Haiti, Dominican Republic, Jamaica, Puerto Rico]
  brazil: [Brazil]

  # Scenery.
  iceland: [Iceland]
  ireland: [Ireland]
  sweden: [Sweden]
  switzerland: [Switzerland, Liechtenstein]
  iberia: [Spain, Portugal, Andorra]
  turkey: [Turkey]
  cyprus: [Cyprus, Northern Cyprus]
  sahara: [Western Sahara, Mauritania, Niger]
  angola: [Angola]
  mozambique: [Mozambique]
  afghanistan: [Afghanistan]
  himalaya: [Nepal, Bhutan, Siachen Glacier, China: [Xizang]]
  mongolia: [Mongolia]
  taiwan: [Taiwan]
  venezuela: [Colombia, Venezuela, Guyana, Suriname, France: [Guyane française]]
  peru: [Peru, Ecuador, Bolivia]
  argentina: [Argentina, Chile, Paraguay, Uruguay]

transfers:
  # The Kara coast, which keeps Archangel from Evenki.
  - {giver: archangel, taker: russia, outline: [[56, 65], [70, 65], [70, 70.4], [56, 69.6]]}
  # The land east of Lake Onega, which gives Karelia room for its counters.
  - {giver: archangel, taker: karelia,
     outline: [[33, 58], [37.6, 58], [38.2, 60.5], [37.6, 63], [37.6, 64], [33, 64]]}
  - {giver: west-russia, taker: karelia,
     outline: [[30, 56.6], [34, 56.8], [36.6, 57.8], [37.4, 59], [30, 59]]}
  # The south of the Krasnoyarsk district.
  - {giver: evenki, taker: novosibirsk,
     outline: [[86, 50], [106, 50], [106, 60], [100, 60.6], [94, 60], [88, 60.3], [86, 59.5]]}
  # The Kazakh Altai, where Novosibirsk meets Sinkiang.
  - {giver: kazakhstan, taker: novosibirsk,
     outline: [[81, 52], [82.5, 49.5], [84, 46], [89, 46], [89, 52]]}
  # The Sayan mountains, which keep Buryatia from Novosibirsk.
  - {giver: buryatia, taker: yakut, outline: [[97, 49], [104, 49], [104, 55], [97, 55]]}
  # The Okhotsk coast.
  - {giver: buryatia, taker: soviet-far-east,
     outline: [[130, 59], [136, 58.2], [140, 56.5], [150, 56.5], [150, 64], [130, 64]]}
  # Eastern Inner Mongolia.
  - {giver: china, taker: manchuria,
     outline: [[119, 41], [118, 43.5], [116.2, 45], [114, 47], [114, 54], [128, 54], [128, 41]]}
  # The shores of the Bohai Sea: China is landlocked, and Kwangtung reaches Manchuria.
  - {giver: china, taker: kwangtung,
     outline: [[115.4, 36], [116.3, 38.6], [117.2, 40], [119, 41], [121, 41], [121, 36]]}
  - {giver: manchuria, taker: kwangtung,
     outline: [[118, 38], [123.4, 38], [123.4, 40.2], [122.9, 41.3], [121.6, 41.9], [120, 41.6],
               [118, 40.6]]}
  # The Karakoram and the Kunlun, which part India from Sinkiang.
  - {giver: india, taker: himalaya,
     outline: [[70.5, 35.6], [74, 34.8], [77, 33], [79.5, 31], [82, 38], [70.5, 38]]}
  - {giver: sinkiang, taker: himalaya, outline: [[73, 37.4], [80, 36], [83, 35.6], [80, 33]]}
  # Eastern Sinai, by which Trans-Jordan reaches the Red Sea.
  - {giver: egypt, taker: trans-jordan,
     outline: [[33.7, 32], [33.7, 29], [33.9, 27.6], [36, 27.6], [36, 32]]}
  - {giver: saudi-arabia, taker: trans-jordan,
     outline: [[34, 27], [35.8, 27.2], [36.9, 29.9], [34, 30]]}
  # The Sahara takes the desert from the countries round it.
  - {giver: algeria, taker: sahara, outline: [[-18, 20], [-8.7, 20], [-8.7, 27.7], [-18, 27.7]]}
  - {giver: west-africa, taker: sahara,
     outline: [[-7, 16], [-3, 16.2], [0, 15], [5, 15], [5, 26], [-7, 26]]}
  - {giver: equatorial-africa, taker: sahara,
     outline: [[13, 14.4], [17, 15.8], [21, 15.2], [25, 15.8], [25, 24], [13, 24]]}
  # The two Canadas meet at Lake Superior, as the central and eastern states do.
  - {giver: eastern-canada, taker: western-canada,
     outline: [[-96, 47], [-88.2, 47], [-88.2, 58], [-96, 58]]}
  # The Eastern US and Panama meet along the Gulf, which Mexico and the Central US do not reach.
  - {giver: central-us, taker: eastern-us,
     outline: [[-99.9, 27.3], [-99.6, 27.6], [-98, 30], [-96, 31.4], [-93, 32.4], [-93, 25], [-99.9, 25]]}
  - {giver: mexico, taker: panama,
     outline: [[-99.3, 27.9], [-99.6, 27.6], [-100.6, 25], [-100, 22], [-98.4, 19.4], [-96, 17.4],
               [-94.6, 15], [-92, 15], [-92, 28]]}
  # Panama needs some land east of its canal.
  - {giver: venezuela, taker: panama,
     outline: [[-79, 6], [-76.6, 6], [-75.6, 8], [-76.4, 10], [-79, 10]]}
  # Islands in the far north are scenery.
  - {giver: western-canada, taker: arctic-islands, islands_only: true,
     outline: [[-130, 61], [-55, 61], [-55, 85], [-130, 85]]}
  - {giver: archangel, taker: arctic-islands, islands_only: true,
     outline: &siberian-arctic [[30, 70], [185, 70], [185, 78], [30, 78]]}
  - {giver: soviet-far-east, taker: arctic-islands, islands_only: true, outline: *siberian-arctic}
  # Islands beyond the top of the sheet, or in the wrong sea, are left off.
  - {giver: norway, taker: null, islands_only: true,
     outline: &polar [[-10, 73], [110, 73], [110, 85], [-10, 85]]}
  - {giver: archangel, taker: null, islands_only: true, outline: *polar}
  - {giver: yakut, taker: null, islands_only: true, outline: *siberian-arctic}
  - {giver: evenki, taker: null, islands_only: true, outline: *polar}
  - {giver: southern-europe, taker: null, islands_only: true,
     outline: [[24.4, 35.4], [30, 35.4], [30, 41], [24.4, 41]]}
  - {giver: alaska, taker: null, outline: [[170, 50], [192, 50], [192, 65], [170, 65]]}
  - {giver: peru, taker: null, outline: [[-93, -2], [-88, -2], [-88, 2], [-93, 2]]}
  - {giver: iberia, taker: null, outline: [[-19, 27], [0, 27], [0, 35.95], [-19, 35.95]]}
  - {giver: buryatia, taker: null, islands_only: true,
     outline: [[145, 43], [157, 43], [157, 51], [145, 51]]}

pins:
  Shanghai: {place: [121.5, 31.2], at: [2822, 822]}
  Weihai: {place: [122.1, 37.5], at: [2826, 712]}
  Sinuiju: {place: [124.4, 40.1], at: [2868, 650]}
  Incheon: {place: [126.6, 37.5], at: [2905, 738]}
  Mokpo: {place: [126.4, 34.8], at: [2895, 850]}
  Pusan: {place: [129, 35.1], at: [3000, 832]}
  Sokcho: {place: [128.6, 38.2], at: [2984, 712]}
  Vladivostok: {place: [131.9, 43.1], at: [2985, 575]}

zooms:
  united-kingdom:
    within: [[-8.3, 49.9], [2, 58.7]]
    at: [1245, 372]
    scale: 24
    swell: 1.8
    channels: [[[-6.9, 55.5], [-6, 55.25], [-5.35, 54.8], [-5.1, 54.2]]]
  ireland: {at: [1124, 405], scale: 24, swell: 1.8}
  japan:
    within: [[129, 30.9], [146, 46]]
    at: [3210, 745]
    scale: 20.5
    swell: 11
    channels:
      - [[139.3, 41], [140.5, 41.4], [141.2, 41.65], [142.2, 41.6]]
      - [[131.9, 33.6], [132.2, 32.9], [132.4, 32]]
      - [[131.9, 33.6], [133, 34.2], [134.6, 34.5], [134.95, 34], [135, 33]]
  okinawa: {within: [[127.5, 26], [128.5, 27]], at: [3105, 1014], scale: 88, swell: 9}
  east-indies:
    at: [2618, 1318]
    scale: 11
    swell: 7
    channels: [[[104, -7.4], [105.8, -6], [107.2, -4.4]]]
  australia: {within: [[112, -44], [154, -10]], at: [3000, 1600], scale: 9}
  new-zealand: {within: [[166, -48], [179, -34]], at: [3475, 1660], scale: 13, swell: 3}
  cuba: null
  west-indies: {at: [812, 912], scale: 10.5, swell: 2.5}

corners:
  Laredo: [-99.6, 27.6]

sea_borders:
  # The eastern Pacific. The edge of the sheet is a border all the way down.
  - line: [[0, 222], [135, 222]]
  - line: [[90, 440], [90, 560]]
  - line: [[0, 560], [270, 560], [335, 495]]
  - line: [[190, 560], [190, 740]]
  - line: [[0, 740], [190, 740], [270, 820], [270, 1150]]
  - line: [[385, 690], [335, 740], [335, 880]]
  - line: [[270, 880], [335, 880], [445, 990], [445, 1200]]
  - line: [[0, 1150], [270, 1150], [320, 1200], [770, 1200]]
  - line: [[320, 1200], [320, 1560]]
  - {shore: [mexico, panama], line: [[570, 975], [570, 1800]]}
  - line: [[0, 1560], [820, 1560]]
  # The canals.
  - line: [[1835, 925], [1860, 925]]
  - line: [[703, 1025], [730, 1020]]
  # The North Atlantic.
  - line: [[822, 400], [822, 345], [865, 302], [960, 302]]
  - line: [[1000, 0], [1000, 60]]
  - line: [[885, 302], [885, 335], [940, 390], [1100, 390]]
  - line: [[850, 490], [1030, 490]]
  - line: [[1030, 390], [1030, 900], [1080, 950], [1080, 1085], [1130, 1135]]
  - line: [[1165, 362], [1215, 352]]
  - line: [[1219, 245], [1219, 0]]
  - line: [[1255, 275], [1455, 275]]
  - line: [[1340, 487], [1380, 527]]
  - line: [[1200, 503], [1140, 563], [1140, 620], [1190, 670], [1225, 670]]
  - line: [[1030, 620], [1140, 620]]
  - {shore: [eastern-us, eastern-canada], line: [[847.5, 637.5], [890, 680], [1030, 680]]}
  - {shore: [venezuela, brazil], line: [[935, 1030], [935, 680]]}
  - line: [[655, 895], [655, 880], [675, 860], [935, 860]]
  - line: [[935, 900], [1030, 900]]
  - line: [[1080, 950], [1220, 950]]
  # The South Atlantic.
  - line: [[1065, 1200], [1130, 1135], [1250, 1255], [1250, 1380], [1190, 1440], [1130, 1440]]
  - {shore: [west-africa, equatorial-africa], line: [[1355, 1255], [1250, 1255]]}
  - {shore: [brazil, argentina], line: [[1130, 1440], [1130, 1800]]}
  - line: [[1250, 1380], [1620, 1380]]
  - line: [[1420, 1380], [1420, 1800]]
  - line: [[1130, 1620], [1420, 1620]]
  - line: [[1665, 1600], [1665, 1800]]
  # European waters.
  - {shore: [norway, karelia], line: [[1825, 90], [1825, 0]]}
  - line: [[1465, 310], [1425, 350], [1425, 485]]
  - line: [[1228, 762], [1195, 795], [1195, 835], [1240, 880]]
  - {shore: [western-europe, southern-europe], line: [[1452, 682], [1452, 800]]}
  - {shore: [algeria, libya], line: [[1452, 800]]}
  - {shore: [southern-europe, turkey], line: [[1752, 742], [1752, 760], [1800, 760]]}
  - {shore: [libya, egypt], line: [[1775, 885], [1775, 835], [1752, 812], [1752, 760]]}
  # The Indian Ocean.
  - line: [[1800, 1520], [2300, 1520]]
  - line: [[2015, 1550], [2015, 1800]]
  - {shore: [east-africa, kenya], line: [[2052, 1276], [2127, 1276], [2198, 1205]]}
  - line: [[2052, 1276], [2052, 1455]]
  - {shore: [persia, india], line: [[2198, 1205], [2700, 1205]]}
  - line: [[2220, 1520], [2220, 1800]]
  - line: [[2300, 1205], [2300, 1520], [2560, 1520]]
  - line: [[2560, 1440], [2560, 1800]]
  - line: [[2560, 1620], [2860, 1620]]
  - line: [[2450, 1205], [2450, 1350], [2540, 1440], [2760, 1440], [2790, 1410]]
  - {shore: [india, indochina], line: [[2500, 975], [2500, 1205]]}
  # Round Australia.
  - line: [[2790, 1350], [2790, 1410], [3270, 1410], [3330, 1470], [3600, 1470]]
  - line: [[3010, 1410], [3010, 1490]]
  - line: [[3010, 1600], [3010, 1800]]
  - line: [[3140, 1600], [3330, 1600]]
  - line: [[3330, 1470], [3330, 1800]]
  # The western Pacific.
  - line: [[2825, 1160], [2745, 1160], [2700, 1205], [2700, 1290], [2760, 1350], [3000, 1350],
           [3000, 1160]]
  - {shore: [indochina, kwangtung], line: [[2688, 1000], [2713, 1025], [2825, 1025]]}
  - line: [[3040, 950], [2900, 950], [2825, 1025], [2825, 1160], [3000, 1160], [3040, 1120],
           [3040, 950], [3290, 950], [3420, 820], [3600, 820]]
  - line: [[3000, 1220], [3270, 1220], [3340, 1150], [3340, 1110], [3305, 1075], [3040, 1075]]
  - line: [[3270, 1220], [3270, 1410]]
  - line: [[3250, 950], [3250, 1075]]
  - line: [[3340, 1110], [3600, 1110]]
  - {shore: [manchuria, kwangtung], line: [[2858, 690], [2858, 850], [2898, 890], [3085, 890]]}
  - line: [[3000, 890], [3000, 950]]
  - {shore: [manchuria, buryatia], line: [[3010, 625], [3160, 625], [3285, 750]]}
  - line: [[3020, 555], [3110, 555], [3145, 520], [3368, 520], [3420, 572], [3420, 820]]
  - line: [[3420, 572], [3522, 470], [3600, 470]]
  # The ends of the Arctic Passage, pointed so that its link is drawn clear of the land.
  - {shore: [archangel, russia], line: [[2130, 165], [2195, 100], [2255, 100], [2330, 25], [2305, 0]]}
  - {shore: [yakut, soviet-far-east],
     line: [[3190, 125], [3110, 45], [2900, 45], [2880, 25], [2905, 0]]}

seas:
  zone-1: [[960, 440]]
  zone-2: [[1050, 300]]
  zone-3: [[1350, 150]]
  zone-4: [[1930, 60]]
  zone-5: [[1650, 390]]
  zone-6: [[1380, 330]]
  zone-7: [[1220, 610]]
  zone-8: [[1080, 540]]
  zone-9: [[980, 630]]
  zone-10: [[860, 770]]
  zone-11: [[980, 790]]
  zone-12: [[1110, 780]]
  zone-13: [[1400, 785]]
  zone-14: [[1620, 860]]
  zone-15: [[1830, 870]]
  zone-16: [[1880, 665]]
  zone-17: [[1130, 1080]]
  zone-18: [[1010, 1000]]
  zone-19: [[820, 965]]
  zone-20: [[630, 1100]]
  zone-21: [[660, 1350]]
  zone-22: [[1150, 1320]]
  zone-23: [[1400, 1320]]
  zone-24: [[1270, 1520]]
  zone-25: [[1000, 1620]]
  zone-26: [[1270, 1720]]
  zone-27: [[1520, 1550]]
  zone-28: [[1850, 1680]]
  zone-29: [[2120, 1680]]
  zone-30: [[2400, 1660]]
  zone-31: [[2380, 1400]]
  zone-32: [[2180, 1400]]
  zone-33: [[1970, 1360]]
  zone-34: [[2130, 1150]]
  zone-35: [[2280, 1120]]
  zone-36: [[2750, 1090]]
  zone-37: [[2550, 1400]]
  zone-38: [[2700, 1530]]
  zone-39: [[2760, 1720]]
  zone-40: [[3240, 1700]]
  zone-41: [[3400, 1550]]
  zone-42: [[280, 1680]]
  zone-43: [[450, 1380]]
  zone-44: [[160, 1350]]
  zone-45: [[3420, 1430]]
  zone-46: [[3230, 1500]]
  zone-47: [[3200, 1380]]
  zone-48: [[2980, 1300]]
  zone-49: [[3010, 980]]
  zone-50: [[3150, 1190]]
  zone-51: [[3450, 1040]]
  zone-52: [[130, 1050]]
  zone-53: [[350, 1050]]
  zone-54: [[480, 980]]
  zone-55: [[270, 650]]
  zone-56: [[100, 710]]
  zone-57: [[3510, 680]]
  zone-58: [[3210, 1000]]
  zone-59: [[2880, 930]]
  zone-60: [[3380, 800]]
  zone-61: [[3080, 700]]
  zone-62: [[3350, 450]]
  zone-63: [[40, 500]]
  zone-64: [[200, 490]]
  arctic-ocean: [[50, 50], [2800, 30]]
  caspian-sea: [[2100, 680]]
  great-lakes: [[650, 557]]
