format: 1
ruleset: conquest
extends: world-1941
name: 'World 1941: Forewarned'
description: A variant of World 1941 in which the warnings are believed. The USSR may strike first, and Japan has no surprise.
briefing: |-
  Autumn 1941, and this time the Allies have believed their spies. The USSR may attack in the first round, and has called its Siberian divisions west. Japan's aircraft get no surprise, and Allied submarines are ready to fight.

  All else is as in World 1941: a side wins with two enemy capitals and one of its own, and the Axis wins by holding both its capitals until Fall 1945.
forces:
  ukraine-infantry: {count: 7}
  yakut-infantry: {count: 1}
special_rules:
  soviet-pause: $removed
  idle-submarines: $removed
  japanese-surprise: $removed
