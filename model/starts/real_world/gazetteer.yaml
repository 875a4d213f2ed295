# Read by gazetteer.py, which says what each section means.
english:
  United States of America: United States
  United Republic of Tanzania: Tanzania
  Republic of Serbia: Serbia
  Democratic Republic of the Congo: Congo
  Republic of the Congo: Brazzaville
  Bosnia and Herzegovina: Bosnia
  North Macedonia: Macedonia
  United Arab Emirates: Emirates
  Central African Republic: Central Africa
  Federated States of Micronesia: Micronesia
  French Southern and Antarctic Lands: Kerguelen
  South Georgia and the Islands: South Georgia
  Saint Vincent and the Grenadines: Saint Vincent
  Heard Island and McDonald Islands: Heard Island
  Northern Mariana Islands: Marianas
  British Indian Ocean Territory: Chagos
  Hong Kong S.A.R.: Hong Kong
  Macao S.A.R: Macao
  The Bahamas: Bahamas
  United Kingdom: Britain
  Aland: Åland
  United States Virgin Islands: Virgin Islands
  Midway Islands: Midway
  Bayern: Bavaria
  Sachsen: Saxony
  Sachsen-Anhalt: Saxony-Anhalt
  Niedersachsen: Lower Saxony
  Nordrhein-Westfalen: Westphalia
  Rheinland-Pfalz: Palatinate
  Mecklenburg-Vorpommern: Mecklenburg
  Hessen: Hesse
  Thüringen: Thuringia
  Tirol: Tyrol
  Steiermark: Styria
  Kärnten: Carinthia
  Niederösterreich: Lower Austria
  Oberösterreich: Upper Austria
  Silesian: Upper Silesia
  Lower Silesian: Lower Silesia
  Subcarpathian: Subcarpathia
  Podlachian: Podlachia
  Warmian-Masurian: Masuria
  West Pomeranian: West Pomerania
  Pomeranian: East Pomerania
  Masovian: Masovia
  Kuyavian-Pomeranian: Kuyavia
  Roma: Rome
  Attiki: Attica
  Kentriki Makedonia: Central Macedonia
  Anatoliki Makedonia kai Thraki: Western Thrace
  Kriti: Crete
  Baleares: Balearics
  Xizang: Tibet
  Inner Mongol: Inner Mongolia
  Sakha (Yakutia): Yakutia
  Guyane française: French Guiana
  Golfe du Lion: Gulf of Lion
  Golfo de California: Gulf of California
  Golfo de Panamá: Gulf of Panama
  Golfo de Tehuantepec: Gulf of Tehuantepec
  Bahía de Campeche: Bay of Campeche
  Inner Seas: Sea of the Hebrides
  Inner Sea: Inland Sea
  The North Western Passages: Northwest Passage
  Mediterranean Sea: Mediterranean
  North Atlantic Ocean: North Atlantic
  South Atlantic Ocean: South Atlantic
  North Pacific Ocean: North Pacific
  South Pacific Ocean: South Pacific

