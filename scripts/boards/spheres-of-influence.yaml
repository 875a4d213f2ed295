# The geometry of the spheres-of-influence scenario. docs/atlas.md explains each section.
west: -169

land:
  switzerland: [Switzerland]
  belarus: [Belarus]
  eu-member-states: [Austria, Belgium, Bulgaria, Cyprus, Northern Cyprus, Czechia, Denmark, Estonia,
    Finland, France, Germany, Greece, Hungary, Ireland, Italy, Latvia, Lithuania, Luxembourg,
    Netherlands, Poland, Portugal, Romania, Slovakia, Slovenia, Spain, Sweden]
  norway: [Norway]
  ukraine: [Ukraine, Russia: [Crimea, Sevastopol]]
  albania: [Albania]
  bosnia-herzegovina: [Bosnia and Herzegovina]
  croatia: [Croatia]
  iceland: [Iceland]
  moldova: [Moldova]
  serbia: [Republic of Serbia]
  azerbaijan: [Azerbaijan]
  kazakhstan: [Kazakhstan, Baykonur Cosmodrome]
  afghanistan: [Afghanistan]
  armenia: [Armenia]
  georgia: [Georgia]
  kyrgyzstan: [Kyrgyzstan]
  mongolia: [Mongolia]
  tajikistan: [Tajikistan]
  turkmenistan: [Turkmenistan]
  uzbekistan: [Uzbekistan]
  brazil: [Brazil]
  canada: [Canada]
  mexico: [Mexico]
  argentina: [Argentina]
  chile: [Chile]
  colombia: [Colombia]
  ecuador: [Ecuador]
  peru: [Peru]
  venezuela: [Venezuela]
  cuba: [Cuba]
  el-salvador: [El Salvador]
  honduras: [Honduras]
  iran: [Iran]
  israel: [Israel]
  saudi-arabia: [Saudi Arabia]
  turkey: [Turkey]
  algeria: [Algeria]
  egypt: [Egypt]
  iraq: [Iraq]
  libya: [Libya]
  qatar: [Qatar]
  syria: [Syria]
  uae: [United Arab Emirates]
  jordan: [Jordan]
  south-africa: [South Africa]
  angola: [Angola]
  ethiopia: [Ethiopia]
  nigeria: [Nigeria]
  sudan: [Sudan]
  burkina-faso: [Burkina Faso]
  central-african-republic: [Central African Republic]
  djibouti: [Djibouti]
  equatorial-guinea: [Equatorial Guinea]
  kenya: [Kenya]
  mali: [Mali]
  niger: [Niger]
  india: [India]
  pakistan: [Pakistan]
  bangladesh: [Bangladesh]
  bhutan: [Bhutan]
  myanmar: [Myanmar]
  nepal: [Nepal]
  sri-lanka: [Sri Lanka]
  australia: [Australia]
  indonesia: [Indonesia]
  japan: [Japan]
  south-korea: [South Korea]
  new-zealand: [New Zealand]
  north-korea: [North Korea]
  philippines: [Philippines]
  singapore: [Singapore]
  thailand: [Thailand]
  vietnam: [Vietnam]
  cambodia: [Cambodia]
  laos: [Laos]
  united-states: [United States of America]
  russia: [Russia]
  china: [China]
  other-lands: [Belize, Benin, Bolivia, Botswana, Burundi, Cameroon, Chad, Costa Rica,
    Democratic Republic of the Congo, Dominican Republic, East Timor, Eritrea, Gabon, Gambia, Ghana,
    Guatemala, Guinea, Guinea-Bissau, Guyana, Haiti, Ivory Coast, Jamaica, Kosovo, Kuwait, Lebanon,
    Lesotho, Liberia, Madagascar, Malawi, Malaysia, Mauritania, Montenegro, Morocco, Mozambique,
    Namibia, Nicaragua, North Macedonia, Oman, Palestine, Panama, Papua New Guinea, Paraguay,
    Puerto Rico, Republic of the Congo, Rwanda, Senegal, Sierra Leone, Somalia, Somaliland,
    South Sudan, Suriname, Taiwan, Togo, Tunisia, Uganda, United Kingdom,
    United Republic of Tanzania, Uruguay, Western Sahara, Yemen, Zambia, Zimbabwe, eSwatini,
    France: [Guyane française]]

