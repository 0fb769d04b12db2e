source: bx
note: >-
  A section prints its text, then its table, then the rows of the rules table that name it. The manual’s page on
  the reference explains the columns.
rows:
  - name: Rolling the d20
  - name: Abilities
    table: abilities
    columns: |
      Use: {name}
      For: {text}
  - name: Ability modifiers
    heading: no
    table: ability-modifiers
    columns: |
      Score: {score}
      Adds: {modifier|signed}
    across: 2
  - name: Saving throws
    table: saves
    lead: "{label|or name}"
    columns: |
      d20: {target}+
      Helps: {ability}
      Against: {text}
  - name: Anyone can try
    table: skills
    columns: |
      Task: {name}< (add {ability})>
      Untrained: {target}+
  - name: Spells
  - name: A round of combat
  - name: Attacking
  - name: Armour ladder
    heading: no
    table: reference/armour-ladder
    columns: |
      AC: {ac}
      Roll: {ac_total - ac}
    across: turned
  - name: To-hit modifiers
    table: reference/to-hit
    columns: |
      d20: {modifier}
      When: {text}
  - name: Combat options
  - name: Wounds
  - name: Speed and load
    text: >-
      Unhindered, you explore {base_move}′ in a turn of 10 minutes, or move {base_move // 3}′ in a round. Only the
      worse of armour and load slows you.†
  - name: Armour speeds
    heading: no
    table: armour-kinds
    columns: |
      Armour: {name}
      Turn: {base_move + move}′
      Round: {(base_move + move) // 3}′
  - name: Loads
    heading: no
    table: loads
    columns: |
      Pounds, up to: STR × {times_str}
      Turn: {base_move + move}′
      Round: {(base_move + move) // 3}′
  - name: Light
    table: reference/lights
    columns: |
      Source: {name}
      Radius: {radius}′
      Lasts: {text}
  - name: House rules
  - name: Meeting
    table: encounter-distance
    lead: Distance
  - name: Surprise
    table: surprise
    lead: "{name}"
    columns: |
      {die}: {roll}
      The party’s leader or you roll: {text}
  - name: Reactions
    table: reactions
    lead: "{name}"
    columns: |
      {die}: {roll}
      Add CHA if there is time to talk: {text}
  - name: Morale
    text: >-
      Check at a side’s first death, and when half of it is down. If a d20 falls short, it flees, backs off or
      yields.
    table: morale
    columns: |
      Score: {score}
      Temper: {name}
      Holds on: {text}
  - name: Damage
  - name: Monsters
    text: >-
      Hit points are {hp_a_die} for each Hit Die (HD). Less than one die counts as HD 0, with {least_hp} hp.†
    table: monster-attacks
    columns: |
      HD: {hd}
      Hit: {bonus|signed}
    across: 3
  - name: Monster saves
    heading: no
    table: monster-saves
    columns: |
      HD: {hd}
      Save: {bonus|signed}
    across: 3
  - name: Turning undead
    text: >-
      Roll d20. A cleric has {first_turning|signed} at level 1, and {second_turning - first_turning} more at each level
      after, up to {best_turning|signed}.
    table: turning
    columns: |
      Undead: {name}
      HD: {hd}
      Turn: {turn}+
      Destroy: {destroy}+
  - name: Hit Dice turned
    heading: no
    text: On a success, roll again to see how many are affected, weakest first.
    table: turning-dice
    columns: |
      {die}: {roll}
      Takes: {text}
    across: 3
  - name: Chases
  - name: The exploration turn
  - name: Wandering monsters
    table: reference/wandering-monsters
    text: >-
      The chance is 1 in 6. Check every second turn underground, one to three times a day in the wild, and daily at
      sea.
    lead: "{name}"
    columns: |
      {die}: {roll}
      Result: {text}
  - name: Paces
    table: paces
    columns: |
      Speed: {name}<, {unit}>
      {base_move}′: {distance|move = base_move}
      {base_move - 30}′: {distance|move = base_move - 30}
      {base_move - 60}′: {distance|move = base_move - 60}
  - name: Weather
    table: weather
    lead: "{name}"
    columns: |
      {die}: {roll}
      Today: {text}
  - name: Setting a target
    table: reference/difficulties
    columns: |
      Task: {name}
      Target: {target}+
    across: turned
  - name: Chances in six
    heading: no
    table: reference/chances-in-six
    columns: |
      In 6: {chance}
      Target: {target}+
    across: turned
  - name: Percentages
    heading: no
    table: reference/percentages
    columns: |
      %: {chance}
      d20: {target}+
    across: 3
  - name: Opposed rolls
    text: Each adds a whole ability score to a d20. The higher wins; roll ties again.
    table: reference/contests
    columns: |
      Contest: {name}
      Scores: {text}
  - name: Progression rolls
    text: >-
      Each stint of work earns a d20 of points, plus level if the job suits the worker’s past. Locks and traps may
      use this in place of a target.†
    table: reference/long-tasks
    columns: |
      Job: {name}
      Points: {points}
      Roll: {text}
  - name: Luck rolls
    text: >-
      When chance must pick someone, all concerned roll a bare d20. Good fortune goes to the highest, and bad to the
      lowest.
  - name: Hazards
    table: hazards
  - name: Halves of CON
    title: Fractions of CON
    table: reference/half-con
    columns: |
      CON: {score}
      ½: {half}
    across: 3
  - name: Thirds of CON
    heading: no
    table: reference/third-con
    columns: |
      CON: {score}
      ⅓: {third}
    across: 3
  - name: Coins
    table: coins
    columns: |
      Coin: {name}
      Worth in gp: {value}
    across: turned
  - name: Weapons
    table: weapons
    unless: eras
    columns: |
      Weapon: {name}< {tags|has two-handed (2H)}><{tags|has melee , thrown}>< {range}′>
      Dmg: {damage}
      Cost: {cost|coins}
      lb: {weight}
  - name: Armour
    table: armour
    unless: eras
    columns: |
      Armour: {name}
      Kind: {kind}
      AC: <{ac}><−{bonus_ac}>
      Cost: {cost|coins}
      lb: {weight}
  - name: Later weapons
    title: Later eras
    table: weapons
    where: eras
    columns: |
      Weapon: {name}< {tags|has two-handed (2H)}><{tags|has melee , thrown}>< {range}′>
      Dmg: {damage}
      gp: {cost}
      lb: {weight}
  - name: Later armour
    heading: no
    table: armour
    where: eras
    columns: |
      Armour: {name}<, {kind}>< ({text})>
      AC: <{ac}><−{bonus_ac}>
      gp: {cost}
      lb: {weight}</{weight_science_fiction}>
  - name: Later gear
    heading: no
    table: gear
    where: eras
    unless: source = kitgen
    entry: "{cost|coins}."
  - name: Gear
    table: gear
    unless: eras
    sorted: yes
    columns: |
      Item: {name}< ×{pack}>< ({text})>
      Cost: {cost|coins}
      lb†: {weight}
  - name: New characters
  - name: Score sets
    heading: no
    table: score-sets
    where: scores
    columns: |
      Ready-made set: {name}
      Scores: {scores|list}
  - name: Levels
    table: levels
    grouped: yes
    columns: |
      {group}: {row_number}
      HP: {hp}
      Save: {save|signed}
      Hit: {attack|signed}
      Skills: {skill|signed}
      Turn: {turning|signed}
      Slots: {slots|slashed}
