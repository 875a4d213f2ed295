# The ground of the Barbarossa scenarios and minsk-pocket. docs/atlas.md explains each section.
box: [18, 43.9, 45.2, 61]
miles: 30
layout: {numbering: {first_column: 0, first_row: 0}}
closed: [Finland, Aland, Sweden]

cover:
  # The atlas's ranges take in their foothills and basins.
  Carpathian foothills:
    terrain: rough
    over: [mountain]
    outline: [[17, 44.9], [17, 51], [29, 51], [29, 44.4], [21, 44.4]]
  Carpathians:
    terrain: mountain
    over: [rough, clear]
    outline: [[18.6, 48.8], [18.8, 49.6], [21, 49.65], [23, 49.4], [24.9, 48.4], [26.3, 47.2],
              [26.9, 45.9], [26.3, 45.25], [24.4, 45.1], [22.2, 44.6], [22.1, 45.5], [24.4, 45.8],
              [25.4, 45.9], [25.1, 46.9], [23.9, 47.6], [23, 48.55], [21.2, 49.05], [20, 48.7]]
  Transylvania:
    terrain: clear
    over: [rough]
    outline: [[23.4, 45.9], [23.4, 47.2], [24.6, 47.1], [25.1, 46]]
  Bihor: {terrain: mountain, over: [rough], outline: [[22.5, 46.2], [22.5, 46.8], [23.3, 46.5]]}
  Caucasus foothills:
    terrain: rough
    over: [mountain]
    outline: [[37, 45.4], [42, 45.4], [42, 44.3], [39.4, 44.3], [37, 44.8]]
  Pripet Marshes:
    terrain: swamp
    outline: [[24.6, 52.2], [26, 52.7], [28.4, 52.7], [30.1, 52.2], [30.1, 51.25], [25, 51.25]]
    share: 0.92
  Volkhov and Lovat bogs:
    terrain: swamp
    outline: [[30.2, 57], [30.4, 58.8], [31.4, 59.8], [32.6, 59.8], [31.7, 57]]
    share: 0.45
  Mologa bogs: {terrain: swamp, outline: [[36, 58.2], [36, 59.6], [38.5, 59.6], [38.5, 58.2]], share: 0.3}
  Meshchera: {terrain: swamp, outline: [[39.3, 54.8], [39.3, 55.6], [41, 55.6], [41, 54.8]], share: 0.6}
  Danube delta: {terrain: swamp, outline: [[28.8, 44.8], [28.8, 45.6], [30, 45.6], [30, 44.8]]}
  Kuban delta: {terrain: swamp, outline: [[37.4, 45.2], [37.8, 46.1], [38.5, 46.1], [38.2, 45.2]]}
  Valdai Hills:
    terrain: rough
    outline: [[31.9, 56.5], [32.3, 57.7], [33.8, 58.4], [34.3, 57.8], [33.2, 56.5]]
    share: 0.8
  Masuria: {terrain: rough, outline: [[20.6, 53.5], [21, 54.1], [22.6, 54.3], [22.2, 53.6]], share: 0.7}
  Donets Ridge: {terrain: rough, outline: [[38.1, 48], [38.1, 48.5], [40.2, 48.3], [40.2, 47.8]]}
  Volga Heights:
    terrain: rough
    outline: [[44.4, 49.6], [44.4, 53], [45.6, 53], [45.6, 50.2]]
    share: 0.5
  Podolia: {terrain: rough, outline: [[24.6, 49], [25, 49.9], [28.4, 48.6], [28, 48.1]], share: 0.3}
  Northern forest:
    terrain: forest
    outline: [[28, 57.6], [28, 62], [46, 62], [46, 56.6], [38, 57.6]]
    share: 0.74
  Baltic woods:
    terrain: forest
    outline: [[21, 56.3], [21, 60], [28, 60], [28, 55.6], [24.5, 56.3]]
    share: 0.38
  Middle forest:
    terrain: forest
    outline: [[28, 54.9], [28, 57.6], [38, 57.6], [46, 56.6], [46, 54], [37, 54.6]]
    share: 0.36
  Belorussian forest:
    terrain: forest
    outline: [[23, 52.4], [23.4, 54.2], [28, 55.6], [30, 54.6], [31, 52.3]]
    share: 0.33
  Bryansk forest:
    terrain: forest
    outline: [[32.6, 52.2], [33.2, 53.9], [35.8, 54.2], [34.6, 52.2]]
    share: 0.65
  Polesia:
    terrain: forest
    outline: [[24.3, 50.9], [24.3, 52.4], [31.2, 52.4], [31, 50.7], [28, 50.5]]
    share: 0.6
  Poland: {terrain: forest, outline: [[17, 49.8], [17, 54], [23, 54], [23.6, 50]], share: 0.14}
  Forest steppe:
    terrain: forest
    outline: [[25, 48.6], [25, 50.6], [36, 52], [46, 54], [46, 51.6], [36, 49.3]]
    share: 0.07

