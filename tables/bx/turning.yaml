source: bx
tables:
  turning:
    note: The total needed on d20 plus the turning bonus of the levels table, to turn or to destroy.
    rows:
      - {name: Skeleton, hd: 1, turn: 9, destroy: 22}
      - {name: Zombie, hd: 2, turn: 16, destroy: 25}
      - {name: Ghoul, hd: 2, turn: 19, destroy: 28}
      - {name: Wight, hd: 3, turn: 22, destroy: 31}
      - {name: Wraith, hd: 4, turn: 25, destroy: 34}
      - {name: Mummy, hd: 5, turn: 28, destroy: 37}
      - {name: Spectre, hd: 6, turn: 31, destroy: 40}
      - {name: Vampire, hd: 7–9, turn: 34, destroy: 43}
  turning-dice:
    title: Hit Dice turned
    note: How many Hit Dice of undead a successful turning affects.
    die: d20
    rows:
      - {roll: 1, hd: 2, text: 2 HD}
      - {roll: 2, hd: 3, text: 3 HD}
      - {roll: 3-5, hd: 4, text: 4 HD}
      - {roll: 6-7, hd: 5, text: 5 HD}
      - {roll: 8-11, hd: 6, text: 6 HD}
      - {roll: 12-13, hd: 7, text: 7 HD}
      - {roll: 14-16, hd: 8, text: 8 HD}
      - {roll: 17, hd: 9, text: 9 HD}
      - {roll: 18, hd: 10, text: 10 HD}
      - {roll: 19, hd: 11, text: 11 HD}
      - {roll: 20, hd: 12, text: 12 HD}
