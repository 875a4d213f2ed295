format: 1
ruleset: skirmish
name: Skirmish
description: Two powers and the land between them. The first to hold it all wins.
map: {width: 900, height: 600}
powers:
  red: {name: Red, colour: '#cc6677'}
  blue: {name: Blue, colour: '#5b8fc7'}
units:
  army: {name: Army, symbol: musketeer}
areas:
  northwest: {name: Northwest, owner: red, levy: 2}
  southwest: {name: Southwest, owner: red}
  north: {name: North}
  south: {name: South}
  northeast: {name: Northeast, owner: blue}
  southeast: {name: Southeast, owner: blue, levy: 2}
forces:
  red: {power: red, unit: army, count: 3, area: northwest}
  blue: {power: blue, unit: army, count: 6, area: southeast}
  north: {unit: army, count: 3, area: north}
  south: {unit: army, count: 3, area: south}
victory:
  all: {name: Hold all the land, check: turn_end, when: {kind: areas, every: true}}
shapes:
  northwest: POLYGON ((0 0, 320 0, 280 260, 0 300, 0 0))
  southwest: POLYGON ((0 300, 280 260, 340 340, 280 600, 0 600, 0 300))
  north: POLYGON ((320 0, 620 0, 560 260, 340 340, 280 260, 320 0))
  south: POLYGON ((340 340, 560 260, 620 340, 580 600, 280 600, 340 340))
  northeast: POLYGON ((620 0, 900 0, 900 300, 620 340, 560 260, 620 0))
  southeast: POLYGON ((620 340, 900 300, 900 600, 580 600, 620 340))
