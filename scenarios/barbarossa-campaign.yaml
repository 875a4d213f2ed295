format: 1
ruleset: operational
name: Barbarossa Campaign
description: The war in the east from June 1941 through the mud and the winter to March 1942, with every optional rule.
author: The Wartable project
version: '1.0'
briefing: |-
  22 June 1941. The Axis has the summer to destroy the Red Army. Mud comes in October, and then a winter for which only the Soviets are ready. Their Siberian armies and Guards arrive from November on.

  Every optional rule is in play. Cities yield points once a season, so save some for its last weeks. Soviet factories are evacuated when they are overrun, and Lend-Lease brings equipment or fuel. Nations lose morale with their steps and objectives, and collapse when it is gone. The south rolls its own, milder weather. Partisans, paratroops, transports and night bombers are in the order of battle.

  The Axis wins at once if it captures Stalin with Moscow, or if the Soviet Union collapses. Stalin can be evacuated, at a price in morale. The Soviets win at once if they hold Warsaw and Königsberg. Otherwise, after the last turn of March, the Axis wins if it holds Moscow or eight of the twelve Soviet objectives. Seven is a draw, and fewer is a Soviet win.

  The rules follow Thunder in the East. The set-up and most numbers are Wartable's own. Coasts and rivers are drawn from Natural Earth.
map:
  width: 3189
  height: 3288
grid:
  columns: 45
  rows: 40
  left: 24.0
  top: 24.0
  numbering: {first_column: 0, first_row: 0}
options:
  reserves: true
  special_missions: true
  air_transport: true
  naval: true
  partisans: true
  cards: true
  seasons: true
  factory_capture: true
  strategic_bombing: true
  morale: true
  government: true
  theatres: true
powers:
  axis:
    name: Axis
    colour: '#5f7486'
    points: {personnel: 2.0, equipment: 2.0, fuel: 2.0, offensive: 4.0}
    rail_capacity: 3
    air_recovery: 10
    air_defence: 2
    unready_for_winter: true
    season_income: {personnel: 9.0, equipment: 12.0, fuel: 6.0}
  soviet:
    name: Soviet Union
    colour: '#b84a3a'
    points: {personnel: 4.0, equipment: 1.0, fuel: 1.0}
    rail_capacity: 6
    air_recovery: 5
    air_defence: 2
    season_income: {personnel: 45.0, equipment: 3.0, fuel: 2.0}
    lend_lease: 4
    evacuates_factories: true
terrains:
  clear: {name: Clear, colour: '#e4dfbd'}
  city: {name: City, colour: '#d6cbb8', pattern: city, is_city: true}
  forest: {name: Forest, colour: '#9db58a', pattern: forest, motorised_cost: 2, shifts: 1}
  rough: {name: Rough, colour: '#c9bd96', pattern: hills, leg_cost: 2, motorised_cost: 2, shifts: 1, allows_overrun: false}
  swamp: {name: Swamp, colour: '#a3b8a8', pattern: swamp, leg_cost: 2, motorised_cost: 3, shifts: 1, allows_overrun: false}
  mountain: {name: Mountain, colour: '#b5a794', pattern: mountains, leg_cost: 2, motorised_cost: 4, shifts: 2, allows_overrun: false, is_mountain: true}
bases:
  supply_city: {name: Supply city, symbol: city, is_supply_city: true, radius: 6, countdown: 4}
  hard_city: {name: Hard city, symbol: fort, is_hard: true}
  major_port: {name: Major port, symbol: port, anchorage: major_port, radius: 6, countdown: 4}
  minor_port: {name: Minor port, symbol: lighthouse, anchorage: minor_port}
  naval_base: {name: Naval base, symbol: naval-base, anchorage: naval_base, countdown: 2}
resources:
  factory: {name: Factory, symbol: industry, yields: {equipment: 1.0}, is_factory: true, can_be_bombed: true}
  personnel: {name: Personnel, symbol: people, yields: {personnel: 3.0}, home_only: true}
  oil: {name: Oil field, symbol: oil, colour: '#33302b', yields: {fuel: 4.0}, can_be_bombed: true}
units:
  panzer_corps:
    name: Panzer corps
    symbol: nato-armour
    formation: corps
    steps: [{attack: 12, defence: 10, movement: 6}, {attack: 6, defence: 5, movement: 6}]
    mobility: motorised
    is_heavy: true
    remnant: battle_group
  infantry_corps: {name: Infantry corps, symbol: nato-infantry, formation: corps, steps: [{attack: 6, defence: 7, movement: 4}, {attack: 3, defence: 4, movement: 4}]}
  allied_corps:
    name: Allied corps
    symbol: nato-infantry
    nation: romania
    formation: corps
    steps: [{attack: 3, defence: 4, movement: 3}, {attack: 2, defence: 2, movement: 3}]
  rifle_corps: {name: Rifle corps, symbol: nato-infantry, formation: corps, steps: [{attack: 2, defence: 2, movement: 3}], untried: [1, 2, 2, 3, 3, 4]}
  rifle_army:
    name: Rifle army
    symbol: nato-infantry
    formation: army
    steps: [{attack: 6, defence: 9, movement: 3}, {attack: 4, defence: 6, movement: 3}]
    size: large
    breaks_down_to: rifle_corps
    raised_from: rifle_corps
  mechanised_corps:
    name: Mechanised corps
    symbol: nato-mechanised
    formation: corps
    steps: [{attack: 4, defence: 3, movement: 5}]
    mobility: motorised
    is_heavy: true
  cavalry_corps: {name: Cavalry corps, symbol: nato-cavalry, formation: corps, steps: [{attack: 2, defence: 2, movement: 4}], mobility: cavalry, is_specialist: true}
  garrison:
    name: Garrison
    symbol: nato-garrison
    formation: none
    steps: [{attack: 0, defence: 1, movement: 0}]
    size: small
    is_air_mobile: true
    is_garrison: true
  army_group_hq: {name: Army group HQ, symbol: nato-headquarters, role: headquarters, formation: army_group}
  army_hq: {name: Army HQ, symbol: nato-headquarters, role: headquarters, formation: army, is_strategic: false}
  front_hq: {name: Front HQ, symbol: nato-headquarters, role: headquarters, formation: army_group, balanced_radius: 6, attack_radius: 4}
  bf_109: {name: Bf 109, symbol: fighter, element: air, air_strength: 4}
  ju_87: {name: Ju 87, symbol: dive-bomber, element: air, air_class: ground_attack, supports_defence: true, strike: 2}
  he_111: {name: He 111, symbol: bomber, element: air, air_class: medium_bomber, bomb: 1.0, range: medium, strike: 1}
  i_16: {name: I-16, symbol: fighter, element: air, air_strength: 3}
  il_2: {name: Il-2, symbol: dive-bomber, element: air, air_class: ground_attack, supports_defence: true, strike: 1}
  sb: {name: Tupolev SB, symbol: bomber, element: air, air_class: medium_bomber, bomb: 1.0, range: medium, strike: 1}
  fleet: {name: Fleet, symbol: battleship, element: sea, strike: 1}
  guards_army:
    name: Guards army
    symbol: nato-infantry
    formation: army
    steps: [{attack: 8, defence: 8, movement: 3}, {attack: 5, defence: 6, movement: 3}]
    size: large
    breaks_down_to: rifle_corps
    assembled_from: [{units: [guards_corps, guards_corps]}]
  guards_corps: {name: Guards rifle corps, symbol: nato-infantry, formation: corps, steps: [{attack: 4, defence: 4, movement: 4}]}
  guards_cavalry:
    name: Guards cavalry corps
    symbol: nato-cavalry
    formation: corps
    steps: [{attack: 3, defence: 3, movement: 5}]
    mobility: cavalry
    is_specialist: true
  tank_corps: {name: Tank corps, symbol: nato-armour, formation: corps, steps: [{attack: 5, defence: 3, movement: 6}], mobility: motorised, is_heavy: true}
  cavalry_mechanised_group:
    name: Cavalry-mechanised group
    symbol: nato-mechanised
    formation: army
    steps: [{attack: 8, defence: 6, movement: 5}, {attack: 4, defence: 3, movement: 5}]
    mobility: motorised
    is_heavy: true
    assembled_from: [{units: [guards_cavalry, tank_corps]}]
  battle_group: {name: Battle group, symbol: nato-motorised, formation: division, steps: [{attack: 2, defence: 2, movement: 6}], size: small, mobility: motorised}
  mountain_division:
    name: Mountain division
    symbol: nato-mountain
    formation: division
    steps: [{attack: 2, defence: 2, movement: 4}]
    size: small
    is_specialist: true
    is_air_mobile: true
  paratroops:
    name: Paratroops
    symbol: nato-airborne
    formation: division
    steps: [{attack: 1, defence: 2, movement: 3}]
    size: small
    is_specialist: true
    is_air_mobile: true
    is_airborne: true
  partisan_brigade:
    name: Partisan brigade
    symbol: nato-partisan
    formation: brigade
    steps: [{attack: 1, defence: 1, movement: 2}]
    size: small
    is_specialist: true
    is_partisan: true
  partisan_detachment: {name: Partisan detachment, symbol: militia, role: partisan_detachment}
  government: {name: Government, symbol: leader, role: government}
  ju_52: {name: Ju 52, symbol: cargo, element: air, air_class: transport, range: medium, build: vulnerable, carries_cargo: true}
  bf_110: {name: Bf 110, symbol: fighter, element: air, air_class: fighter_bomber, air_strength: 3, range: medium, flies_at_night: true, strike: 1}
  il_4: {name: Il-4, symbol: bomber, element: air, air_class: medium_bomber, bomb: 1.0, range: long, flies_at_night: true, strike: 1}
  tb_3:
    name: TB-3
    symbol: bomber
    element: air
    air_class: heavy_bomber
    bomb: 1.0
    range: long
    build: vulnerable
    flies_at_night: true
    carries_cargo: true
  yak_1: {name: Yak-1, symbol: fighter, element: air, air_strength: 4}
