# The geometry of the world-1941 scenario. docs/atlas.md explains each section.
west: -169

land:
  karelia:
    - Russia: [Murmansk, Karelia, Leningrad, City of St. Petersburg, Novgorod, Pskov, Smolensk,
               Bryansk, "Tver'", Vologda, "Arkhangel'sk"]
  caucasus:
    - Georgia
    - Armenia
    - Azerbaijan
    - Russia: [Krasnodar, Adygey, Karachay-Cherkess, Kabardin-Balkar, North Ossetia, Ingush,
               Chechnya, Dagestan, "Stavropol'", Rostov, Voronezh, Belgorod, Kursk, Orel]
  ukraine: [Ukraine, Belarus, Russia: [Crimea, Sevastopol]]
  russia: [Russia]
  kazakhstan: [Kazakhstan, Baykonur Cosmodrome, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan]
  evenki:
    - Russia: [Yamal-Nenets, Khanty-Mansiy, Krasnoyarsk]
  novosibirsk:
    - Russia: ["Tyumen'", Omsk, Tomsk, Novosibirsk, Kemerovo, Altay, Gorno-Altay, Khakass, Tuva]
    - Kazakhstan: [East Kazakhstan, Pavlodar]
  yakut:
    - Russia: [Sakha (Yakutia), Irkutsk, Buryat, Chita]
  soviet-far-east:
    - Russia: [Amur, Yevrey, Khabarovsk, "Primor'ye", Sakhalin, Magadan, Kamchatka,
               Chukchi Autonomous Okrug]

  germany:
    - Germany
    - Austria
    - Czechia
    - Denmark
    - Poland: [West Pomeranian, Pomeranian, Lubusz, Lower Silesian, Opole, Silesian, Łódź,
               Greater Poland, Kuyavian-Pomeranian, Warmian-Masurian]
    - Russia: [Kaliningrad]
  western-europe: [France, Belgium, Netherlands, Luxembourg, Monaco]
  southern-europe:
    - Italy
    - San Marino
    - Slovenia
    - Croatia
    - Bosnia and Herzegovina
    - Republic of Serbia
    - Montenegro
    - Kosovo
    - North Macedonia
    - Albania
    - Greece
    - France: [Haute-Corse, Corse-du-Sud]
  eastern-europe:
    - Poland
    - Estonia
    - Latvia
    - Lithuania
    - Slovakia
    - Hungary
    - Romania
    - Moldova
    - Bulgaria
    - Belarus: [Brest, Grodno]
    - Ukraine: [Volyn, Rivne, "L'viv", "Ternopil'", "Ivano-Frankivs'k", Transcarpathia, Chernivtsi]
  finland-norway: [Finland, Norway]
  sweden: [Sweden]
  switzerland: [Switzerland, Liechtenstein]
  spain: [Spain, Portugal, Andorra]
  united-kingdom: [United Kingdom]
  ireland: [Ireland]
  turkey: [Turkey]

  algeria: [Algeria, Morocco]
  libya: [Libya, Tunisia]
  egypt: [Egypt, Sudan, South Sudan]
  rio-de-oro: [Western Sahara]
  west-africa: [Mauritania, Mali, Senegal, Gambia, Guinea, Guinea-Bissau, Sierra Leone, Liberia,
                Ivory Coast, Burkina Faso, Ghana, Togo, Benin]
  equatorial-africa: [Niger, Nigeria, Chad, Cameroon, Central African Republic, Gabon,
                      Equatorial Guinea]
  congo: [Democratic Republic of the Congo, Republic of the Congo, Rwanda, Burundi,
          Angola: [Cabinda]]
  east-africa: [Ethiopia, Eritrea, Djibouti, Somalia, Somaliland]
  kenya-rhodesia: [Kenya, Uganda, United Republic of Tanzania, Zambia, Zimbabwe, Malawi]
  angola: [Angola]
  mozambique: [Mozambique]
  south-africa: [South Africa, Namibia, Botswana, Lesotho, eSwatini]
  madagascar: [Madagascar]

  syria-iraq: [Syria, Iraq, Lebanon, Israel, Palestine, Jordan, Cyprus, Northern Cyprus]
  saudi-arabia: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar, Kuwait,
                 Iraq: [Al-Basrah]]
  persia: [Iran]
  afghanistan: [Afghanistan, Tajikistan: [Gorno-Badakhshan, Khatlon]]
  india: [India, Pakistan, Bangladesh, Nepal, Bhutan, Sri Lanka, Siachen Glacier]
  indochina: [Myanmar, Thailand, Laos, Cambodia, Vietnam, Malaysia, Singapore]
  mongolia: [Mongolia]
  sinkiang:
    - China: [Xinjiang, Xizang]
  china: [China]
  manchuria: [North Korea, South Korea, China: [Heilongjiang, Jilin, Liaoning]]
  kwangtung:
    - Taiwan
    - Hong Kong S.A.R.
    - China: [Hebei, Beijing, Tianjin, Shandong, Jiangsu, Anhui, Shanghai, Zhejiang, Jiangxi,
              Fujian, Guangdong, Guangxi, Hainan, Shanxi, Henan, Hubei, Hunan]

  japan: [Japan]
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
  okinawa:
    - Japan: [Okinawa]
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
                                 Utah, Colorado, Arizona, New Mexico, North Dakota, South Dakota,
                                 Nebraska, Kansas, Oklahoma, Texas, Minnesota, Iowa, Missouri,
                                 Arkansas, Louisiana]
  eastern-us: [United States of America]
  mexico: [Mexico]
  panama: [Panama, Costa Rica, Nicaragua, Honduras, El Salvador, Guatemala, Belize]
  cuba: [Cuba, Haiti, Dominican Republic, Jamaica, Puerto Rico]
  colombia: [Colombia, Venezuela, Guyana, Suriname, France: [Guyane française]]
  brazil: [Brazil]
  peru: [Peru, Ecuador, Bolivia]
  argentina-chile: [Argentina, Chile, Paraguay, Uruguay]

  greenland: [Greenland]
  iceland: [Iceland]

