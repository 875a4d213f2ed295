format: 1
ruleset: operational
name: Minsk Pocket
description: A first hex game in three turns. Four panzer corps race for Minsk, while the Soviet Western Front tries to get out of the trap.
author: The Wartable project
version: '1.0'
briefing: |-
  June 1941. The Soviet Western Front holds the salient round Bialystok, with a panzer group on each flank.

  The Axis has three turns and three offensive points. Spend one to put the headquarters in attack mode, break the line at both ends, and drive for Minsk. Panzer corps move twice in a turn and can overrun a lone, weak unit. Minsk is a hard city, which halves their strength, so surround it before you attack. The Axis wins if it holds Minsk after the third turn, with an overland line of communication.

  The Soviets win otherwise. They can hold Minsk, or cut the road behind the panzers. A rifle corps shows a question mark until its first battle: neither player knows its strength.

  The weather is clear, and there are no aircraft, purchases or optional rules.

  The rules follow Thunder in the East. The set-up and most numbers are Wartable's own. Rivers are drawn from Natural Earth.
map:
  width: 1041
  height: 728
grid:
  columns: 14
  rows: 8
  left: 23.998129211
  top: 24.0
  numbering: {first_column: 4, first_row: 14}
options:
  purchases: false
powers:
  axis: {name: Axis, colour: '#5f7486', points: {offensive: 3.0}}
  soviet: {name: Soviet Union, colour: '#b84a3a'}
terrains:
  clear: {name: Clear, colour: '#e4dfbd'}
  city: {name: City, colour: '#d6cbb8', pattern: city, is_city: true}
  forest: {name: Forest, colour: '#9db58a', pattern: forest, motorised_cost: 2, shifts: 1}
  rough: {name: Rough, colour: '#c9bd96', pattern: hills, leg_cost: 2, motorised_cost: 2, shifts: 1, allows_overrun: false}
  swamp: {name: Swamp, colour: '#a3b8a8', pattern: swamp, leg_cost: 2, motorised_cost: 3, shifts: 1, allows_overrun: false}
bases:
  supply_city: {name: Supply city, symbol: city, is_supply_city: true, radius: 6, countdown: 4}
  hard_city: {name: Hard city, symbol: fort, is_hard: true}
units:
  panzer_corps:
    name: Panzer corps
    symbol: nato-armour
    formation: corps
    steps: [{attack: 12, defence: 10, movement: 6}, {attack: 6, defence: 5, movement: 6}]
    mobility: motorised
    is_heavy: true
  infantry_corps: {name: Infantry corps, symbol: nato-infantry, formation: corps, steps: [{attack: 6, defence: 7, movement: 4}, {attack: 3, defence: 4, movement: 4}]}
  rifle_corps: {name: Rifle corps, symbol: nato-infantry, formation: corps, steps: [{attack: 2, defence: 2, movement: 3}], untried: [1, 2, 2, 3, 3, 4]}
  rifle_army:
    name: Rifle army
    symbol: nato-infantry
    formation: army
    steps: [{attack: 6, defence: 7, movement: 3}, {attack: 4, defence: 5, movement: 3}]
    size: large
    breaks_down_to: rifle_corps
    raised_from: rifle_corps
  mechanised_corps:
    name: Mechanised corps
    symbol: nato-mechanised
    formation: corps
    steps: [{attack: 4, defence: 2, movement: 5}]
    mobility: motorised
    is_heavy: true
  army_group_hq: {name: Army group HQ, symbol: nato-headquarters, role: headquarters, formation: army_group}
  front_hq: {name: Front HQ, symbol: nato-headquarters, role: headquarters, formation: army_group, balanced_radius: 6, attack_radius: 4}
link_types:
  river: {name: River, colour: '#3f7fb5', style: border, crossing_cost: 1, shifts: 1}
  railway: {name: Railway, colour: '#3b3a36', style: dashes, route: railway}
areas:
  '0414': {name: Königsberg, bases: [supply_city]}
  '1014': {name: Kaunas}
  '1215': {name: Vilnius, bases: [supply_city]}
  '1516': {name: Minsk, city: Minsk, bases: [supply_city, hard_city]}
  0818: {name: Bialystok}
  '1318': {name: Baranovichi}
  '0520': {name: Warsaw, bases: [supply_city]}
  0920: {name: Brest, bases: [hard_city]}
labels:
  neman: {name: Neman, at: [567.87, 243.0], size: 22, style: italic, colour: '#2c6494'}