link_types:
  river: {name: River, colour: '#3f7fb5', style: border, crossing_cost: 1, shifts: 1}
  railway: {name: Railway, colour: '#3b3a36', style: dashes, route: railway}
areas:
  '0600': {scenery: true}
  '0700': {scenery: true}
  0800: {scenery: true}
  0900: {scenery: true}
  '1000': {scenery: true}
  '1100': {scenery: true}
  '1200': {scenery: true}
  '1300': {scenery: true}
  '1400': {scenery: true}
  '1500': {scenery: true}
  '1600': {scenery: true}
  '0601': {scenery: true}
  '0701': {scenery: true}
  0801: {scenery: true}
  0901: {scenery: true}
  '1001': {scenery: true}
  '1101': {scenery: true}
  '1201': {scenery: true}
  '1301': {scenery: true}
  '1401': {scenery: true}
  '1601': {scenery: true}
  '0002': {scenery: true}
  '0102': {scenery: true}
  0802: {scenery: true}
  '1002': {scenery: true}
  '2002': {name: Leningrad, city: Leningrad, bases: [supply_city, hard_city, naval_base], resources: {factory: 1, personnel: 1}}
  '0003': {scenery: true}
  '1103': {name: Tallinn, bases: [minor_port]}
  '0004': {scenery: true}
  '0706': {scenery: true}
  '0107': {scenery: true}
  '1707': {name: Pskov}
  0108: {scenery: true}
  '1009': {name: Riga, city: Riga, bases: [supply_city, major_port]}
  '2909': {name: Kalinin}
  '4211': {name: Gorky, bases: [supply_city], resources: {factory: 1, personnel: 1}}
  '1412': {name: Dvinsk}
  '3212': {name: Moscow, capital_of: soviet, city: Moscow, bases: [supply_city, hard_city], resources: {factory: 2, personnel: 2}}
  '2013': {name: Vitebsk}
  '2613': {name: Vyazma}
  '0114': {name: Gdynia, city: Gdynia, bases: [naval_base]}
  '0414': {name: Königsberg, city: Königsberg, bases: [supply_city, major_port]}
  '1014': {name: Kaunas}
  '2314': {name: Smolensk, city: Smolensk, bases: [supply_city]}
  '1215': {name: Vilnius}
  '1516': {name: Minsk, city: Minsk, bases: [supply_city], resources: {personnel: 1}}
  '3216': {name: Tula, resources: {factory: 1}}
  '2717': {name: Bryansk}
  0818: {name: Bialystok}
  '1318': {name: Baranovichi}
  '2918': {name: Orel}
  '2119': {name: Gomel}
  '0520': {name: Warsaw, city: Warsaw, bases: [supply_city]}
  0920: {name: Brest, bases: [hard_city]}
  '2921': {name: Kursk}
  '3421': {name: Voronezh, bases: [supply_city], resources: {personnel: 1}}
  '0722': {name: Lublin}
  '1323': {name: Rovno}
  '2024': {name: Kiev, city: Kiev, bases: [supply_city, hard_city], resources: {factory: 1, personnel: 1}}
  '0325': {name: Krakow, bases: [supply_city]}
  '3025': {name: Kharkov, city: Kharkov, bases: [supply_city], resources: {factory: 1, personnel: 1}}
  '1026': {name: Lvov, bases: [supply_city]}
  '1727': {name: Vinnitsa}
  '4328': {name: Stalingrad, city: Stalingrad, bases: [supply_city, hard_city], resources: {factory: 1}}
  '2829': {name: Dnepropetrovsk, city: Dnepropetrovsk, bases: [supply_city], resources: {factory: 1}}
  '3230': {name: Stalino, resources: {factory: 1, personnel: 1}}
  '0231': {name: Budapest, bases: [supply_city]}
  '3531': {name: Rostov, city: Rostov, bases: [supply_city, major_port], estuary: ['3432']}
  '1632': {name: Iasi}
  '1832': {name: Kishinev}
  '2133': {name: Odessa, city: Odessa, bases: [major_port]}
  '1336': {name: Ploesti, city: Ploesti, resources: {oil: 1}}
  '2537': {name: Sevastopol, city: Sevastopol, bases: [hard_city, naval_base]}
  '1338': {name: Bucharest, bases: [supply_city]}
  '3638': {name: Maikop, resources: {oil: 1}}
regions:
  objectives: {name: Soviet objectives, areas: ['3212', '2002', '2024', '1516', '2314', '1009', '2133', '2537', '3025', '2829', '3531', '4328']}
labels:
  baltic-sea: {name: Baltic Sea, at: [227.0, 930.0], size: 54, angle: -55, style: italic, colour: '#2c6494'}
  gulf-of-finland: {name: Gulf of Finland, at: [969.0, 257.0], size: 34, angle: -5, style: italic, colour: '#2c6494'}
  black-sea: {name: Black Sea, at: [1597.0, 3049.0], size: 60, style: italic, colour: '#2c6494'}
  sea-of-azov: {name: Sea of Azov, at: [2159.0, 2809.0], size: 32, style: italic, colour: '#2c6494'}
  lake-ladoga:
    name: |-
      Lake
      Ladoga
    at: [1586.0, 119.0]
    size: 24
    style: italic
    colour: '#2c6494'
  finland: {name: Finland, at: [811.0, 128.0], size: 40, style: spaced_capitals, colour: '#5a5444'}
  pripet-marshes: {name: Pripet Marshes, at: [1148.0, 1814.0], size: 26, style: spaced_capitals, colour: '#35524d'}
  carpathians: {name: Carpathians, at: [553.0, 2422.0], size: 28, angle: 30, style: spaced_capitals, colour: '#5a5444'}
  hungary: {name: Hungary, at: [430.0, 2690.0], size: 36, style: spaced_capitals, colour: '#8a8370'}
  romania: {name: Romania, at: [811.0, 3104.0], size: 36, style: spaced_capitals, colour: '#8a8370'}
  poland: {name: Poland, at: [216.0, 1824.0], size: 36, style: spaced_capitals, colour: '#8a8370'}
  ukraine: {name: Ukraine, at: [1485.0, 2284.0], size: 36, style: spaced_capitals, colour: '#8a8370'}
  russia: {name: Russia, at: [2462.0, 902.0], size: 36, style: spaced_capitals, colour: '#8a8370'}
  dnieper: {name: Dnieper, at: [1833.0, 2524.0], size: 22, angle: -30, style: italic, colour: '#2c6494'}
  dvina: {name: Dvina, at: [867.0, 810.0], size: 22, angle: 30, style: italic, colour: '#2c6494'}
  don: {name: Don, at: [2720.0, 2118.0], size: 22, angle: 20, style: italic, colour: '#2c6494'}
  volga: {name: Volga, at: [2204.0, 801.0], size: 22, angle: -35, style: italic, colour: '#2c6494'}
  neman: {name: Neman, at: [845.0, 1363.0], size: 22, style: italic, colour: '#2c6494'}
  vistula: {name: Vistula, at: [216.0, 1575.0], size: 22, angle: 20, style: italic, colour: '#2c6494'}
  dniester: {name: Dniester, at: [1362.0, 2505.0], size: 22, angle: 60, style: italic, colour: '#2c6494'}
  danube: {name: Danube, at: [261.0, 2920.0], size: 22, style: italic, colour: '#2c6494'}
  oka: {name: Oka, at: [2619.0, 1234.0], size: 22, style: italic, colour: '#2c6494'}
  donets: {name: Donets, at: [2383.0, 2238.0], size: 22, angle: 25, style: italic, colour: '#2c6494'}
  desna: {name: Desna, at: [1800.0, 1796.0], size: 22, angle: -40, style: italic, colour: '#2c6494'}