transfers:
  # Ulster, so that the two islands are two territories.
  - {giver: united-kingdom, taker: ireland,
     outline: [[-9, 53.8], [-5.3, 53.8], [-5.3, 54.7], [-6.1, 55.27], [-9, 55.4]]}
  # Thrace, so that the Black Sea reaches the Aegean.
  - {giver: turkey, taker: eastern-europe,
     outline: [[25.5, 39.9], [26.2, 40], [27.5, 40.7], [29, 40.9], [29.2, 42.5], [25.5, 42.5]]}
  - {giver: southern-europe, taker: eastern-europe,
     outline: [[23.6, 40.6], [27, 40.6], [27, 42], [23.6, 42]]}
  # Southern Bessarabia.
  - {giver: ukraine, taker: eastern-europe, outline: [[28, 45], [31, 45], [30, 46.5], [28, 47]]}
  # The Kanin peninsula, which gives the Barents Sea some room.
  - {giver: russia, taker: karelia, outline: [[42, 65], [51, 65], [51, 70], [42, 70]]}
  # Eastern Sinai, by which Syria-Iraq reaches the Red Sea.
  - {giver: egypt, taker: syria-iraq,
     outline: [[33.7, 32], [33.7, 29], [33.9, 27.6], [36, 27.6], [36, 32]]}
  - {giver: saudi-arabia, taker: syria-iraq,
     outline: [[34, 27], [35.8, 27.2], [36.9, 29.9], [34, 30]]}
  # Panama needs some land east of its canal.
  - {giver: colombia, taker: panama,
     outline: [[-79, 6], [-76.6, 6], [-75.6, 8], [-76.4, 10], [-79, 10]]}
  # The south of the Krasnoyarsk district.
  - {giver: evenki, taker: novosibirsk,
     outline: [[86, 50], [106, 50], [106, 60], [100, 60.6], [94, 60], [88, 60.3], [86, 59.5]]}
  # Western Manchukuo.
  - {giver: china, taker: manchuria,
     outline: [[116.5, 41], [117.3, 43.5], [116.2, 45], [114, 47], [114, 54], [128, 54], [128, 40]]}
  # Kham, where Sinkiang meets Burma.
  - {giver: china, taker: sinkiang,
     outline: [[96, 25.2], [99.3, 25.4], [100.6, 27.5], [100.2, 30.5], [98, 33], [94, 35.2],
               [90, 37], [88, 33]]}
  # The coast of the Gulf of Chihli.
  - {giver: manchuria, taker: kwangtung,
     outline: [[118, 38], [123.4, 38], [123.4, 40.6], [122, 42], [118, 42]]}
  # Rio de Oro is drawn large, and West Africa reaches the coast north of it.
  - {giver: algeria, taker: west-africa,
     outline: [[-18, 20], [-8.6, 20], [-8.6, 28.4], [-18, 28.4]]}
  - {giver: rio-de-oro, taker: west-africa, outline: [[-18, 20], [-8, 20], [-8, 28], [-18, 28]]}
  - {giver: west-africa, taker: rio-de-oro,
     outline: [[-18, 19.6], [-11.5, 19.6], [-10, 22.5], [-10, 26], [-18, 26]]}
  # The two Canadas meet at Lake Superior, as the two halves of the United States do.
  - {giver: eastern-canada, taker: western-canada,
     outline: [[-96, 47], [-88.2, 47], [-88.2, 58], [-96, 58]]}
  # Islands in the far north are scenery.
  - {giver: western-canada, taker: arctic-islands, islands_only: true,
     outline: [[-130, 61], [-55, 61], [-55, 85], [-130, 85]]}
  - {giver: karelia, taker: arctic-islands, islands_only: true,
     outline: &siberian-arctic [[30, 70], [185, 70], [185, 78], [30, 78]]}
  - {giver: yakut, taker: arctic-islands, islands_only: true, outline: *siberian-arctic}
  - {giver: soviet-far-east, taker: arctic-islands, islands_only: true, outline: *siberian-arctic}
  # Islands beyond the top of the sheet, or in the wrong sea, are left off.
  - {giver: finland-norway, taker: null, islands_only: true,
     outline: &polar [[-10, 73], [110, 73], [110, 85], [-10, 85]]}
  - {giver: karelia, taker: null, islands_only: true, outline: *polar}
  - {giver: evenki, taker: null, islands_only: true, outline: *polar}
  - {giver: southern-europe, taker: null, islands_only: true,
     outline: [[24.4, 35.4], [30, 35.4], [30, 41], [24.4, 41]]}
  - {giver: karelia, taker: null, islands_only: true,
     outline: [[47, 68.5], [51, 68.5], [51, 70], [47, 70]]}
  - {giver: alaska, taker: null, outline: [[170, 50], [192, 50], [192, 65], [170, 65]]}
  - {giver: sweden, taker: null, islands_only: true,
     outline: [[17.8, 56.5], [20, 56.5], [20, 58.5], [17.8, 58.5]]}
  - {giver: peru, taker: null, outline: [[-93, -2], [-88, -2], [-88, 2], [-93, 2]]}
  - {giver: spain, taker: null, outline: [[-19, 27], [0, 27], [0, 35.95], [-19, 35.95]]}
  - {giver: soviet-far-east, taker: null, islands_only: true,
     outline: [[145, 43], [157, 43], [157, 51], [145, 51]]}

