format: 1
ruleset: toy
name: Valley
map:
  width: 600
  height: 400
sides:
  north: {name: North}
powers:
  red: {name: Red, side: north, colour: '#c0504d'}
  blue: {name: Blue, colour: '#4f81bd'}
terrains:
  hills: {name: Hills, pattern: hills}
bases:
  fort: {name: Fort}
resources:
  ore: {name: Ore}
units:
  walker: {name: Walker}
  boat: {name: Boat, symbol: transport, element: sea, ferry: true}
link_types:
  ford: {name: Ford}
areas:
  west: {name: West, owner: red, capital_of: red, bases: [fort]}
  middle: {name: Middle, terrain: hills, city: Midtown, resources: {ore: 2}, stubbornness: 3}
  east: {name: East, owner: blue, capital_of: blue, stubbornness: 2}
  lake: {name: Lake, kind: sea}
regions:
  shore: {name: Shore, areas: [west, middle, east]}
forces:
  red-walker: {power: red, unit: walker, count: 2, area: west}
  blue-boat: {power: blue, unit: boat, area: lake}
  blue-walker: {power: blue, unit: walker, aboard: blue-boat}
victory:
  conquest: {name: Conquest, when: {kind: areas, every: true, areas: [west, east]}}
shapes:
  west: POLYGON ((0 0, 200 0, 200 200, 0 200, 0 0))
  middle: POLYGON ((200 0, 400 0, 400 200, 200 200, 200 0))
  east: POLYGON ((400 0, 600 0, 600 200, 400 200, 400 0))
  lake: POLYGON ((0 200, 200 200, 400 200, 600 200, 600 400, 0 400, 0 200))