forces:
  panzer-corps-xli: {name: XLI, power: axis, unit: panzer_corps, area: '0513'}
  panzer-corps-lvi: {name: LVI, power: axis, unit: panzer_corps, area: '0614'}
  panzer-corps-xxxix: {name: XXXIX, power: axis, unit: panzer_corps, area: 0816}
  panzer-corps-lvii: {name: LVII, power: axis, unit: panzer_corps, area: 0816}
  panzer-corps-xlvii: {name: XLVII, power: axis, unit: panzer_corps, area: 0820}
  panzer-corps-xxiv: {name: XXIV, power: axis, unit: panzer_corps, area: 0821}
  panzer-corps-xlvi: {name: XLVI, power: axis, unit: panzer_corps, area: '0720'}
  panzer-corps-iii: {name: III, power: axis, unit: panzer_corps, area: 0923}
  panzer-corps-xlviii: {name: XLVIII, power: axis, unit: panzer_corps, area: 0924}
  panzer-corps-xiv: {name: XIV, power: axis, unit: panzer_corps, area: 0823}
  infantry-corps-xxvi: {name: XXVI, power: axis, unit: infantry_corps, area: '0512'}
  infantry-corps-i: {name: I, power: axis, unit: infantry_corps, area: '0512'}
  infantry-corps-xxxviii: {name: XXXVIII, power: axis, unit: infantry_corps, area: '0513'}
  infantry-corps-x: {name: X, power: axis, unit: infantry_corps, area: '0614'}
  infantry-corps-xxviii: {name: XXVIII, power: axis, unit: infantry_corps, area: '0514'}
  infantry-corps-ii: {name: II, power: axis, unit: infantry_corps, area: '0514'}
  infantry-corps-xxiii: {name: XXIII, power: axis, unit: infantry_corps, area: '0414'}
  infantry-corps-vi: {name: VI, power: axis, unit: infantry_corps, area: '0715'}
  infantry-corps-v: {name: V, power: axis, unit: infantry_corps, area: '0715'}
  infantry-corps-viii: {name: VIII, power: axis, unit: infantry_corps, area: '0716'}
  infantry-corps-xx: {name: XX, power: axis, unit: infantry_corps, area: '0716'}
  infantry-corps-xlii: {name: XLII, power: axis, unit: infantry_corps, area: '0617'}
  infantry-corps-vii: {name: VII, power: axis, unit: infantry_corps, area: 0618}
  infantry-corps-ix: {name: IX, power: axis, unit: infantry_corps, area: 0618}
  infantry-corps-xiii: {name: XIII, power: axis, unit: infantry_corps, area: 0719}
  infantry-corps-xliii: {name: XLIII, power: axis, unit: infantry_corps, area: 0719}
  infantry-corps-xii: {name: XII, power: axis, unit: infantry_corps, area: 0820}
  infantry-corps-xxxiv: {name: XXXIV, power: axis, unit: infantry_corps, area: 0821}
  infantry-corps-liii: {name: LIII, power: axis, unit: infantry_corps, area: '0720'}
  infantry-corps-xxxv: {name: XXXV, power: axis, unit: infantry_corps, area: '0721'}
  infantry-corps-xvii: {name: XVII, power: axis, unit: infantry_corps, area: 0922}
  infantry-corps-lv: {name: LV, power: axis, unit: infantry_corps, area: 0922}
  infantry-corps-xxix: {name: XXIX, power: axis, unit: infantry_corps, area: 0923}
  infantry-corps-xliv: {name: XLIV, power: axis, unit: infantry_corps, area: 0924}
  infantry-corps-iv: {name: IV, power: axis, unit: infantry_corps, area: 0825}
  infantry-corps-xlix: {name: XLIX, power: axis, unit: infantry_corps, area: 0825}
  infantry-corps-lii: {name: LII, power: axis, unit: infantry_corps, area: '0726'}
  infantry-corps-li: {name: LI, power: axis, unit: infantry_corps, area: 0824}
  infantry-corps-l: {name: L, power: axis, unit: infantry_corps, area: 0822}
  infantry-corps-xi: {name: XI, power: axis, unit: infantry_corps, area: '1531'}
  infantry-corps-xxx: {name: XXX, power: axis, unit: infantry_corps, area: '1632'}
  infantry-corps-liv: {name: LIV, power: axis, unit: infantry_corps, area: '1632'}
  allied-corps-slovak: {name: Slovak, power: axis, unit: allied_corps, area: '0727', nation: slovakia}
  allied-corps-mobile: {name: Mobile, power: axis, unit: allied_corps, area: 0829, nation: hungary}
  allied-corps-mtn: {name: Mtn, power: axis, unit: allied_corps, area: '1430'}
  allied-corps-iv: {name: IV, power: axis, unit: allied_corps, area: '1531'}
  allied-corps-iii: {name: III, power: axis, unit: allied_corps, area: '1633'}
  allied-corps-v: {name: V, power: axis, unit: allied_corps, area: '1634'}
  allied-corps-ii: {name: II, power: axis, unit: allied_corps, area: '1736'}
  army-group-hq-north: {name: North, power: axis, unit: army_group_hq, area: '0414'}
  army-group-hq-centre: {name: Centre, power: axis, unit: army_group_hq, area: '0520'}
  army-group-hq-south: {name: South, power: axis, unit: army_group_hq, area: '0722'}
  army-hq-11: {name: '11', power: axis, unit: army_hq, area: '1632'}
  rifle-army-27: {name: '27', power: soviet, unit: rifle_army, area: '1508'}
  rifle-army-13: {name: '13', power: soviet, unit: rifle_army, area: '1516'}
  rifle-army-5: {name: '5', power: soviet, unit: rifle_army, area: '1323'}
  rifle-army-6: {name: '6', power: soviet, unit: rifle_army, area: '1326'}
  rifle-army-9: {name: '9', power: soviet, unit: rifle_army, area: '1931'}
  rifle-army-22: {name: '22', power: soviet, unit: rifle_army, area: '2013'}
  rifle-army-20: {name: '20', power: soviet, unit: rifle_army, area: '2314'}
  rifle-army-21: {name: '21', power: soviet, unit: rifle_army, area: '2119'}
  rifle-army-19: {name: '19', power: soviet, unit: rifle_army, area: '2024'}
  rifle-army-24: {name: '24', power: soviet, unit: rifle_army, area: '3212'}
  mechanised-corps-12: {name: '12', power: soviet, unit: mechanised_corps, area: 0812}
  mechanised-corps-3: {name: '3', power: soviet, unit: mechanised_corps, area: '1014'}
  mechanised-corps-11: {name: '11', power: soviet, unit: mechanised_corps, area: '1017'}
  mechanised-corps-6: {name: '6', power: soviet, unit: mechanised_corps, area: 0818}
  mechanised-corps-13: {name: '13', power: soviet, unit: mechanised_corps, area: 0918}
  mechanised-corps-14: {name: '14', power: soviet, unit: mechanised_corps, area: '1120'}
  mechanised-corps-17: {name: '17', power: soviet, unit: mechanised_corps, area: '1318'}
  mechanised-corps-22: {name: '22', power: soviet, unit: mechanised_corps, area: '1222'}
  mechanised-corps-9: {name: '9', power: soviet, unit: mechanised_corps, area: '1423'}
  mechanised-corps-15: {name: '15', power: soviet, unit: mechanised_corps, area: '1225'}
  mechanised-corps-4: {name: '4', power: soviet, unit: mechanised_corps, area: '1026'}
  mechanised-corps-8: {name: '8', power: soviet, unit: mechanised_corps, area: '1027'}
  mechanised-corps-16: {name: '16', power: soviet, unit: mechanised_corps, area: '1328'}
  mechanised-corps-19: {name: '19', power: soviet, unit: mechanised_corps, area: '1524'}
  mechanised-corps-2: {name: '2', power: soviet, unit: mechanised_corps, area: '1832'}
  mechanised-corps-18: {name: '18', power: soviet, unit: mechanised_corps, area: '1933'}
  mechanised-corps-7: {name: '7', power: soviet, unit: mechanised_corps, area: '2314'}
  mechanised-corps-10: {name: '10', power: soviet, unit: mechanised_corps, area: '2002'}
  rifle-corps-10: {name: '10', power: soviet, unit: rifle_corps, area: '0612'}
  rifle-corps-11: {name: '11', power: soviet, unit: rifle_corps, area: '0613'}
  rifle-corps-16: {name: '16', power: soviet, unit: rifle_corps, area: '0714'}
  rifle-corps-29: {name: '29', power: soviet, unit: rifle_corps, area: 0815}
  rifle-corps-65: {name: '65', power: soviet, unit: rifle_corps, area: 0915}
  rifle-corps-4: {name: '4', power: soviet, unit: rifle_corps, area: 0916}
  rifle-corps-21: {name: '21', power: soviet, unit: rifle_corps, area: 0817}
  rifle-corps-1: {name: '1', power: soviet, unit: rifle_corps, area: '0717'}
  rifle-corps-5: {name: '5', power: soviet, unit: rifle_corps, area: 0718}
  rifle-corps-2: {name: '2', power: soviet, unit: rifle_corps, area: 0819}
  rifle-corps-47: {name: '47', power: soviet, unit: rifle_corps, area: 0919}
  rifle-corps-28: {name: '28', power: soviet, unit: rifle_corps, area: 0920}
  rifle-corps-44: {name: '44', power: soviet, unit: rifle_corps, area: 0921}
  rifle-corps-15: {name: '15', power: soviet, unit: rifle_corps, area: '1022'}
  rifle-corps-27: {name: '27', power: soviet, unit: rifle_corps, area: '1023'}
  rifle-corps-31: {name: '31', power: soviet, unit: rifle_corps, area: '1024'}
  rifle-corps-6: {name: '6', power: soviet, unit: rifle_corps, area: 0925}
  rifle-corps-37: {name: '37', power: soviet, unit: rifle_corps, area: '1025'}
  rifle-corps-8: {name: '8', power: soviet, unit: rifle_corps, area: 0826}
  rifle-corps-13: {name: '13', power: soviet, unit: rifle_corps, area: 0827}
  rifle-corps-49: {name: '49', power: soviet, unit: rifle_corps, area: 0928}
  rifle-corps-17: {name: '17', power: soviet, unit: rifle_corps, area: '1029'}
  rifle-corps-36: {name: '36', power: soviet, unit: rifle_corps, area: '1229'}
  rifle-corps-55: {name: '55', power: soviet, unit: rifle_corps, area: '1429'}
  rifle-corps-48: {name: '48', power: soviet, unit: rifle_corps, area: '1630'}
  rifle-corps-35: {name: '35', power: soviet, unit: rifle_corps, area: '1631'}
  rifle-corps-14: {name: '14', power: soviet, unit: rifle_corps, area: '1732'}
  rifle-corps-7: {name: '7', power: soviet, unit: rifle_corps, area: '1733'}
  rifle-corps-9: {name: '9', power: soviet, unit: rifle_corps, area: '1735'}
  rifle-corps-3: {name: '3', power: soviet, unit: rifle_corps, area: '1835'}
  rifle-corps-63: {name: '63', power: soviet, unit: rifle_corps, area: '2119'}
  rifle-corps-64: {name: '64', power: soviet, unit: rifle_corps, area: '2024'}
  rifle-corps-19: {name: '19', power: soviet, unit: rifle_corps, area: '2002'}
  rifle-corps-41: {name: '41', power: soviet, unit: rifle_corps, area: '3212'}
  cavalry-corps-6: {name: '6', power: soviet, unit: cavalry_corps, area: 0818}
  cavalry-corps-5: {name: '5', power: soviet, unit: cavalry_corps, area: '1226'}
  cavalry-corps-2: {name: '2', power: soviet, unit: cavalry_corps, area: '1834'}
  garrison-brest: {power: soviet, unit: garrison, area: 0920}
  garrison-riga: {power: soviet, unit: garrison, area: '1009'}
  garrison-tallinn: {power: soviet, unit: garrison, area: '1103'}
  garrison-odessa: {power: soviet, unit: garrison, area: '2133'}
  garrison-sevastopol: {power: soviet, unit: garrison, area: '2537'}
  garrison-leningrad: {power: soviet, unit: garrison, area: '2002'}
  front-hq-nw: {name: NW, power: soviet, unit: front_hq, area: '1215'}
  front-hq-west: {name: West, power: soviet, unit: front_hq, area: '1318'}
  front-hq-sw: {name: SW, power: soviet, unit: front_hq, area: '1323'}
  front-hq-south: {name: South, power: soviet, unit: front_hq, area: '2133'}
  front-hq-stavka: {name: Stavka, power: soviet, unit: front_hq, area: '3212'}
  fleet-baltic: {name: Baltic, power: soviet, unit: fleet, area: '2002'}
  fleet-black: {name: Black, power: soviet, unit: fleet, area: '2537'}
  axis-bf-109-available: {power: axis, unit: bf_109, count: 5, box: available}
  axis-ju-87-available: {power: axis, unit: ju_87, count: 3, box: available}
  axis-he-111-available: {power: axis, unit: he_111, count: 6, box: available}
  soviet-i-16-available: {power: soviet, unit: i_16, count: 6, box: available}
  soviet-il-2-available: {power: soviet, unit: il_2, count: 2, box: available}
  soviet-sb-available: {power: soviet, unit: sb, count: 4, box: available}
  axis-garrison-force-pool: {power: axis, unit: garrison, count: 2, box: force_pool}
  soviet-rifle-corps-force-pool: {power: soviet, unit: rifle_corps, count: 20, box: force_pool}
  soviet-rifle-army-force-pool: {power: soviet, unit: rifle_army, count: 24, box: force_pool}
  soviet-cavalry-corps-force-pool: {power: soviet, unit: cavalry_corps, count: 2, box: force_pool}
  soviet-garrison-force-pool: {power: soviet, unit: garrison, count: 4, box: force_pool}
  government-stalin: {name: Stalin, power: soviet, unit: government, area: '3212'}
  paratroops-4: {name: '4', power: soviet, unit: paratroops, area: '1516'}
  paratroops-1: {name: '1', power: soviet, unit: paratroops, area: '2024'}
  mountain-division-1: {name: '1', power: axis, unit: mountain_division, area: '0726'}
  axis-ju-52-available: {power: axis, unit: ju_52, box: available}
  axis-bf-110-available: {power: axis, unit: bf_110, box: available}
  soviet-il-4-available: {power: soviet, unit: il_4, box: available}
  soviet-tb-3-available: {power: soviet, unit: tb_3, box: available}
  axis-battle-group-change-box: {power: axis, unit: battle_group, count: 4, box: change_box}
  soviet-guards-army-change-box: {power: soviet, unit: guards_army, count: 2, box: change_box}
  soviet-cavalry-mechanised-group-change-box: {power: soviet, unit: cavalry_mechanised_group, box: change_box}
  soviet-partisan-brigade-force-pool: {power: soviet, unit: partisan_brigade, count: 3, box: force_pool}