pins:
  Cape Prince of Wales: {place: [-168, 65.6], at: [60, 290]}
  Point Barrow: {place: [-156.5, 71.3], at: [140, 205]}
  Anchorage: {place: [-150, 61.2], at: [180, 365]}
  Vancouver: {place: [-123, 49.3], at: [355, 545]}
  Los Angeles: {place: [-118.2, 34], at: [385, 730]}
  Boothia: {place: [-94.5, 72], at: [580, 200]}
  Chicago: {place: [-87.6, 41.9], at: [650, 630]}
  Cape Chidley: {place: [-64.5, 60.4], at: [825, 375]}
  Cape Race: {place: [-53, 46.7], at: [945, 560]}
  New York: {place: [-74, 40.7], at: [795, 650]}
  Miami: {place: [-80.2, 25.8], at: [735, 828]}
  Acapulco: {place: [-99.9, 16.9], at: [540, 915]}
  Panama: {place: [-79.5, 9], at: [725, 1020]}
  Recife: {place: [-34.9, -8], at: [1090, 1200]}
  Lima: {place: [-77, -12], at: [745, 1230]}
  Buenos Aires: {place: [-58.4, -34.6], at: [895, 1445]}
  Cape Horn: {place: [-67.3, -56], at: [825, 1680]}
  Cape Farewell: {place: [-44, 60], at: [965, 340]}
  North Greenland: {place: [-35, 83.6], at: [1000, 22]}
  Northeast Greenland: {place: [-12, 81.4], at: [1135, 42]}
  Reykjavik: {place: [-21.9, 64.1], at: [1105, 208]}
  Brest: {place: [-4.5, 48.4], at: [1262, 572]}
  Lisbon: {place: [-9.1, 38.7], at: [1200, 738]}
  Gibraltar: {place: [-5.4, 36.1], at: [1258, 796]}
  Casablanca: {place: [-7.6, 33.6], at: [1228, 862]}
  Algiers: {place: [3, 36.8], at: [1385, 828]}
  Berlin: {place: [13.4, 52.5], at: [1560, 470]}
  Amsterdam: {place: [4.9, 52.4], at: [1415, 477]}
  Rome: {place: [12.5, 41.9], at: [1548, 705]}
  Tunis: {place: [10.2, 36.8], at: [1505, 830]}
  Athens: {place: [23.7, 38], at: [1728, 783]}
  Istanbul: {place: [29, 41], at: [1808, 722]}
  Warsaw: {place: [21, 52.2], at: [1688, 477]}
  Leningrad: {place: [30.3, 60], at: [1825, 305]}
  Moscow: {place: [37.6, 55.7], at: [1935, 405]}
  Stockholm: {place: [18.1, 59.3], at: [1618, 303]}
  Malmö: {place: [13, 55.6], at: [1551, 388]}
  Danzig: {place: [18.6, 54.4], at: [1648, 432]}
  Riga: {place: [24.1, 57], at: [1742, 378]}
  Bergen: {place: [5.3, 60.4], at: [1440, 285]}
  North Cape: {place: [25.8, 71.2], at: [1730, 85]}
  Baku: {place: [49.9, 40.4], at: [2085, 715]}
  Suez: {place: [32.5, 30], at: [1852, 938]}
  Benghazi: {place: [20, 32], at: [1660, 920]}
  Dakar: {place: [-17.4, 14.7], at: [1170, 1065]}
  Lagos: {place: [3.4, 6.5], at: [1440, 1180]}
  Cape Town: {place: [18.4, -34], at: [1640, 1630]}
  Cape Guardafui: {place: [51.3, 11.8], at: [2065, 1125]}
  Mombasa: {place: [39.7, -4], at: [1905, 1300]}
  Karachi: {place: [67, 24.9], at: [2255, 935]}
  Cape Comorin: {place: [77.5, 8], at: [2360, 1130]}
  Calcutta: {place: [88.4, 22.6], at: [2470, 945]}
  Singapore: {place: [103.8, 1.3], at: [2630, 1180]}
  Shanghai: {place: [121.5, 31.2], at: [2840, 805]}
  Canton: {place: [113.3, 23.1], at: [2750, 925]}
  Pusan: {place: [129, 35.1], at: [2932, 752]}
  Vladivostok: {place: [131.9, 43.1], at: [2935, 615]}
  Novosibirsk: {place: [83, 55], at: [2420, 435]}
  Cape Chelyuskin: {place: [104, 77.7], at: [2600, 50]}
  Cape Lopatka: {place: [156.7, 51], at: [3170, 465]}
  Cape Dezhnev: {place: [190.3, 66], at: [3480, 215]}

