source: bx
tables:
  armour-kinds:
    note: move is the change in feet a turn. dex says whether DEX still improves Armour Class.
    rows:
      - {name: Light, move: -30, dex: yes}
      - {name: Medium, move: -60, dex: no}
      - {name: Heavy, move: -60, dex: no}
  loads:
    note: >-
      A load is in the first band that holds it: up to times-str pounds for each point of STR. Only the worse of
      the armour and load penalties counts. Past the last band a character cannot move.
    rows:
      - {name: Unencumbered, times-str: 5, move: 0}
      - {name: Encumbered, times-str: 10, move: -30, source: kitgen}
      - {name: Heavily encumbered, times-str: 15, move: -60}
  paces:
    note: Each distance is a formula of move, the feet a turn of indoor exploring.
    rows:
      - {name: Combat, distance: move // 3, unit: feet a round, text: A round is 10 seconds.}
      - {name: Indoors, distance: move, unit: feet a turn, text: A turn is 10 minutes.}
      - {name: Outdoors, distance: move * 3, unit: feet a turn, text: Searching and mapping as you go.}
      - {name: Overland, distance: move // 5, unit: miles a day, text: A day’s travel is 12 hours.}