# Straits, isthmuses and harbours that are too narrow for the grid to find.
repainted:
  sea: ['0806', '1506', '1902', '2734']
  closed: ['0706', '1601']
  clear: ['0512', '0513']
  rough: ['2637', '2638']
  swamp: ['3432']

cities: {
  Moscow: '3212', Leningrad: '2002', Kiev: '2024', Minsk: '1516', Smolensk: '2314', Riga: '1009',
  Odessa: '2133', Sevastopol: '2537', Kharkov: '3025', Dnepropetrovsk: '2829', Rostov: '3531',
  Stalingrad: '4328', Stalino: '3230', Gorky: '4211', Voronezh: '3421', Maikop: '3638',
  Tula: '3216', Tallinn: '1103', Kursk: '2921', Orel: '2918', Bryansk: '2717', Gomel: '2119',
  Vitebsk: '2013', Pskov: '1707', Kalinin: '2909', Vyazma: '2613', Dvinsk: '1412', Kaunas: '1014',
  Vilnius: '1215', Bialystok: '0818', Baranovichi: '1318', Brest: '0920', Lvov: '1026',
  Rovno: '1323', Vinnitsa: '1727', Kishinev: '1832', Königsberg: '0414', Gdynia: '0114',
  Warsaw: '0520', Lublin: '0722', Krakow: '0325', Budapest: '0231', Bucharest: '1338',
  Ploesti: '1336', Iasi: '1632'}

rivers: [Danube, Bratul Chillia, Volga, Dnepre, Dnipro, Daugava, Neva, Svir, Vistula, Dniester, Don,
         Tisa, Tisza, Desna, Donets, Kuban, Narva, Neman, Oka, Pripyat, Prut, Velikaya,
         Southern Bug, Volkhov]
courses:
  Berezina: [[28.2, 54.8], [28.5, 54.2], [29, 53.6], [29.25, 53.15], [29.75, 52.65], [30.25, 52.55]]
  Luga: [[30.5, 58.7], [29.85, 58.8], [29.1, 59.1], [28.6, 59.4], [28.3, 59.68]]
  Lovat: [[30.5, 56.3], [31.15, 57.15], [31.5, 57.9], [31.3, 58.45]]
  Upper Neman: [[27, 53.45], [25.8, 53.8], [24.8, 53.45], [23.85, 53.68], [24.05, 54.4],
                [24.05, 54.85], [23.7, 54.97]]
  Bug estuary: [[31.4, 47.5], [31.9, 47.05], [31.95, 46.65]]
  # A little west of its true course, to keep Brest on the east bank.
  Bug: [[25, 49.85], [24.3, 50.3], [23.87, 50.6], [23.87, 51.3], [23.3, 51.5], [23.25, 52.25],
        [22.7, 52.4], [22.1, 52.65], [21.1, 52.5], [20.6, 52.42]]
  San: [[22.3, 49.7], [22.8, 49.85], [22.4, 50.35], [21.85, 50.73]]