zooms:
  united-kingdom: {within: [[-6.9, 49.9], [2, 58.7]], at: [1262, 370], scale: 24.5, swell: 1.8}
  ireland: {at: [1120, 420], scale: 17}
  switzerland: {at: [1475, 598], scale: 24, swell: 3}
  japan:
    within: [[129, 30.9], [146, 46]]
    at: [3132, 734]
    scale: 20.5
    swell: 8
    channels:
      - [[139.3, 41], [140.5, 41.4], [141.2, 41.65], [142.2, 41.6]]
      - [[130.2, 34.4], [131, 33.9], [131.9, 33.6], [132.2, 32.9], [132.4, 32]]
      - [[131.9, 33.6], [133, 34.2], [134.6, 34.5], [134.95, 34], [135, 33]]
  okinawa: {within: [[127.5, 26], [128.5, 27]], at: [3098, 990], scale: 88, swell: 9}
  philippines:
    at: [2925, 1062]
    scale: 12.5
    swell: 2
    channels:
      - [[120, 11.5], [122, 12.5], [123.6, 12.3], [125.5, 13.2]]
      - [[121.5, 8.6], [123.5, 8.9], [125, 9.6], [126.8, 10.4]]
  borneo: {at: [2838, 1255], scale: 11, swell: 1.5}
  east-indies:
    at: [2612, 1318]
    scale: 11
    swell: 3.5
    channels: [[[104.3, -7], [105.8, -6], [106.9, -4.8]]]
  new-guinea: {within: [[130, -11], [153, -0.2]], at: [3135, 1300], scale: 10.5, swell: 1.5}
  solomon-islands: {within: [[156, -11], [163, -6]], at: [3400, 1320], scale: 25, swell: 3.5}
  australia: {within: [[112, -44], [154, -10]], at: [3000, 1585], scale: 9}
  new-zealand: {within: [[166, -48], [179, -34]], at: [3420, 1650], scale: 11, swell: 1.5}
  madagascar: {at: [2030, 1500], scale: 11.5}
  hawaii: {within: [[-161, 18], [-154, 23]], at: [130, 850], scale: 32, swell: 3.5}
  cuba: {at: [812, 912], scale: 10.5, swell: 2.5}

