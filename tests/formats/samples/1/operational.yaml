format: 1
ruleset: operational
name: Operational
description: A small hex map with two armies, a river and railways. It plays as it stands.
map:
  width: 1042
  height: 888
grid:
  columns: 14
  rows: 10
  left: 24.0
  top: 24.0
powers:
  blue:
    name: Blue
    colour: '#5f83a8'
    points: {personnel: 1.0, equipment: 1.0, fuel: 1.0, offensive: 3.0}
    income: {personnel: 1.0, equipment: 1.0, fuel: 0.5}
    air_recovery: 3
  red:
    name: Red
    colour: '#c0614f'
    points: {personnel: 2.0, equipment: 1.0, fuel: 1.0}
    income: {personnel: 2.0, equipment: 0.5, fuel: 0.5}
    air_recovery: 2
terrains:
  clear: {name: Clear, colour: '#e4dfbd'}
  city: {name: City, colour: '#d6cbb8', pattern: city, is_city: true}
  forest: {name: Forest, colour: '#9db58a', pattern: forest, motorised_cost: 2, shifts: 1}
  rough: {name: Rough, colour: '#c9bd96', pattern: hills, leg_cost: 2, motorised_cost: 2, shifts: 1, allows_overrun: false}
  swamp: {name: Swamp, colour: '#a3b8a8', pattern: swamp, leg_cost: 2, motorised_cost: 3, shifts: 1, allows_overrun: false}
  mountain: {name: Mountain, colour: '#b5a794', pattern: mountains, leg_cost: 2, motorised_cost: 4, shifts: 2, allows_overrun: false, is_mountain: true}
  desert: {name: Desert, colour: '#e6d5a3', pattern: desert}
  tundra: {name: Tundra, colour: '#dfe5e4', pattern: snow, motorised_cost: 2}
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
  armoured_corps:
    name: Armoured corps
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
  cavalry_corps: {name: Cavalry corps, symbol: nato-cavalry, formation: corps, steps: [{attack: 2, defence: 2, movement: 4}], mobility: cavalry, is_specialist: true}
  garrison:
    name: Garrison
    symbol: nato-garrison
    formation: none
    steps: [{attack: 0, defence: 1, movement: 0}]
    size: small
    is_air_mobile: true
    is_garrison: true
  headquarters: {name: Headquarters, symbol: nato-headquarters, role: headquarters, formation: army_group}
  fighter: {name: Fighter, symbol: fighter, element: air, air_strength: 3}
  ground_attack: {name: Ground attack, symbol: dive-bomber, element: air, air_class: ground_attack, supports_defence: true, strike: 2}
  bomber: {name: Bomber, symbol: bomber, element: air, air_class: medium_bomber, bomb: 1.0, range: medium, strike: 1}
link_types:
  river: {name: River, colour: '#3f7fb5', style: border, crossing_cost: 1, shifts: 1}
  road: {name: Road, colour: '#9a6a3a', style: line, route: road}
  railway: {name: Railway, colour: '#3b3a36', style: dashes, route: railway}
  impassable: {name: Impassable, colour: '#5a2d27', style: border, is_impassable: true}
areas:
  '1202': {name: Saltby, city: Saltby, bases: [minor_port]}
  '0403': {name: Brack}
  0803: {name: Norford, city: Norford}
  '0205': {name: Westmark, capital_of: blue, city: Westmark, bases: [supply_city, hard_city]}
  '1305': {name: Eastholm, capital_of: red, city: Eastholm, bases: [supply_city, hard_city]}
  0907: {name: Midbridge, city: Midbridge, bases: [supply_city]}
  0408: {name: Alder}