regions:
  United Kingdom:
    Highlands: [-4.8, 57.3, -2.8, 57.3, -1.3, 60.3]
    Lowlands: [-3.9, 55.1, -2.8, 55.6, -3.9, 56]
    Ulster: [-6.6, 54.6]
    Wales: [-3.3, 53.1, -3.4, 52.3, -3.1, 51.7, -4.6, 51.9]
    Northern England: [-2.1, 55.1, -2.9, 54.5, -2.6, 53.4, -1, 53.9]
    Midlands: [-2.6, 52.6, -2.6, 52.1, -1.2, 52.7]
    East Anglia: [0.9, 52.4]
    Wessex: [-2.5, 51.4, -4, 50.6, -1.8, 51]
    Home Counties: [-0.3, 51.4]
  France:
    Brittany: [-3, 48.2, -1.7, 47.7]
    Normandy: [-1, 49, 0.8, 49.2]
    Picardy: [2.7, 50]
    Île-de-France: [2.4, 48.7]
    Champagne: [4.4, 48.9]
    Lorraine: [6.1, 48.8]
    Alsace: [7.4, 48.3]
    Burgundy: [4.2, 47.2, 5.9, 47.1]
    Loire: [1.6, 47.4, -0.2, 47.6]
    Poitou: [-0.3, 46.2]
    Auvergne: [3.2, 45.6, 1.7, 45.8]
    Aquitaine: [-0.3, 44.6, 0.3, 43.4]
    Languedoc: [2.2, 43.6, 3.7, 43.9]
    Dauphiné: [5.3, 45.4, 6.4, 45.8]
    Provence: [6, 43.8]
    Corsica: [9.1, 42.1]
    French Guiana: [-53, 4]
    French Antilles: [-61.3, 15.5]
    Réunion: [55.5, -21]
    Mayotte: [45.1, -12.8]
  Spain:
    Galicia: [-7.9, 42.7]
    Asturias: [-5.5, 43.4]
    Navarre: [-2.1, 42.9]
    Aragon: [-0.7, 41.5]
    Catalonia: [1.6, 41.8]
    Valencia: [-0.5, 39.3, -1.3, 38.1]
    Old Castile: [-4.8, 41.7, -3.1, 41.8]
    New Castile: [-3.2, 39.7]
    Extremadura: [-6.2, 39.2]
    Andalusia: [-5.6, 37.3, -3.3, 37.4]
    Balearics: [2.8, 39.5]
    Canary Islands: [-15.6, 28.3]
  Portugal:
    Portugal: [-8.2, 39.6]
    Azores: [-28, 38.5]
    Madeira: [-17, 32.7]
  Netherlands:
    Netherlands: [5.5, 52.2]
    Dutch Antilles: [-66, 15]
  Ecuador:
    Ecuador: [-78.5, -1.5]
    Galápagos: [-90.5, -0.6]
  Italy:
    Piedmont: [7.9, 44.9]
    Lombardy: [9.8, 45.6]
    Venetia: [12, 45.9]
    Emilia: [11.2, 44.7]
    Tuscany: [11.2, 43.4]
    Marches: [13.2, 43.1]
    Latium: [12.8, 41.9]
    Campania: [14.7, 41]
    Apulia: [16.7, 40.9]
    Calabria: [16.2, 38.8]
    Sicily: [13.5, 37.6, 15, 37.9]
    Sardinia: [9, 40]
  Germany:
    Bavaria: [11.5, 48.9]
    Swabia: [9, 48.5]
    Rhineland: [7.3, 50.4, 7.5, 51.4]
    Hesse: [9, 50.6]
    Saxony: [13.3, 51, 11, 50.9, 11.7, 51.9]
    Brandenburg: [13.4, 52.5]
    Mecklenburg: [12.5, 53.8]
    Lower Saxony: [9.2, 52.7]
    Holstein: [9.8, 54.1]
  Czechia:
    Bohemia: [14.4, 49.9]
    Moravia: [17, 49.5]
  Poland:
    Pomerania: [15.6, 53.6, 18, 54.1]
    Masuria: [21, 53.8, 22.9, 53.3]
    Greater Poland: [17.2, 52.4]
    Masovia: [21, 52.3]
    Silesia: [16.4, 51.1, 18.6, 50.4]
    Lesser Poland: [20.5, 50, 22.6, 50.6]
  Romania:
    Transylvania: [24, 46.6, 22, 46, 25.4, 46]
    Wallachia: [23.7, 44.7, 26, 44.7, 28.3, 44.6]
    Moldavia: [27.2, 46.5, 26.2, 47.6]
  Ukraine:
    Western Ukraine: [24.3, 49]
    Volhynia: [26, 51]
    Podolia: [27.8, 49.2]
    Kiev: [31, 50.3]
    Odessa: [31, 47.2]
    Kharkov: [35.3, 50]
    Donbas: [38, 48.2]
    Zaporozhye: [34.6, 47.4]
  Denmark:
    Jutland: [9.2, 56.2]
    Zealand: [11.8, 55.5]
    Bornholm: [14.9, 55.1]
  Sweden:
    Götaland: [14.3, 57.4]
    Svealand: [15.5, 60]
    Norrland: [16.5, 62.5]
  Greece:
    Northern Greece: [22.8, 40.6]
    Central Greece: [23, 38.7]
    Peloponnese: [22.1, 37.6]
    Aegean Islands: [26.3, 37.8]
    Crete: [24.9, 35.2]
  Turkey:
    Thrace: [27.3, 41.4]
    Bithynia: [29.6, 40.3, 32, 41]
    Ionia: [27.9, 38.6]
    Lycia: [30.3, 37.1]
    Galatia: [32.6, 39]
    Cappadocia: [35.6, 39]
    Cilicia: [35.3, 37.1]
    Pontus: [36, 41, 39.5, 40.8]
    Eastern Anatolia: [42.3, 39.7, 40.3, 37.9]
  Russia:
    Kaliningrad: [21.3, 54.7]
    Kola: [35, 68]
    Karelia: [33, 63.7]
    Leningrad: [31, 59.5, 29.5, 57.5]
    Archangel: [43, 63.5, 53, 67]
    Vologda: [40.5, 59.7]
    Komi: [54, 64]
    Moscow: [37.7, 55.8, 41, 56.6]
    Smolensk: [33, 54.3]
    Voronezh: [38.5, 51.8]
    Upper Volga: [46.5, 56, 51, 57]
    Lower Volga: [46.5, 52, 46, 48.5]
    Don: [41, 47.7]
    Crimea: [34.2, 45.2]
    North Caucasus: [40, 45, 45, 43.7]
    Urals: [59, 57, 57, 53]
    Western Siberia: [73, 62, 80, 55]
    Central Siberia: [97, 66, 103, 55]
    Yakutia: [130, 66]
    Amur: [130, 52]
    Kamchatka: [160, 58]
    Chukotka: [173, 67]
  China:
    Manchuria: [126, 46, 122.6, 41.3]
    Northern China: [115, 38, 111, 35.5, 113, 44]
    Eastern China: [119, 31]
    Central China: [112, 29.5]
    Southern China: [112, 23, 118, 25.5]
    Southwest China: [103, 27.5]
    Western China: [99, 37]
    Tibet: [88, 31.5]
    Xinjiang: [85, 41]
  Japan:
    Hokkaido: [142.7, 43.3]
    Tohoku: [140.7, 39, 140.3, 37.5]
    Kanto: [139.8, 36]
    Chubu: [137.6, 36, 138.8, 37.4]
    Kansai: [135.6, 34.7]
    Chugoku: [133.3, 35, 131.7, 34.3]
    Shikoku: [133.5, 33.7]
    Kyushu: [130.8, 32.6]
    Okinawa: [127.5, 26.4]
    Bonin Islands: [141.8, 26]
  Indonesia:
    Sumatra: [101, -1, 104.7, -4.6]
    Java: [106.8, -6.6, 112, -7.6]
    Kalimantan: [111, -0.5, 116, 0]
    Celebes: [120.5, -2, 124, 1]
    Lesser Sundas: [116, -8.5, 122, -8.9]
    Moluccas: [128.5, -2]
    Western New Guinea: [133, -2, 139, -4.5]
  Malaysia:
    Malaya: [102, 4]
    Sarawak: [113, 2.5]
    Sabah: [117, 5.4]
  Philippines:
    Luzon: [121, 16, 123, 13.7]
    Visayas: [123.6, 11]
    Palawan: [118.7, 9.8]
    Mindanao: [124.8, 7.7]
  United States of America:
    New England: [-71.5, 43.5]
    Mid-Atlantic: [-76.5, 41]
    Old South: [-81, 34, -87, 33]
    Midwest: [-86, 41, -92, 43]
    Great Plains: [-99.5, 43]
    Texas: [-98, 32]
    Rockies: [-109, 43]
    Southwest: [-110, 35]
    California: [-119.5, 37.5]
    Northwest: [-120.5, 45.5]
    Alaska: [-152, 63, -175, 52]
    Hawaii: [-157, 21]