sketches:
  gibraltar:
    - [[1232, 782], [1240, 764], [1264, 758], [1288, 763], [1295, 784], [1288, 797], [1275, 799],
       [1268, 811], [1252, 811], [1243, 800]]
  midway:
    - [[42, 652], [54, 632], [74, 624], [92, 608], [102, 617], [94, 638], [98, 655], [78, 661],
       [56, 666]]
    - [[108, 654], [124, 640], [141, 643], [131, 660], [116, 665]]
  wake-island:
    - [[3372, 902], [3388, 898], [3410, 908], [3428, 928], [3440, 956], [3432, 966], [3404, 958],
       [3376, 944], [3360, 928], [3368, 922], [3390, 934], [3406, 936], [3398, 922], [3380, 915]]
  caroline-islands:
    - [[3078, 1128], [3090, 1108], [3100, 1110], [3098, 1122], [3084, 1136]]
    - [[3138, 1120], [3152, 1106], [3170, 1110], [3186, 1106], [3190, 1122], [3176, 1138],
       [3160, 1134], [3146, 1138]]
    - [[3216, 1128], [3230, 1120], [3242, 1128], [3240, 1144], [3222, 1146]]
    - [[3262, 1152], [3276, 1144], [3282, 1154], [3272, 1163]]

straits:
  Gibraltar: {width: 17, course: [[-7.5, 35.2], [-5.5, 35.1], [-3.5, 35.6]]}
  Bosporus:
    {width: 12, course: [[25.5, 39.8], [26.6, 40.3], [28.3, 40.8], [29.1, 41.1], [29.4, 42]]}
  The Sound: {width: 9, course: [[12, 56.6], [12.7, 55.9], [12.8, 55.1]]}
  Messina: {width: 5, course: [[15.7, 38.7], [15.6, 38.2], [15.4, 37.6]]}
  Suez Canal: {width: 10, course: [[31.9, 32], [32.1, 30.4], [32.6, 29.2], [33.8, 27.5]]}
  Panama Canal: {width: 10, course: [[-80.6, 10.3], [-80, 7.6]]}
  Bay of Fundy: {width: 9, course: [[-68.6, 43.5], [-66.8, 44.8], [-65.2, 45.3]]}
  Belle Isle: {width: 5, course: [[-59, 50], [-56.8, 51.5], [-55, 52.2]]}
  Lake Michigan: {width: 8, course: [[-85, 45.8], [-86.7, 44.7], [-87.1, 42.3]]}
  Lake Huron: {width: 9, course: [[-86.5, 47.3], [-84.4, 46.1], [-82.4, 45], [-82.2, 43.7]]}
  Lakes Erie and Ontario:
    {width: 6, course: [[-82.3, 43.7], [-82.7, 41.9], [-80.5, 42.3], [-78.8, 43.5], [-76.7, 43.7]]}
  Kerch: {width: 5, course: [[36.6, 45.8], [36.5, 44.8]]}
  Bab el Mandeb: {width: 10, course: [[42.4, 14], [43.3, 12.6], [44.2, 12]]}
  Hormuz: {width: 8, course: [[55, 26], [56.4, 26.6], [57.1, 25.6]]}
  Rae: {width: 5, course: [[-101, 68.2], [-96, 68.3], [-94.9, 68.9], [-96.8, 70.2]]}
  Roes Welcome: {width: 5, course: [[-88.5, 63.5], [-86.2, 66.1], [-83, 65.8]]}
  Nares: {width: 6, course: [[-75, 77.5], [-72, 79.3], [-66, 80.8], [-58, 82.5]]}
  Bellot: {width: 5, course: [[-97, 72], [-93, 72]]}
  Fury and Hecla: {width: 5, course: [[-87, 70], [-83, 69.9], [-80, 69]]}