transfers:
  # Svalbard, the high Arctic and islands that would be set down far from home.
  - giver: [norway, russia, canada]
    taker: null
    outline: [[-169, 74], [200, 74], [200, 85], [-169, 85]]
    islands_only: true
  - {giver: united-states, taker: null, outline: [[160, 10], [200, 10], [200, 70], [160, 70]]}

# The Americas are small and the Atlantic wide, to leave room for the regions' cards.
pins:
  Cape Prince of Wales: {place: [-168, 65.6], at: [20, 311]}
  Point Barrow: {place: [-156.5, 71.3], at: [76, 234]}
  Anchorage: {place: [-150, 61.2], at: [104, 378]}
  Vancouver: {place: [-123, 49.3], at: [226, 540]}
  Los Angeles: {place: [-118.2, 34], at: [247, 707]}
  Boothia: {place: [-94.5, 72], at: [384, 230]}
  Chicago: {place: [-87.6, 41.9], at: [433, 617]}
  Cape Chidley: {place: [-64.5, 60.4], at: [556, 388]}
  Cape Race: {place: [-53, 46.7], at: [640, 554]}
  New York: {place: [-74, 40.7], at: [534, 635]}
  Miami: {place: [-80.2, 25.8], at: [492, 795]}
  Acapulco: {place: [-99.9, 16.9], at: [356, 874]}
  Panama: {place: [-79.5, 9], at: [485, 968]}
  Recife: {place: [-34.9, -8], at: [741, 1130]}
  Lima: {place: [-77, -12], at: [499, 1157]}
  Buenos Aires: {place: [-58.4, -34.6], at: [604, 1350]}
  Cape Horn: {place: [-67.3, -56], at: [556, 1562]}
  Reykjavik: {place: [-21.9, 64.1], at: [1230, 175]}
  Brest: {place: [-4.5, 48.4], at: [1392, 572]}
  Lisbon: {place: [-9.1, 38.7], at: [1330, 738]}
  Gibraltar: {place: [-5.4, 36.1], at: [1388, 796]}
  Casablanca: {place: [-7.6, 33.6], at: [1358, 862]}
  Algiers: {place: [3, 36.8], at: [1515, 828]}
  Berlin: {place: [13.4, 52.5], at: [1690, 470]}
  Amsterdam: {place: [4.9, 52.4], at: [1545, 477]}
  Rome: {place: [12.5, 41.9], at: [1678, 705]}
  Tunis: {place: [10.2, 36.8], at: [1635, 830]}
  Athens: {place: [23.7, 38], at: [1858, 783]}
  Istanbul: {place: [29, 41], at: [1938, 722]}
  Warsaw: {place: [21, 52.2], at: [1818, 477]}
  Leningrad: {place: [30.3, 60], at: [1955, 305]}
  Moscow: {place: [37.6, 55.7], at: [2065, 405]}
  Stockholm: {place: [18.1, 59.3], at: [1748, 303]}
  Malmö: {place: [13, 55.6], at: [1681, 388]}
  Danzig: {place: [18.6, 54.4], at: [1778, 432]}
  Riga: {place: [24.1, 57], at: [1872, 378]}
  Bergen: {place: [5.3, 60.4], at: [1570, 285]}
  North Cape: {place: [25.8, 71.2], at: [1860, 85]}
  Baku: {place: [49.9, 40.4], at: [2215, 715]}
  Suez: {place: [32.5, 30], at: [1982, 938]}
  Benghazi: {place: [20, 32], at: [1790, 920]}
  Dakar: {place: [-17.4, 14.7], at: [1300, 1065]}
  Lagos: {place: [3.4, 6.5], at: [1570, 1180]}
  Cape Town: {place: [18.4, -34], at: [1770, 1630]}
  Cape Guardafui: {place: [51.3, 11.8], at: [2195, 1125]}
  Mombasa: {place: [39.7, -4], at: [2035, 1300]}
  Karachi: {place: [67, 24.9], at: [2385, 935]}
  Cape Comorin: {place: [77.5, 8], at: [2490, 1130]}
  Calcutta: {place: [88.4, 22.6], at: [2600, 945]}
  Singapore: {place: [103.8, 1.3], at: [2760, 1180]}
  Shanghai: {place: [121.5, 31.2], at: [2970, 805]}
  Canton: {place: [113.3, 23.1], at: [2880, 925]}
  Pusan: {place: [129, 35.1], at: [3062, 752]}
  Vladivostok: {place: [131.9, 43.1], at: [3065, 615]}
  Novosibirsk: {place: [83, 55], at: [2550, 435]}
  Cape Chelyuskin: {place: [104, 77.7], at: [2730, 50]}
  Cape Lopatka: {place: [156.7, 51], at: [3300, 465]}
  Cape Dezhnev: {place: [190.3, 66], at: [3640, 215]}
  Tokyo: {place: [139.7, 35.7], at: [3235, 735]}
  Manila: {place: [121, 14.6], at: [2985, 1030]}
  Port Moresby: {place: [147.2, -9.4], at: [3230, 1385]}
  Perth: {place: [115.9, -32], at: [2930, 1620]}
  Sydney: {place: [151.2, -33.9], at: [3290, 1640]}
  Wellington: {place: [174.8, -41.3], at: [3540, 1700]}