forces:
  blue-armoured-corps-1: {name: I, power: blue, unit: armoured_corps, area: '0503'}
  blue-armoured-corps-2: {name: II, power: blue, unit: armoured_corps, area: '0507'}
  blue-infantry-corps-1: {name: III, power: blue, unit: infantry_corps, area: '0502'}
  blue-infantry-corps-2: {name: IV, power: blue, unit: infantry_corps, area: '0504'}
  blue-infantry-corps-3: {name: V, power: blue, unit: infantry_corps, area: '0506'}
  blue-infantry-corps-4: {name: VI, power: blue, unit: infantry_corps, area: 0508}
  blue-headquarters-1: {name: West, power: blue, unit: headquarters, area: '0403'}
  red-rifle-corps-1: {name: '1', power: red, unit: rifle_corps, area: '0602'}
  red-rifle-corps-2: {name: '2', power: red, unit: rifle_corps, area: '0604'}
  red-rifle-corps-3: {name: '3', power: red, unit: rifle_corps, area: '0606'}
  red-rifle-corps-4: {name: '4', power: red, unit: rifle_corps, area: 0608}
  red-rifle-corps-5: {name: '5', power: red, unit: rifle_corps, area: 0803}
  red-mechanised-corps-1: {name: '6', power: red, unit: mechanised_corps, area: 0805}
  red-cavalry-corps-1: {name: '7', power: red, unit: cavalry_corps, area: '1003'}
  red-rifle-army-1: {name: '8', power: red, unit: rifle_army, area: 0907}
  red-garrison-1: {power: red, unit: garrison, area: '1202'}
  red-rifle-army-2: {name: '9', power: red, unit: rifle_army, area: '1305'}
  red-headquarters-1: {name: East, power: red, unit: headquarters, area: '1305'}
  blue-fighter-1: {power: blue, unit: fighter, box: available}
  blue-ground-attack-1: {power: blue, unit: ground_attack, box: available}
  blue-bomber-1: {power: blue, unit: bomber, box: available}
  red-fighter-1: {power: red, unit: fighter, box: available}
  red-bomber-1: {power: red, unit: bomber, box: available}
  red-rifle-corps-6: {power: red, unit: rifle_corps, count: 3, box: force_pool}
victory:
  offensive: {name: The offensive succeeds, winner: blue, when: {kind: all, of: [{kind: round, value: 6}, {kind: cities, value: 4}]}}
  line: {name: The line holds, winner: red, when: {kind: round, value: 6}}
calendar:
  turns: 6
reinforcements:
- {turn: 2, until: 3, power: red, unit: rifle_army, steps_lost: 1}
hexes:
  layers:
    kind:
      key: {s: sea}
      rows: |
        . . . . . . . . . . s s s s
        . . . . . . . . . . . . s s
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
    owner:
      key: {b: blue, r: red}
      rows: |
        b b b b b r r r r r . . . .
        b b b b b r r r r r r r . .
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
        b b b b b r r r r r r r r r
    terrain:
      key: {c: city, C: clear, f: forest, m: mountain, r: rough, s: swamp}
      rows: |
        C C C C f f C C C f . . . .
        C C C f f f C C f f C c . .
        C C C c C C C c C f C C C C
        C C C C C C C C C C C C C C
        C c C C C C r C C C C C c C
        C f C C C r r C C C C f C C
        C f f C C C C C c C f f C C
        C C C c C C s s C C C C C C
        C C C C C s s s C C C r r C
        C C C C C C C C C C r m m C
    edge_of:
      key: {b: blue, r: red}
      rows: |
        b . . . . . . . . . . . . .
        b . . . . . . . . . . . . .
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
        b . . . . . . . . . . . . r
  sides:
    railway: |
      1202-1203
      0403-0504 0603-0704 0803-0903 1003-1103 1103-1202 1203-1304
      0304-0305 0304-0403 0504-0603 0704-0803 1304-1305
      0105-0205 0205-0305 0205-0306 1205-1305 1305-1405
      0306-0307 1006-1106 1106-1205
      0307-0407 0407-0408 0607-0708 0907-1006
      0408-0508 0508-0607 0708-0807
    railway + river: |
      0903-1003
      0807-0907
    river: |
      0901-1001
      0902-1001 0902-1002
      0903-1002
      0904-0905 0904-1003 0904-1004
      0805-0905 0805-0906
      0806-0906 0806-0907
      0807-0908
      0808-0908 0808-0909
      0809-0909 0809-0910
      0810-0910
    river + road: |
      0804-0905
    road: |
      0803-0804
      0905-0906
      0906-0907