overseas:
  [French Guiana, French Antilles, Réunion, Mayotte, Dutch Antilles, Canary Islands, Azores,
   Madeira, Galápagos, Kaliningrad, Okinawa, Bonin Islands, Alaska, Hawaii]

unions:
  Scotland: [Highlands, Lowlands]
  England: [Northern England, Midlands, East Anglia, Wessex, Home Counties]
  England & Wales: [England, Wales]
  Ireland: [Ireland, Ulster]
  Castile: [Old Castile, New Castile]
  Iberia: [Spain, Portugal]
  Benelux: [Belgium, Netherlands, Luxembourg]
  Baltic States: [Estonia, Latvia, Lithuania]
  Scandinavia: [Norway, Sweden, Denmark]
  Czechoslovakia: [Czechia, Slovakia]
  Illyria: [Slovenia, Croatia, Bosnia and Herzegovina]
  Yugoslavia: [Illyria, Republic of Serbia, Montenegro, Kosovo, North Macedonia]
  Balkans: [Yugoslavia, Albania, Greece, Bulgaria]
  Caucasus: [Georgia, Armenia, Azerbaijan]
  Cyprus: [Cyprus, Northern Cyprus, Dhekelia Sovereign Base Area, Akrotiri Sovereign Base Area]
  Levant: [Syria, Lebanon, Israel, Palestine, Jordan]
  Arabia: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar, Kuwait, Bahrain]
  Maghreb: [Morocco, Western Sahara, Algeria, Tunisia]
  Horn of Africa: [Ethiopia, Eritrea, Djibouti, Somalia, Somaliland]
  East Africa: [Kenya, Uganda, United Republic of Tanzania, Rwanda, Burundi]
  West Africa:
    [Senegal, Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, Ivory Coast, Ghana, Togo, Benin,
     Burkina Faso]
  Middle East: [Levant, Arabia, Iraq, Iran, Egypt]
  Southern Africa: [South Africa, Namibia, Botswana, Zimbabwe, Mozambique, Lesotho, eSwatini]
  Turkestan: [Turkmenistan, Uzbekistan, Tajikistan, Kyrgyzstan]
  Northern Russia: [Kola, Karelia, Archangel, Komi, Vologda]
  Siberia: [Western Siberia, Central Siberia, Yakutia]
  Indochina: [Vietnam, Laos, Cambodia]
  Korea: [North Korea, South Korea]
  Honshu: [Tohoku, Kanto, Chubu, Kansai, Chugoku]
  Borneo: [Kalimantan, Sarawak, Sabah, Brunei]
  New Guinea: [Western New Guinea, Papua New Guinea]
  Central America: [Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama]
  Hispaniola: [Haiti, Dominican Republic]
  Leeward Islands:
    [United States Virgin Islands, British Virgin Islands, Anguilla, Saint Martin, Sint Maarten,
     Saint Kitts and Nevis, Antigua and Barbuda, Montserrat]
  Windward Islands:
    [French Antilles, Dominica, Saint Lucia, Saint Vincent and the Grenadines, Barbados, Grenada]
  Antilles: [Cuba, Jamaica, Hispaniola, Puerto Rico, Leeward Islands, Windward Islands]
  Melanesia: [Solomon Islands, Vanuatu, New Caledonia, Fiji]
  Polynesia: [Samoa, American Samoa, Tonga, Cook Islands, French Polynesia, Tuvalu, Kiribati]
  Guianas: [Guyana, Suriname, French Guiana]

outposts:
  Midway: [-177.37, 28.21]
  Wake: [166.63, 19.29]
  Iwo Jima: [141.32, 24.78]
  Ascension: [-14.37, -7.95]
  Saint Helena: [-5.7, -15.96]
  Diego Garcia: [72.42, -7.32]

straits:
  Gibraltar: [[-6, 35.95], [-5.6, 35.96], [-5.2, 36.02]]
  Dardanelles and Bosporus:
    [[26.1, 40], [26.4, 40.15], [26.75, 40.44], [27.5, 40.75], [28.9, 40.88], [29.15, 41.3]]
  Kerch: [[36.5, 45], [36.55, 45.28], [36.72, 45.5]]
  Øresund: [[12.4, 56.2], [12.68, 56], [12.85, 55.7], [12.75, 55.4]]
  Bab-el-Mandeb: [[43, 13.1], [43.35, 12.55], [43.7, 12.2]]
  Hormuz: [[55.6, 26.3], [56.5, 26.65], [56.9, 26]]