zooms:
  qatar: {at: [2222, 948], scale: 24, swell: 1}
  singapore: {at: [2772, 1192], scale: 75, swell: 3}

sketches:
  maldives:
    - [[2428, 1150], [2440, 1144], [2446, 1158], [2440, 1174], [2428, 1168]]
    - [[2430, 1184], [2442, 1182], [2446, 1196], [2436, 1208], [2428, 1198]]

straits:
  Gibraltar: {width: 9, course: [[-7.5, 35.9], [-5.5, 35.9], [-3.5, 35.9]]}
  Dover: {width: 8, course: [[0, 50.2], [1.5, 51], [2.4, 51.8]]}
  North Channel: {width: 5, course: [[-6.6, 55.6], [-5.6, 55], [-5, 54.3]]}
  Bosporus:
    {width: 6, course: [[25.5, 39.8], [26.6, 40.3], [28.3, 40.8], [29.1, 41.1], [29.4, 42]]}
  The Sound: {width: 7, course: [[12, 56.6], [12.7, 55.9], [12.8, 55.1]]}
  Kerch: {width: 5, course: [[36.6, 45.8], [36.5, 44.8]]}
  Bab el Mandeb: {width: 6, course: [[42.4, 14], [43.4, 12.6], [44.2, 12]]}
  Hormuz: {width: 8, course: [[55, 26], [56.4, 26.6], [57.1, 25.6]]}
  Palk: {width: 5, course: [[78.8, 8.6], [79.5, 9.6], [80.5, 10.4]]}
  Malacca: {width: 6, course: [[99.5, 4], [102, 2], [104.6, -0.2]]}
  Tartary: {width: 5, course: [[141.3, 50.5], [141.6, 52.2], [141.5, 54]]}
  Roes Welcome: {width: 5, course: [[-88.5, 63.5], [-86.2, 66.1], [-83, 65.8]]}
  Hudson: {width: 7, course: [[-80, 63], [-72, 62.7], [-64, 61]]}

sea_borders: []
seas:
  # The open sea, and the Caspian.
  ocean: [[1000, 1200], [2225, 680]]
