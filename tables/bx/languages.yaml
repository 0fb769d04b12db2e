source: kitgen
tables:
  alignments:
    note: A character who speaks an alignment tongue speaks the one named here.
    rows:
      - {name: Lawful, aliases: law, odds: 4}
      - {name: Neutral, aliases: neutrality, odds: 4}
      - {name: Chaotic, aliases: chaos, odds: 1}
  languages:
    note: Rolled for a heritage’s extra languages. A row with eras is rolled only in those.
    rows:
      - {name: Dwarvish, odds: 4}
      - {name: Elvish, odds: 4}
      - {name: Goblin, odds: 4}
      - {name: Orc, odds: 3}
      - {name: Halfling, odds: 2}
      - {name: Gnomish, odds: 2}
      - {name: Kobold, odds: 2}
      - {name: Giant, odds: 2}
      - {name: Sylvan, odds: 2}
      - {name: Draconic, odds: 2}
      - {name: Old Imperial, odds: 2}
      - {name: Gnoll}
      - {name: Lizardfolk}
      - {name: Celestial}
      - {name: Infernal}
      - {name: Deep Trade}
      - {name: Sailors’ Cant}
      - {name: Hand Signs}
      - {name: Machine Code, eras: modern; science-fiction, odds: 3}
      - {name: Spacer Creole, eras: science-fiction, odds: 4}
