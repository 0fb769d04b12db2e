source: bx
tables:
  abilities:
    note: The six scores, in the order of the sheet.
    rows:
      - {name: STR, aliases: strength, title: Strength, text: Muscle and melee}
      - {name: DEX, aliases: dexterity, title: Dexterity, text: Quickness and aim}
      - {name: CON, aliases: constitution, title: Constitution, text: Health and stamina}
      - {name: INT, aliases: intelligence, title: Intelligence, text: Learning and logic}
      - {name: WIS, aliases: wisdom, title: Wisdom, text: Insight and will}
      - {name: CHA, aliases: charisma, title: Charisma, text: Charm and command}
  ability-modifiers:
    note: >-
      What a score gives. ac is DEX’s help to Armour Class, and hp is CON’s hit points for each level. A low
      score takes nothing from either.
    rows:
      - {score: 1, modifier: -4}
      - {score: 2-3, modifier: -3}
      - {score: 4-5, modifier: -2}
      - {score: 6-8, modifier: -1}
      - {score: 9-12, modifier: 0}
      - {score: 13-15, modifier: 1, ac: 1, hp: 1}
      - {score: 16-17, modifier: 2, ac: 2, hp: 2}
      - {score: 18-19, modifier: 3, ac: 3, hp: 3}
  score-sets:
    note: Ways to divide a new character’s points. A row with no scores divides them at random.
    rows:
      - {name: Specialist, scores: 18; 16; 9; 9; 9; 9, odds: 2}
      - {name: Double specialist, scores: 18; 18; 9; 9; 9; 7, odds: 1}
      - {name: Three strengths, scores: 16; 13; 13; 10; 9; 9, odds: 3}
      - {name: All-rounder, scores: 13; 13; 13; 13; 9; 9, odds: 1}
      - {name: Rolled, odds: 13, source: kitgen}
