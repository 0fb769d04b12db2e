source: kitgen
tables:
  pages:
    note: The player aid, and then the panels of the referee’s screen. sections are rows of the sections table.
    rows:
      - name: Player Aid
        line: Roll a d20, add what helps, and meet or beat the target.
        emblem: dice
        sections: >-
          Rolling the d20; Abilities; Ability modifiers; Saving throws; Anyone can try; Spells; A round of combat;
          Attacking; Armour ladder; To-hit modifiers; Combat options; Wounds; Speed and load; Armour speeds; Loads;
          Light; House rules
      - name: Encounters
        line: "Referee’s screen: meeting, fighting and running away."
        emblem: creature
        sections: >-
          Meeting; Surprise; Reactions; Morale; A round of combat; Attacking; Armour ladder; To-hit modifiers;
          Damage; Saving throws; Monsters; Monster saves; Turning undead; Hit Dice turned; Chases
      - name: Exploring
        line: "Referee’s screen: time, tasks and the dangers of the world."
        emblem: dungeon
        sections: >-
          The exploration turn; Wandering monsters; Paces; Light; Weather; Luck rolls; Setting a target;
          Chances in six; Percentages; Opposed rolls; Progression rolls; Halves of CON; Thirds of CON; Hazards
      - name: Classes and Arms
        line: "Referee’s screen: making a character, and arming one."
        emblem: folk
        sections: New characters; Score sets; Levels; Weapons; Armour
      - name: Coins and Gear
        line: "Referee’s screen: what things cost and weigh."
        emblem: treasure
        sections: Coins; Gear; Later weapons; Later armour; Later gear
  pocket:
    note: The rules in a player’s pocket zine, most needed first. rules are rows of the rules table.
    rows:
      - {name: Rolling, rules: Target; Natural rolls; Saving}
      - {name: Fighting, rules: To hit; Reckless attack; Evade; Sacrifice a shield; Dying}
  figures:
    note: Cells of other tables that the reference quotes in braces, as it does the constants.
    rows:
      - {name: first turning, table: levels, where: name = Cleric 1, column: turning}
      - {name: second turning, table: levels, where: name = Cleric 2, column: turning}
      - {name: best turning, table: levels, where: name = Cleric 11, column: turning}
      - {name: hp a die, table: monster-hit-points, where: hd = 1+, column: per-die}
      - {name: least hp, table: monster-hit-points, where: hd = 0, column: least}
      - {name: starting money, table: eras, where: name = fantasy, column: money}
      - {name: money a level, table: eras, where: name = fantasy, column: money-per-level}
  trackers:
    note: >-
      A grid of count rows, each one unit, with a cue in the corner of each column’s cells. Below it are reminders
      and up to three panels to write in. tracks are rows of tick boxes in the first panel.
    rows:
      - name: Turn Tracker
        line: Cross off each turn of 10 minutes. Write ahead where a light or a spell will end.
        emblem: dungeon
        unit: Hour
        count: 10
        columns: |
          10 minutes
          20 minutes: check
          30 minutes
          40 minutes: check
          50 minutes
          60 minutes: check, rest
        reminders: |
          Check: Roll a d6 for wandering monsters. They come on a 1, at 1d20 × 10′.
          Rest: A party that pushes on through the sixth turn has −1 on its d20 rolls.
          Search: One person covers a 10′ cube in a turn. An unburdened party explores {base_move}′.
        panels: |
          Light: A box is a turn.
          Marching order: The leader rolls for surprise.
          Spells and effects: What, on whom, and until when.
        tracks: |
          Torch: 6
          Torch: 6
          Torch: 6
          Torch: 6
          Lantern: 24
          Lantern: 24
