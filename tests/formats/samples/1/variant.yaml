format: 1
ruleset: conquest
extends: revised.yaml
name: Überall
units:
  tank: {picture: tank.svg}
forces:
  oron-infantry: $removed