junctions:
  Bakhmach: [32.8, 51.2]
  Bologoye: [34.05, 57.9]
  Brasov: [25.6, 45.65]
  Chernovtsy: [25.95, 48.3]
  Cluj: [23.6, 46.8]
  Constanta: [28.4, 44.2]
  Dno: [30, 57.8]
  Gryazi: [39.95, 52.5]
  Insterburg: [21.8, 54.6]
  Kazatin: [28.85, 49.7]
  Kovel: [24.7, 51.2]
  Likhaya: [40.2, 48.15]
  Liski: [39.5, 51]
  Luninets: [26.8, 52.25]
  Melitopol: [35.35, 46.85]
  Narva: [28.2, 59.3]
  Nikolayev: [32, 47.1]
  Orsha: [30.4, 54.5]
  Poltava: [34.55, 49.6]
  Povorino: [42.25, 51.2]
  Ryazan: [39.7, 54.6]
  Rzhev: [34.3, 56.25]
  Shavli: [23.3, 55.95]
  Tarnopol: [25.6, 49.55]
  Tikhoretsk: [40.1, 45.85]
  Tikhvin: [33.5, 59.65]
  Valga: [26.05, 57.8]
  Velikiye Luki: [30.5, 56.35]
  Vologda: [39.9, 59.2]
  Yaroslavl: [39.85, 57.6]
  Zhlobin: [30, 52.9]
  Znamenka: [32.65, 48.7]

railways:
  # From west to east.
  - ['0020', Warsaw, Brest, Baranovichi, Minsk, Orsha, Smolensk, Vyazma, Moscow, Gorky, '4410']
  - ['0016', '0115', '0216', '0415', Königsberg, Insterburg, Kaunas, Vilnius, Minsk, Zhlobin, Gomel]
  - [Gdynia, '0115', '0216', Warsaw, Lublin, Kovel, Rovno, Kazatin, Kiev, Bakhmach, Kursk, Voronezh]
  - [Warsaw, Bialystok, Vilnius, Dvinsk, Pskov, '2003']
  - [Bialystok, Baranovichi]
  - [Brest, Luninets, Gomel, Bryansk, Orel, Gryazi, Povorino, Stalingrad, '4428']
  - [Insterburg, Shavli, Riga, Valga, Pskov, Dno, Bologoye, Yaroslavl]
  - [Valga, '1204', '1604', Narva, '2003', Leningrad, '2203', Tikhvin, Vologda, '4406']
  - [Tallinn, '1204']
  - [Riga, Dvinsk, '1512', '1713', Vitebsk, Smolensk, Bryansk]
  - ['1411', Velikiye Luki, Rzhev, Moscow, Ryazan, '4417']
  - ['0025', Krakow, Lvov, Tarnopol, Vinnitsa, Kazatin]
  - [Kiev, Poltava, Kharkov, Liski, Povorino, '4422']
  - [Kazatin, Znamenka, Dnepropetrovsk, Stalino, '3329', Likhaya, Stalingrad]
  - ['0031', Budapest, Cluj, Brasov, Ploesti, Bucharest, Constanta]
  - ['0037', '0738', Bucharest]
  - [Ploesti, '1536', '1532', Iasi, Kishinev, Odessa, '2233', Nikolayev, Znamenka, Poltava]
  # From north to south.
  - [Warsaw, Krakow, Budapest]
  - [Brest, Kovel]
  - [Rovno, Lvov, Chernovtsy, Iasi]
  - [Baranovichi, Luninets, Rovno]
  - [Vinnitsa, Odessa]
  - [Leningrad, Dno, Velikiye Luki, Vitebsk, Orsha, Zhlobin]
  - [Gomel, Bakhmach, Bryansk, Vyazma, Rzhev]
  - [Leningrad, Bologoye, Kalinin, Moscow, Tula, Orel, Kursk, Kharkov, Dnepropetrovsk, Melitopol]
  - [Melitopol, '2733', '2634', '2636', Sevastopol]
  - [Vologda, Yaroslavl, Moscow]
  - [Ryazan, Gryazi, Voronezh, Liski, Likhaya, Rostov, Tikhoretsk, Maikop]
  - [Kharkov, Stalino, Rostov]
  - [Stalingrad, Tikhoretsk, '4439']
