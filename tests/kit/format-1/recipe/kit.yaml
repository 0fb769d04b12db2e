format: 1
event: First Moot
seed: first
level: 4
paper: a4
card: 63x88mm
backs: long-edge
back-offset: 1mm,-1mm
theme: rubric
templates: [looks]
games:
  - name: Old school
    tables: [house-rules]
    party: {size: 2, spares: 0, class: [fighter/thief, magic-user], heritage: [stonekin, elf/human]}
    dungeon: {rooms: 5}
    encounters: {count: 4}
  - name: Goblin laws
    system: glog
    party: {size: 1, spares: 0, class: wizard, tents: no}
    cards: [items.csv]
    zines:
      - {file: note.md, fold: none}