victory:
  stalin: {name: Stalin is captured, check: turn_end, winner: axis, when: {kind: measure, measure: captured_governments}}
  soviet-collapse: {name: The Soviet Union collapses, check: turn_end, winner: axis, when: {kind: measure, measure: collapsed_enemies}}
  invasion-repaid: {name: The Red Army reaches the Vistula, winner: soviet, when: {kind: areas, every: true, areas: ['0520', '0414']}}
  moscow: {name: Moscow falls, winner: axis, when: {kind: all, of: [{kind: round, value: 37}, {kind: areas, areas: ['3212']}]}}
  eight-objectives: {name: Eight objectives, winner: axis, when: {kind: all, of: [{kind: round, value: 37}, {kind: areas, value: 8, region: objectives}]}}
  seven-objectives:
    name: 'Seven objectives: a draw'
    result: draw
    winner: axis
    when: {kind: all, of: [{kind: round, value: 37}, {kind: areas, who: axis, value: 7, region: objectives}]}
  front-holds: {name: The front holds, winner: soviet, when: {kind: round, value: 37}}
calendar:
  year: 1941
  month: june
  week: 4
  turns: 37
weather_table:
- {month: january, rolls: [snow, snow, snow, snow, extreme_cold, extreme_cold]}
- {month: february, rolls: [snow, snow, snow, snow, extreme_cold, extreme_cold]}
- {month: march, rolls: [snow, snow, snow, mud, mud, mud]}
- {month: april, rolls: [mud, mud, mud, mud, overcast, overcast]}
- {month: may, rolls: [clear, clear, clear, clear, clear, clear]}
- {month: june, rolls: [clear, clear, clear, clear, clear, clear]}
- {month: july, rolls: [clear, clear, clear, clear, clear, clear]}
- {month: august, rolls: [clear, clear, clear, clear, clear, clear]}
- {month: september, rolls: [clear, clear, clear, clear, overcast, overcast]}
- {month: october, rolls: [clear, overcast, mud, mud, mud, mud]}
- {month: november, rolls: [overcast, mud, mud, snow, snow, snow]}
- {month: december, rolls: [snow, snow, snow, snow, extreme_cold, extreme_cold]}
- {month: january, theatre: south, rolls: [snow, snow, snow, snow, snow, extreme_cold]}
- {month: february, theatre: south, rolls: [snow, snow, snow, snow, snow, extreme_cold]}
- {month: march, theatre: south, rolls: [snow, mud, mud, mud, mud, overcast]}
- {month: october, theatre: south, rolls: [clear, clear, overcast, overcast, mud, mud]}
- {month: november, theatre: south, rolls: [overcast, overcast, mud, mud, mud, snow]}
- {month: december, theatre: south, rolls: [mud, snow, snow, snow, snow, extreme_cold]}
reinforcements:
- {turn: 2, until: 5, power: axis, unit: infantry_corps}
- {turn: 2, until: 9, power: soviet, unit: rifle_army, count: 2, steps_lost: 1}
- {name: CSIR, turn: 7, power: axis, unit: allied_corps, nation: italy}
- {name: XL, turn: 14, power: axis, unit: panzer_corps}
- {name: '7', turn: 14, power: axis, unit: paratroops}
- {turn: 26, until: 29, power: axis, unit: infantry_corps}
- {turn: 10, until: 17, power: soviet, unit: rifle_army, count: 2, steps_lost: 1}
- {name: Siberian, turn: 18, until: 23, power: soviet, unit: rifle_army, count: 2}
- {turn: 20, until: 21, power: soviet, unit: guards_cavalry}
- {turn: 22, until: 25, power: soviet, unit: guards_corps}
- {turn: 14, until: 15, power: soviet, unit: yak_1}
- {turn: 34, until: 35, power: soviet, unit: tank_corps}
nations:
  germany: {name: Germany, power: axis, size: large, morale: 80}
  romania: {name: Romania, power: axis, colour: '#d9b44a'}
  hungary: {name: Hungary, power: axis, colour: '#5c8a58'}
  slovakia: {name: Slovakia, power: axis, colour: '#a9c4d8'}
  italy: {name: Italy, power: axis, size: medium, morale: 20, colour: '#9a7bb5'}
  ussr: {name: Soviet Union, power: soviet, size: large, morale: 140}
  baltic_states: {name: Baltic states, notes: Annexed in 1940. No Soviet unit is raised there.}