sea_borders:
  # The eastern Pacific.
  - line: [[0, 222], [135, 222]]
  - line: [[100, 420], [100, 520]]
  - line: [[0, 520], [100, 520], [205, 625], [205, 740]]
  - line: [[205, 625], [335, 495]]
  - line: [[0, 740], [205, 740], [305, 840], [305, 1500]]
  - {shore: [western-us, mexico], line: [[305, 840]]}
  - line: [[0, 1040], [305, 1040]]
  - {shore: [colombia, peru], line: [[560, 1098], [305, 1098]]}
  - {shore: [mexico, panama], line: [[560, 997], [560, 1800]]}
  - line: [[0, 1500], [560, 1500]]
  - line: [[560, 1590], [1080, 1590]]
  # The canals.
  - line: [[1835, 925], [1860, 925]]
  - line: [[703, 1025], [730, 1020]]
  # The North Atlantic.
  - line: [[660, 250], [660, 205]]
  - line: [[800, 282], [930, 282]]
  - line: [[1000, 0], [1000, 60], [1060, 120], [1060, 1060], [1140, 1140]]
  - line: [[1060, 570], [1290, 570]]
  - {shore: [eastern-us, eastern-canada], line: [[847.5, 637.5], [880, 670], [1060, 670]]}
  - {shore: [colombia, brazil], line: [[948, 1040], [948, 670]]}
  - {shore: [western-us, eastern-us], line: [[690, 820], [690, 860], [948, 860]]}
  - {shore: [mexico, panama], line: [[690, 885], [690, 860]]}
  - line: [[948, 950], [1060, 950]]
  - {shore: [algeria, west-africa], line: [[1120, 925], [1060, 865]]}
  # The South Atlantic.
  - line: [[1070, 1210], [1140, 1140], [1250, 1250], [1250, 1380], [1190, 1440], [1080, 1440]]
  - {shore: [west-africa, equatorial-africa], line: [[1360, 1250], [1250, 1250]]}
  - {shore: [brazil, argentina-chile], line: [[1080, 1440], [1080, 1800]]}
  - {shore: [congo, angola], line: [[1484, 1316], [1420, 1380], [1420, 1670], [1550, 1800]]}
  - line: [[1250, 1380], [1420, 1380]]
  - line: [[1080, 1670], [1420, 1670]]
  - line: [[1665, 1600], [1665, 1800]]
  # European waters.
  - {shore: [finland-norway, karelia], line: [[1825, 90], [1825, 0]]}
  - {shore: [karelia, russia], line: [[2035, 135], [2035, 0]]}
  - line: [[1460, 315], [1402, 373], [1402, 458], [1425, 481]]
  - line: [[1228, 762], [1195, 795], [1195, 835], [1240, 880]]
  - {shore: [western-europe, southern-europe], line: [[1452, 682], [1452, 800]]}
  - {shore: [algeria, libya], line: [[1452, 800]]}
  - {shore: [southern-europe, eastern-europe], line: [[1752, 755], [1800, 755]]}
  - {shore: [libya, egypt], line: [[1775, 885], [1775, 835], [1752, 812], [1752, 755]]}
  # The Indian Ocean.
  - line: [[1730, 1590], [1935, 1590], [2005, 1520], [2005, 1800]]
  - {shore: [east-africa, kenya-rhodesia], line: [[2052, 1276], [2127, 1276], [2198, 1205]]}
  - line: [[2052, 1276], [2052, 1455]]
  - {shore: [persia, india], line: [[2198, 1205], [2700, 1205]]}
  - line: [[2030, 1490], [2320, 1490], [2440, 1610], [2850, 1610]]
  - line: [[2230, 1490], [2230, 1800]]
  - line: [[2320, 1205], [2320, 1490]]
  - line: [[2560, 1610], [2560, 1800]]
  - line: [[2450, 1205], [2450, 1350], [2540, 1440], [2790, 1440], [2890, 1540]]
  - line: [[2640, 1440], [2640, 1610]]
  - {shore: [india, indochina], line: [[2500, 975], [2500, 1205]]}
  # The western Pacific.
  - line: [[2825, 1160], [2745, 1160], [2700, 1205], [2700, 1290], [2790, 1380], [2790, 1440]]
  - line: [[2790, 1380], [3270, 1380]]
  - line: [[3270, 1220], [3270, 1800]]
  - line: [[3140, 1610], [3270, 1610]]
  - line: [[3270, 1500], [3600, 1500]]
  - {shore: [indochina, kwangtung], line: [[2688, 1000], [2713, 1025], [2825, 1025]]}
  - line: [[2920, 930], [2825, 1025], [2825, 1160], [3000, 1160]]
  - line: [[3040, 930], [3040, 1120], [3000, 1160], [3000, 1380]]
  - line: [[3000, 1220], [3270, 1220], [3340, 1150], [3340, 1110], [3280, 1050], [3040, 1050]]
  - line: [[3230, 930], [3230, 1050]]
  - line: [[3340, 1110], [3410, 1110], [3540, 980]]
  - {shore: [manchuria, kwangtung],
     line: [[2860, 700], [2860, 760], [2920, 820], [2920, 930], [3230, 930], [3330, 830],
            [3330, 450], [3515, 265], [3515, 222]]}
  - {shore: [manchuria, soviet-far-east],
     line: [[2940, 642], [2985, 642], [3099, 528], [3286, 528], [3330, 572]]}
  - line: [[3330, 830], [3540, 830]]
  - line: [[3430, 222], [3600, 222]]
  - line: [[3330, 520], [3600, 520]]
  - line: [[3540, 520], [3540, 1500]]
  - line: [[3540, 740], [3600, 740]]
  - line: [[3540, 1040], [3600, 1040]]

