source: glog
tables:
  conversion:
    title: Converting a B/X monster
    note: Each formula may use the monster's B/X hd (rounded down), hp, ac, attack and save bonuses.
    rows:
      - {name: Hit points, formula: 2 * hp, text: Twice the B/X figure.}
      - {name: Damage, formula: 1 + hd // 2, text: "The same attacks and dice, plus 1 and half the hit dice."}
      - {name: Armour, formula: 19 - ac, text: Look up the ascending AC to find the AV.}
      - {name: Attack, formula: attack, text: The B/X bonus for its hit dice., source: kitgen}
      - {name: Save, formula: save // 2, text: Half the B/X bonus for its hit dice., source: kitgen}
  conversion-armour:
    title: Ascending AC to AV
    rows:
      - {aac: 0-10, av: 0}
      - {aac: 11-12, av: 1}
      - {aac: 13-14, av: 2}
      - {aac: 15-16, av: 3}
      - {aac: 17-18, av: 4}
      - {aac: 19+, av: 5}
  monster-speed:
    source: kitgen
    note: A formula that turns B/X feet a turn into feet a round, to the nearest 5.
    rows:
      - {speed: "max(5, (move + 10) // 20 * 5)"}
  fair-fights:
    source: kitgen
    note: >-
      Formulas of the party's level. Fair is the total threat that four characters should beat at some cost.
      Creatures met at a level have a threat from weakest to strongest each. Peril is the percentage that each
      point of a creature's peril adds to its threat. Hp is a middling character's hit points.
    rows:
      - level: 1+
        fair: 3 + level // 2
        weakest: level // 4
        strongest: level + 4
        peril: 25
        hp: 2 * level + 7