theatres:
  south: {name: South}
sea_zones:
  baltic: {name: Baltic Sea}
  gulf-of-finland: {name: Gulf of Finland}
  black-sea: {name: Black Sea}
cards:
  sneak-attack: {name: Sneak attack, power: axis, is_opening: true, grounds_enemy_air: true, shifts: 1, free_attack_modes: true}
  blitzkrieg: {name: Blitzkrieg, power: axis, shifts: 1, overrun_modifier: 1}
  captured-stocks: {name: Captured stocks, power: axis, repeats: true, points: {equipment: 1.0, fuel: 1.0}}
  replacement-army: {name: Replacement Army, power: axis, repeats: true, points: {personnel: 2.0}}
  mass-mobilisation: {name: Mass mobilisation, power: soviet, repeats: true, points: {personnel: 3.0}}
  peoples-militia: {name: People's militia, power: soviet, units: {rifle_corps: 3}}
  labour-battalions: {name: Labour battalions, power: soviet, repeats: true, first_turn: 6, fortifies: 2}
  counterstroke: {name: Counterstroke, power: soviet, first_turn: 2, points: {offensive: 1.0}, shifts: 1}
  typhoon: {name: Operation Typhoon, power: axis, first_turn: 14, shifts: 1, free_attack_modes: true}
  hedgehogs: {name: Hedgehogs, power: axis, repeats: true, first_turn: 22, fortifies: 2}
  partisan-war: {name: Partisan war, power: soviet, repeats: true, first_turn: 6, units: {partisan_detachment: 2, partisan_brigade: 1}}
  winter-offensive: {name: Winter offensive, power: soviet, first_turn: 22, shifts: 1, free_attack_modes: true}
hexes:
  layers:
    kind:
      key: {s: sea}
      rows: |
        s s s s s s . . . . . . . . . . . . . . s s s s . . . . . . . . . . . . . . . . . . . . .
        s s s s s s . . . . . . . . . s . s . . . s s s . . . . . . . . . . . . . . . . . . . . .
        . . s s s s s s . s . s s s s s s s s s . . s . . . . . . . . . s . . . . . . . . . . . .
        . s s s s s s s s s s . s . s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . s s s s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s s s s s . . . . . . s . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s s s . s s . . . . . s . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s . s s s s s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s . s s s s . . s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s . s s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . s . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s s s s . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . s s s . s . s s s s s s . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . s s s s s s . . . s s s s s . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . s s s s . . . . s . s . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . s s s s s s . . s . s s s . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . s s s s s s s s . s s s s s s s . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . s s s s s s s s s s s s s s s s s . . . . . . . . . .
    owner:
      key: {a: axis, s: soviet}
      rows: |
        . . . . . . . . . . . . . . . . . s s s . . . . s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . . . . . . . . . . s s s . . . s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . . . . . . . . . . . . s s . s s s s s s s s s . s s s s s s s s s s s s
        . . . . . . . . . . . s . s . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . s s s s s s . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . . s s s s s . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . . . . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . s s . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . . . . . a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        . a . . a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a . a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a s s s s s s s s s s s s s s s s . s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a s s s s s s s s s s s s . . . . s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a s s s s . . . s . s . . . . . . s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a s s . . . . . . s s s . . . . . s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a a a a . . . . s s s s . s . s s s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a a a . . . . . . s s . s . . . s s s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a a . . . . . . . . s . . . . . . . s s s s s s s s s s s
        a a a a a a a a a a a a a a a a a a . . . . . . . . . . . . . . . . . s s s s s s s s s s
    terrain:
      key: {c: city, C: clear, f: forest, m: mountain, r: rough, s: swamp}
      rows: |
        . . . . . . . . . . . . . . . . . f f f . . . . f f f C C C C f f f f C C C f f f C C f f
        . . . . . . . . . . . . . . . . . . f f f . . . f f C C C C f C f f f C C C f f C f f f f
        . . . . . . . . . . . . . . . . . . . . c f . f f f f f f C C C . f C C C C f f f f f f f
        . . . . . . . . . . . c . f . . . f C f C f f f f f f f f f C C f f f f f f f f f f f f f
        . . . . . . . . . C C C f C C C C f f f f s f s f f f f f f s s C f f f C C f f f f f f C
        . . . . . . . . . C C C C C C . f f f f f s f s f f f f f f f f f s f f C C f f C C C C f
        . . . . . . . . . . f f C C f . f f f f f s f f f r f f f f s f f f f f C f f C C f C f f
        . . . . . . . . . . . f f C C C C c f f s s f f f r r f f f f f f f f f f f f f C C f C C
        . . . . . . C C . . . f f C C f f f f f C C s r r r r f f f C C f f f C f C f f f f C C C
        . . . . . . C C C C c C C f f f f C C C C C C r C r C C C c C C f C C C C C C C f C C C f
        . . . . . f C f C C C C C C C f C C C f f C C C C C C C C C C C C C C C C C f f C C C f f
        . . . . . C C C C C C C C C f f f C C C C f C f f C C f C C C C C C C C C C f f f f c f f
        . . . . . C C C C C C C C C c C f f C f C f f f C C f f C C C C c C C C C s C C f f f f f
        . . . . . C C C C C C C C C C C f f f f c C f f C C c f C C C f f f f s s C f C C C C f C
        . c . . c C C C C C c C C f f C C C f C f C f c C C f C f f C C C f f C s C f f C f C C C
        C C . C C C C C C C C C c C C C C C f C C C C C C C C C C C C C C C f C C C C C C C C C C
        C C C C C r r C C f C C C C C c C f f f C C C C C C C C C C C C c C C C C C C C C C C C C
        C C C C C C r C f C C C C f f C C C C C C C C C C C f c f C C C C C C C C C C C C C C C C
        C C C C C C C f c f C f C c f C C C C C C C C C C f f f C c C C C C C C C C C C f C C C C
        C C C C f C C C f f C C f f f s C s f f C c C C f f C f C C C C C C C C C f C C C C C r C
        C C C C C c C C C c C s s s f s s s s s f C C C C C f C C C C C C C C C C C C C C C C r r
        C C C C C C C C C C C C s s s s s s s s C C C C C C C C C c C C C C c C C C C C C C C C r
        C C C C C f C c C C C C s f s f s C s f C C C C C C C C C C C f C C C C C C C C C C C r r
        C C C f f f C C C C C C f c f f f f C f C f C C C C C C C C C C C C C C C C C C f C C r r
        C C C C f C C C C C C C f C C C f C f C c C C C C C C C C C C C C C C C C C C C C C C C C
        C r C c f r C r C C C C C C C C f C C C C C C C C C C C C C c C C C C C C C C C C C C C C
        r r r m r m r r r C c C r C C C C C C f f C C f C C C C C f C C C C C C C C C C C C C C C
        r r m m m m m m m m C r r C C C C c C C C C C C C C C C C C C C C C C C C C C C C C C C C
        r r m r m r r C m m r r C C C C f C C C C C C C C C C C C C C C C C C C C C C C C C C c C
        C C r r r r C C C m m m r r C C C C C C C C C C C C C C c C C C C r r r C C C C C C C C C
        C C C C C C C C C r m m r r C C C C C C C C C C C C C C C C C C c C r C C C C C C C C C C
        C C c C C C C r r r m m m m r C C C C C C C C C C C C C C C C C C C C c C C C C C C C C C
        C C C C C C C r r C C r m m r C c C c C C C C C C C C C C C C C C . s C C C C C C C C C C
        C C C C C C C r r C C C m m r r C C C C C c C C C C C C C . . . . C C C C C C C C C C C C
        C C C C C C r r r C C C m m m r C C C C C . . . C . C . . . . . . s C C C C C C C C C C C
        C C C C C C r r r m r m m m m C C C C . . . . . . C C C . . . . . C C C C C C C C C C C C
        C C C C C C r m m m m m m c r C C C s s . . . . C C C C . C . C s C C C C C C C C C C C C
        r r C r C C r m m r r C C C C C C C s . . . . . . c r . C . . . r r r r r r C C C C C C C
        m m m m r C C C C C C C C c C C C C . . . . . . . . r . . . . . . . r m c m r r C C C C C
        m m m m m m C C C C C C C C C C C C . . . . . . . . . . . . . . . . . m m m m m r m C C C
    home:
      key: {b: baltic_states}
      rows: |
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . b . b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . b b . . . b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . b b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . b b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    edge_of:
      key: {a: axis, s: soviet}
      rows: |
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
        a . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . s
    theatre:
      key: {s: south}
      rows: |
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s . s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s s s s s s s s s . . . . s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s s . . . s . s . . . . . . s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s . . . . . . s s s . . . . . s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s s . . . . s s s s . s . s s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s s . . . . . . s s . s . . . s s s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s . . . . . . . . s . . . . . . . s s s s s s s s s s s
        s s s s s s s s s s s s s s s s s s . . . . . . . . . . . . . . . . . s s s s s s s s s s
    sea_zone:
      key: {b: baltic, B: black-sea, g: gulf-of-finland}
      rows: |
        b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b b . . . . . . . . . g . g . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . b b b b b b . g . g g g g g g g g g g . . . . . . . . . . . . . . . . . . . . . . . .
        . b b b b b b b g g g . g . g g g . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . b b b b b b b g . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b b b . b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b . b b b b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b . b b b b . . b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b b b b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        b . b b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . b . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . B . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . . . . . . . . B B B B . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . B B B . B . B B B B B B . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . B B B B B B . . . B B B B B . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . B B B B . . . . B . B . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . B B B B B B . . B . B B B . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . B B B B B B B B . B B B B B B B . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . B B B B B B B B B B B B B B B B B . . . . . . . . . .
  sides:
    railway: |
      2002-2102
      1103-1204 1903-1904 1903-2003 2003-2004 2203-2204 2303-2403 2403-2503 2503-2604 2703-2804 2903-3004 3103-3204 3303-3404 3503-3604
      1204-1205 1204-1304 1304-1404 1404-1504 1504-1604 1804-1903 2004-2005 2304-2405 2604-2703 2804-2903 3004-3103 3204-3303 3404-3503 3604-3605 3604-3704 3704-3805 3904-4005
      1205-1206 1805-1806 1905-1906 2405-2505 2505-2506 3605-3606 3805-3904 4005-4105 4105-4206 4305-4406
      1206-1306 1306-1307 1706-1707 1706-1806 1906-1907 2506-2607 3506-3606 4206-4305
      1307-1408 1507-1608 1707-1808 1907-1908 1907-2007 2007-2107 2207-2307 2307-2407 2407-2507 2507-2607 2607-2707 2707-2807 2707-2808 2807-2907 2907-3007 3007-3107 3107-3207 3307-3407 3407-3507 3507-3508
      1108-1208 1208-1307 1408-1507 1608-1609 1808-1907 1908-2009 2808-2809
      1009-1108 1009-1109 1109-1210 1509-1510 1509-1609 2009-2010 2809-2909 2909-3010 3409-3410 3409-3508
      0910-0911 0910-1010 2010-2011 3110-3111 3310-3311 3310-3410 4310-4410
      1211-1311 1311-1412 1411-1510 1411-1511 1511-1611 1611-1711 1711-1811 1811-1911 1911-2011 2011-2012 2011-2111 2111-2211 2311-2411 2411-2511 2511-2611 2611-2612 2611-2711 2711-2811 2811-2911 2911-3012 3111-3212 3311-3412 3511-3612 3711-3811 3811-3911 3911-4011 4111-4211
      0812-0813 0812-0911 1312-1313 1312-1412 1412-1512 1512-1613 2012-2013 2612-2613 2712-2813 2912-3012 3012-3111 3012-3112 3112-3212 3212-3213 3212-3311 3212-3312 3312-3413 3412-3511 3612-3711
      0713-0813 1613-1713 2113-2214 2513-2613 2613-2614 2613-2712 2813-2912 3213-3214
      0114-0115 0414-0415 0414-0514 0514-0615 0714-0815 1014-1114 1114-1215 1214-1215 1214-1313 2014-2015 2314-2415 2614-2615 3414-3514 3514-3515
      0315-0415 0615-0714 0815-0914 1115-1215 1215-1315 1315-1416 1915-2015 2015-2114 2215-2314 2415-2515 2515-2516 2615-2715 2715-2716 3215-3216 3515-3516 3615-3715 3715-3815 3815-3915 3915-4016
      0016-0115 0216-0315 0216-0316 0316-0317 1016-1115 1416-1516 1516-1616 1516-1617 1616-1715 1816-1915 2016-2017 2516-2617 2716-2717 3116-3117 3116-3216 3516-3517 4016-4116 4116-4216 4216-4316 4316-4417
      0317-0418 0917-1017 1417-1516 1617-1717 1717-1818 1917-1918 2717-2718 2717-2818 3517-3518
      0418-0419 0718-0818 0818-0917 0818-0918 0918-1018 1018-1118 1118-1218 1218-1318 1318-1418 1318-1419 2318-2419 2518-2618 2818-2918 2918-2919 3018-3117 3118-3219 3518-3519
      0419-0519 0619-0718 1119-1219 1219-1318 1419-1420 1519-1620 1719-1820 1919-2020 2019-2119 2119-2219 2119-2220 2219-2318 2419-2518 2619-2620 2619-2718 2919-2920 3019-3118 3219-3319 3419-3519 3519-3520 3519-3620
      0020-0120 0120-0220 0220-0320 0320-0420 0420-0520 0520-0521 0720-0821 0920-1020 0920-1021 1020-1119 1020-1120 1120-1220 1220-1320 1320-1420 1420-1519 1620-1719 1820-1919 2220-2221 2520-2521 2520-2620 2920-2921 3620-3720 3720-3721
      0621-0720 1021-1022 1421-1422 2221-2321 2921-2922 2921-3021 3021-3121 3121-3221 3221-3321 3321-3421 3421-3422 3721-3822
      0422-0423 0422-0521 0722-0823 1022-1122 1122-1223 1322-1323 1322-1422 2322-2423 2422-2423 2422-2521 2522-2622 2622-2722 2722-2822 2822-2921 2922-3023 3822-3922 3922-4022 3922-4023 4022-4122 4122-4222 4222-4322 4322-4422
      0423-0424 0823-0922 1023-1122 1223-1323 1323-1424 2123-2224 2323-2423 2423-2522 3023-3024 3523-3524 3623-3723 3723-3823 3823-3922 4023-4024
      0324-0424 1224-1225 1224-1323 1424-1524 1524-1625 1924-1925 1924-2024 2124-2225 2224-2323 3024-3025 3124-3224 3224-3324 3324-3424 3424-3523 3524-3525 4024-4124 4124-4125
      0025-0125 0125-0225 0325-0326 0325-0426 0525-0626 0925-1026 1125-1225 1625-1725 1725-1826 2225-2325 2325-2425 2425-2525 2525-2626 2925-3025 3025-3026 3525-3526 4125-4226
      0326-0327 0426-0525 0626-0725 0826-0925 1026-1126 1126-1226 1226-1326 1326-1427 1726-1727 1726-1826 1826-1925 1826-1926 1926-2027 2626-2726 2726-2826 2826-2925 2926-2927 2926-3026 3526-3627 4226-4227
      0327-0328 2027-2127 2127-2227 2227-2327 2327-2428 2527-2627 2627-2726 3127-3128 3627-3628 4227-4327 4327-4328
      1828-1829 2428-2429 2428-2528 2528-2629 2728-2829 2828-2829 2828-2927 3128-3229 3628-3629
      0229-0230 0229-0328 1229-1329 1329-1430 1829-1929 1929-1930 2429-2430 2829-2830 2829-2929 2929-3030 3129-3230 3229-3230 3329-3430 3529-3630 3729-3830 3929-4029 4029-4128 4229-4230 4229-4328
      0230-0231 1430-1530 1530-1531 1930-2031 2330-2331 2330-2430 2830-2831 3030-3129 3230-3329 3230-3330 3330-3431 3430-3529 3630-3631 3830-3929 4130-4230
      0031-0131 0231-0331 0331-0431 0531-0632 1531-1632 2031-2032 2331-2332 2831-2832 3431-3531 3531-3631 4031-4032 4031-4130
      0632-0732 0732-0832 0832-0932 0932-1033 1532-1533 1532-1632 1732-1832 1932-2033 2032-2132 2132-2133 2832-2833 3532-3633 3932-4032
      1033-1133 1133-1134 1533-1534 2033-2133 2133-2233 2733-2833 3633-3634 3733-3734 3733-3833 3833-3932
      1134-1235 1534-1535 2634-2635 2634-2733 3634-3635
      1235-1335 1335-1336 1535-1536 2635-2636 3635-3734 3635-3735 3735-3836
      1336-1337 1336-1437 2636-2637 3636-3637 3836-3936 3936-4037
      0037-0137 0137-0237 0237-0337 0337-0438 1337-1338 1437-1536 2537-2637 3637-3638 4037-4137 4137-4238
      0438-0538 0538-0638 0638-0738 0738-0839 0938-1039 1138-1239 4238-4338 4338-4439
      1039-1138 1239-1338 1639-1738
    railway + river: |
      2002-2003 2102-2203
      1703-1804 2203-2303
      1604-1703 2204-2304
      1805-1904 1905-2005
      3506-3507
      2107-2207 3207-3307
      1608-1707
      1009-1010
      1210-1211 3010-3110
      1411-1412 2211-2311 4011-4111 4211-4310
      0713-0714 1713-1813 1813-1913 1913-2013 2013-2014 2013-2113 3413-3414
      0914-1014 2114-2215 2214-2314 2314-2414 2414-2513 3214-3215 3514-3615
      0115-0216 1715-1816 2015-2016
      1016-1017
      1417-1418 1917-2017 2617-2717
      1818-1918 1918-2019 2618-2717 2918-3018 2918-3019
      0519-0520 0619-0620 3319-3419
      0520-0620 0520-0621 1420-1421 2020-2119
      0621-0622 0821-0920 2321-2322 3421-3520
      0622-0722 0922-1023 3422-3522 3522-3523
      3523-3623
      0324-0325 2024-2123 2024-2124
      0225-0325 0725-0826 3025-3124
      1026-1125 1126-1127 1526-1627 3026-3126 3126-3127
      1127-1228 1427-1526 1627-1727 1727-1828
      1228-1229 2428-2527 4128-4229 4328-4428
      2629-2728 3629-3630
      3630-3729
      0131-0231 0431-0531 3531-3532
      1632-1732 1832-1932
      2233-2332
      3635-3636
      1338-1439 1538-1639
      0839-0938 1439-1538
    river: |
      2500-2501 2500-2600 2500-2601
      2401-2402 2401-2501
      2102-2103 2302-2303 2302-2402 2302-2403
      1703-1803 2003-2102
      1504-1605 1604-1605 1604-1704 1704-1804 1804-1805 1904-1905 2104-2205 2204-2205 2204-2303
      2005-2006 2105-2205 2105-2206
      1606-1607 2106-2206 2106-2207 3306-3307 3306-3407 3406-3407 3706-3707
      1607-1706 1607-1707 2107-2208 3407-3506 3507-3607 3607-3608 3607-3707 3707-3807 3807-3808 3907-3908
      1608-1708 1708-1709 2108-2109 2108-2208 2108-2209 2308-2409 3108-3209 3208-3209 3208-3307 3208-3308 3808-3907 3908-4008 4008-4009 4108-4109
      0909-1009 1109-1110 1609-1708 1709-1809 1709-1810 2009-2109 2309-2409 2409-2410 2509-2510 2709-2810 2809-2810 2909-2910 3109-3110 3109-3209 3109-3210 4009-4108 4109-4209 4109-4210
      1010-1109 1110-1210 1310-1311 1710-1810 1810-1811 1810-1910 2010-2109 2010-2110 2210-2309 2210-2310 2410-2509 2510-2610 2610-2611 2710-2711 2710-2810 2710-2811 2810-2909 2910-3010 3010-3011 4110-4111 4110-4210 4110-4211 4210-4211 4310-4311
      1211-1310 1311-1411 1511-1512 1511-1612 1611-1612 2111-2212 2211-2212 2211-2310 2611-2710 3911-4012 4011-4012 4311-4411 4411-4412
      0512-0513 1412-1511 1612-1711 1612-1712 1712-1713 1912-1913 2112-2113 2112-2212 2112-2213 2512-2513 2512-2612 2512-2613 3912-3913 3912-4012 3912-4013
      0513-0613 0613-0614 0713-0814 0813-0814 0913-0914 1613-1712 1813-1814 2313-2314 2413-2513 3313-3314 3313-3414 3513-3514 3813-3913
      0614-0713 0814-0913 0914-1015 1714-1715 2114-2115 2214-2215 2414-2415 2414-2514 2914-3015 3014-3015 3114-3115 3114-3215 3214-3314 3414-3513 3514-3614 3614-3615 3714-3715 3714-3815 3814-3815 3814-3913 3814-3914
      0915-1015 0915-1016 1615-1714 1715-1815 1915-2016 2015-2115 2615-2616 2915-3015 2915-3016 3015-3114 3315-3316 3615-3714
      0116-0117 0116-0216 0116-0217 0916-1016 1116-1117 1116-1217 1216-1217 1316-1317 1716-1816 1716-1817 1916-2016 1916-2017 2616-2715 2616-2716 2916-3016 2916-3017 3316-3416 3316-3417
      0017-0117 1017-1116 1217-1316 1317-1417 1717-1817 1817-1818 2017-2018 2617-2716 2917-3017 2917-3018 3317-3417 3417-3418
      0018-0117 0018-0118 0118-0119 0718-0719 1818-1917 1918-1919 2018-2019 2018-2117 2018-2118 2518-2619 2618-2619 2618-2718 3318-3419 3418-3419 3418-3517 3418-3518
      0019-0118 0119-0219 0219-0220 0319-0320 0319-0420 0419-0420 0519-0620 0619-0719 0719-0819 0819-0820 1519-1520 1719-1720 1819-1918 1919-2019 2019-2020 2519-2520 2519-2619 2519-2620 2919-3019 2919-3020 3319-3420
      0220-0319 0420-0519 0820-0919 0820-0920 1320-1321 1320-1421 1420-1520 1520-1620 1620-1621 1620-1720 1720-1820 1820-1821 1920-1921 2020-2120 2420-2520 3320-3420 3420-3421
      0521-0621 0821-0921 0921-0922 1221-1320 1821-1920 1921-2021 1921-2022 2021-2120 2021-2121 2121-2222 2221-2222 2321-2422 2421-2422 2421-2520 2421-2521 3421-3521
      0622-0721 0822-0921 0922-1022 1922-2022 2022-2023 2022-2121 2022-2122 2122-2123 2122-2222 2122-2223 2222-2321 3422-3521
      0523-0624 0623-0624 0623-0722 0623-0723 0923-1023 0923-1024 2023-2122 2023-2123 3023-3123 3423-3522 3523-3624
      0324-0425 0424-0425 0524-0525 0524-0624 0524-0625 0624-0723 0624-0724 0724-0725 0924-1024 1024-1025 2124-2125 3024-3123 3024-3124 3524-3624 3624-3625 3724-3725
      0125-0226 0225-0226 0425-0524 0625-0724 0725-0726 0725-0825 0925-0926 1025-1124 1025-1125 1125-1126 2025-2124 2125-2225 2225-2226 3025-3125 3625-3724 3725-3825 3725-3826 3925-3926 4325-4426 4425-4426
      0826-0926 0926-1026 1026-1027 1426-1427 1526-1527 1626-1627 2226-2325 2226-2326 2326-2327 3026-3125 3726-3826 3826-3827 3826-3926 3926-4026 4026-4027 4126-4127 4326-4426 4326-4427
      0827-0828 0827-0926 0827-0927 1027-1126 1127-1227 1527-1528 1627-1726 1727-1728 1827-1828 2227-2326 2327-2427 2427-2428 2527-2528 3027-3126 3127-3227 3227-3228 3327-3328 3527-3528 4027-4126 4127-4227 4127-4228 4327-4427 4327-4428
      0728-0729 1128-1129 1128-1228 1128-1229 1328-1329 1328-1429 1428-1429 1428-1528 1528-1628 1628-1629 1628-1727 1828-1927 1828-1928 1928-1929 2528-2628 2628-2629 2728-2729 3228-3327 3328-3428 3428-3429 3428-3528 3528-3628 3528-3629 4128-4129 4128-4228 4428-4429
      0129-0130 0529-0530 0529-0630 0629-0630 0629-0729 0729-0829 0829-0830 0929-0930 1129-1130 1229-1328 1329-1429 1429-1430 1529-1530 1629-1728 1629-1729 1729-1730 1829-1928 1929-2029 2029-2030 2129-2130 2729-2829 2729-2830 3529-3629 3729-3730 4029-4129
      0030-0031 0030-0130 0130-0230 0130-0231 0430-0530 0830-0929 0930-1030 1030-1031 1030-1129 1030-1130 1130-1230 1430-1529 1530-1630 1530-1631 1630-1729 1730-1830 1730-1831 2030-2129 2130-2230 2130-2231 2730-2731 2730-2830 2730-2831 3730-3731 3730-3830 3730-3831 3830-3831 3930-3931 3930-4031 4030-4031 4030-4129 4030-4130
      0131-0232 0331-0432 0431-0432 0431-0530 1531-1631 1631-1632 1731-1831 1831-1832 2131-2231 2231-2232 2531-2632 2631-2632 2631-2731 3531-3632 3631-3632 3631-3731 3831-3930
      0132-0232 0132-0233 0332-0432 0332-0433 1632-1731 1832-1931 1932-1933 2232-2331 2232-2332 2332-2433 2432-2433 2532-2533 2532-2632 2532-2633 3432-3433 3432-3532
      0133-0233 0133-0234 0333-0433 0333-0434 1633-1732 1633-1733 1833-1932 1933-2033 2033-2034 2233-2333 2333-2433 2333-2434 2433-2532
      0134-0234 0134-0235 0334-0434 0334-0435 1634-1733 1634-1734 2034-2133
      0135-0235 0135-0236 0335-0336 0335-0435 0335-0436 1635-1734 1635-1735 1735-1736 1735-1836 1835-1836 3335-3336 3535-3536 3535-3636 3735-3736
      0136-0236 0236-0237 0236-0336 0336-0436 0436-0437 0536-0537 1636-1735 1636-1736 1736-1836 1736-1837 3136-3236 3236-3237 3236-3336 3336-3436 3436-3437 3436-3536 3636-3735 3736-3836 3736-3837
      0437-0536 0537-0637 0637-0638 0737-0738 1637-1736 1637-1737 1737-1837 3737-3837 3837-3838
      0638-0737 0738-0838 0838-0839 0938-0939 1338-1339 1438-1439 1538-1539 1638-1639 1638-1737 1638-1738 3838-3937 3838-3938
      0939-1039 1239-1339 3839-3938 3839-3939