seas:
  angola-coast: [[1500, 1500]]
  arctic-ocean: [[50, 50], [3300, 30]]
  argentine-sea: [[1000, 1520]]
  australian-bight: [[2750, 1720]]
  baltic-sea: [[1650, 390]]
  barents-sea: [[1930, 60]]
  bay-of-bengal: [[2280, 1120]]
  bay-of-biscay: [[1150, 650]]
  bering-sea: [[20, 400], [3500, 420]]
  bismarck-sea: [[3200, 1235]]
  black-sea: [[1880, 665]]
  cape-waters: [[1850, 1700]]
  caribbean-sea: [[820, 965]]
  caroline-sea: [[3150, 1190]]
  caspian-sea: [[2100, 680]]
  celebes-sea: [[2880, 1360]]
  central-mediterranean: [[1620, 860]]
  coral-sea: [[3200, 1450]]
  drake-passage: [[800, 1750]]
  east-china-sea: [[2880, 860]]
  east-indian-ocean: [[2450, 1500]]
  east-mediterranean: [[1830, 870]]
  east-pacific: [[430, 1300]]
  great-lakes: [[650, 557]]
  gulf-of-alaska: [[180, 470]]
  gulf-of-guinea: [[1400, 1300]]
  gulf-of-mexico: [[610, 840]]
  gulf-of-panama: [[630, 1050]]
  hawaii-waters: [[150, 980], [3570, 900]]
  java-sea: [[2550, 1400]]
  labrador-sea: [[980, 450]]
  madagascar-basin: [[2120, 1680]]
  mexican-pacific: [[430, 980]]
  midway-waters: [[100, 700], [3570, 630]]
  mozambique-channel: [[1970, 1360]]
  north-atlantic: [[1000, 800]]
  north-brazil-coast: [[1010, 1040]]
  north-pacific: [[3430, 680]]
  north-sea: [[1350, 200]]
  okinawa-waters: [[3190, 990]]
  peru-coast: [[660, 1350]]
  philippine-sea: [[3010, 980]]
  red-sea: [[2130, 1150]]
  sea-of-japan: [[3290, 780]]
  sea-of-okhotsk: [[3250, 480]]
  solomon-sea: [[3420, 1430]]
  south-atlantic: [[1250, 1550]]
  south-brazil-coast: [[1150, 1320]]
  south-china-sea: [[2750, 1090]]
  south-indian-ocean: [[2380, 1700]]
  south-pacific: [[150, 1280], [3570, 1280]]
  southern-ocean: [[1270, 1740]]
  tasman-sea: [[280, 1650], [3530, 1720]]
  us-east-coast: [[860, 770]]
  us-west-coast: [[280, 680]]
  wake-waters: [[3350, 1010]]
  west-africa-coast: [[1110, 1000]]
  west-australia-coast: [[2730, 1520]]
  west-indian-ocean: [[2200, 1380]]
  west-mediterranean: [[1400, 785]]