forces:
  panzer-corps-xxxix: {name: XXXIX, power: axis, unit: panzer_corps, area: 0816}
  panzer-corps-lvii: {name: LVII, power: axis, unit: panzer_corps, area: 0816}
  panzer-corps-xlvii: {name: XLVII, power: axis, unit: panzer_corps, area: 0820}
  panzer-corps-xxiv: {name: XXIV, power: axis, unit: panzer_corps, area: 0820}
  infantry-corps-v: {name: V, power: axis, unit: infantry_corps, area: '0715'}
  infantry-corps-xx: {name: XX, power: axis, unit: infantry_corps, area: '0617'}
  infantry-corps-vii: {name: VII, power: axis, unit: infantry_corps, area: 0618}
  infantry-corps-ix: {name: IX, power: axis, unit: infantry_corps, area: 0719}
  infantry-corps-xii: {name: XII, power: axis, unit: infantry_corps, area: 0821}
  army-group-hq-centre: {name: Centre, power: axis, unit: army_group_hq, area: '0520'}
  rifle-corps-29: {name: '29', power: soviet, unit: rifle_corps, area: 0815}
  rifle-corps-4: {name: '4', power: soviet, unit: rifle_corps, area: 0916}
  rifle-corps-1: {name: '1', power: soviet, unit: rifle_corps, area: '0717'}
  rifle-corps-5: {name: '5', power: soviet, unit: rifle_corps, area: 0718}
  rifle-corps-2: {name: '2', power: soviet, unit: rifle_corps, area: 0819}
  rifle-corps-28: {name: '28', power: soviet, unit: rifle_corps, area: 0920}
  mechanised-corps-6: {name: '6', power: soviet, unit: mechanised_corps, area: 0818}
  mechanised-corps-14: {name: '14', power: soviet, unit: mechanised_corps, area: '1119'}
  mechanised-corps-3: {name: '3', power: soviet, unit: mechanised_corps, area: '1215'}
  rifle-army-13: {name: '13', power: soviet, unit: rifle_army, area: '1516'}
  front-hq-west: {name: West, power: soviet, unit: front_hq, area: '1318'}
  soviet-rifle-corps-force-pool: {power: soviet, unit: rifle_corps, box: force_pool}
victory:
  minsk: {name: Minsk is taken and held, winner: axis, when: {kind: all, of: [{kind: round, value: 3}, {kind: measure, measure: connected_objectives}]}}
  front-holds: {name: The trap fails, winner: soviet, when: {kind: round, value: 3}}
calendar:
  year: 1941
  month: june
  week: 4
  turns: 3
hexes:
  layers:
    owner:
      key: {a: axis, s: soviet}
      rows: |
        a a a s s s s s s s s s s s
        a a a a s s s s s s s s s s
        a a a a a s s s s s s s s s
        a a a s s s s s s s s s s s
        a a a s s s s s s s s s s s
        a a a a s s s s s s s s s s
        a a a a a s s s s s s s s s
        a a a a a s s s s s s s s s
    terrain:
      key: {c: city, C: clear, f: forest, r: rough, s: swamp}
      rows: |
        c C C C C C c C C f f C C C
        C C C C C C C C c C C C C C
        C r r C C f C C C C C c C f
        C C r C f C C C C f f C C C
        C C C f c f C f C c f C C C
        f C C C f f C C f f f s C s
        C c C C C c C s s s f s s s
        C C C C C C C C s s s s s s
    edge_of:
      key: {a: axis, s: soviet}
      rows: |
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
        a . . . . . . . . . . . . s
  sides:
    railway: |
      0414-0415 0414-0514 0514-0615 0714-0815 1014-1114 1114-1215 1214-1215
      0615-0714 0815-0914 1115-1215 1215-1315 1315-1416
      1016-1115 1416-1516 1516-1616 1516-1617 1616-1715
      0917-1017 1417-1516 1617-1717
      0418-0419 0718-0818 0818-0917 0818-0918 0918-1018 1018-1118 1118-1218 1218-1318 1318-1418 1318-1419
      0419-0519 0619-0718 1119-1219 1219-1318 1419-1420 1519-1620
      0420-0520 0520-0521 0720-0821 0920-1020 0920-1021 1020-1119 1020-1120 1120-1220 1220-1320 1320-1420 1420-1519 1620-1719
      0621-0720
    railway + river: |
      0914-1014
      1016-1017
      1417-1418
      0519-0520 0619-0620
      0520-0620 0520-0621 1420-1421
      0821-0920
    river: |
      0914-1015 1714-1715
      0915-1015 0915-1016 1615-1714
      0916-1016 1116-1117 1116-1217 1216-1217 1316-1317
      1017-1116 1217-1316 1317-1417
      0718-0719
      0419-0420 0519-0620 0619-0719 0719-0819 0819-0820 1519-1520 1719-1720
      0420-0519 0820-0919 0820-0920 1320-1321 1320-1421 1420-1520 1520-1620 1620-1621 1620-1720
      0521-0621 0821-0921 1221-1320
