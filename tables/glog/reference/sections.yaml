source: glog
note: >-
  A section prints its text, then its table, then the rows of the rules table that name it. The manual’s page on
  the reference explains the columns.
rows:
  - name: Saves
  - name: Abilities
    heading: no
    table: abilities
    lead: "{title}"
    columns: |
      Add: {name}
      Ability: For {text}.
  - name: Help
    heading: no
  - name: Slots
  - name: Rest
  - name: A fight
    source: kitgen
  - name: Attacks
  - name: Wounds
    source: kitgen
  - name: Casting
    table: casting-rules
  - name: Casting notes
    heading: no
  - name: Your sheet
  - name: House rules

  - name: Weapon traits
    table: weapon-traits
  - name: Critical effects
    table: criticals
  - name: Damage dice
    source: kitgen
    text: Smallest first, for a rule that makes a die larger or smaller.
    table: damage-steps
    columns: |
      Size: {row_number}
      Die: {name}
    across: turned
  - name: Manoeuvres
    table: manoeuvres
  - name: Conditions
    table: conditions
  - name: Condition notes
    heading: no
  - name: Recovering
    heading: no
  - name: Scars
    table: scars
    lead: "{name}"
    columns: |
      {die}: {roll}
      On dropping to 0 HP: {text}
  - name: Monsters
    source: kitgen

  - name: Reading a spell
  - name: Mishaps and dooms
  - name: Wizards
    table: wizard-mishaps
    lead: "{name}"
    columns: |
      {die}: {roll}
      Mishap: {text}
  - name: Wizard dooms
    heading: no
    table: wizard-dooms
    lead: "{name}"
    columns: |
      No.: {row_number}
      Doom: {text}
  - name: Sorcerers
    table: sorcerer-mishaps
    lead: "{name}"
    columns: |
      {die}: {roll}
      Mishap: {text}
  - name: Sorcerer dooms
    heading: no
    table: sorcerer-dooms
    lead: "{name}"
    columns: |
      No.: {row_number}
      Doom: {text}
  - name: Summoners
    table: summoner-mishaps
    lead: "{name}"
    columns: |
      {die}: {roll}
      Mishap: {text}
  - name: Summoner dooms
    heading: no
    table: summoner-dooms
    lead: "{name}"
    columns: |
      No.: {row_number}
      Doom: {text}
  - name: Mutations
    table: mutations
    lead: "{name}"
    columns: |
      {die}: {roll}
      Mutation: {text}

  - name: The dungeon turn
    text: >-
      A turn is 10 minutes: enough to reach a new area, search one, listen at a door, pick a lock or fight. Bigger jobs
      take more.
  - name: Encounter die
    table: encounter-die
    lead: "{name}"
    columns: |
      {die}: {roll}
      Result: {text}
  - name: Light
    table: gear
    where: kind = light; text
  - name: Meeting
    table: encounter-distance
    lead: Distance
  - name: Surprise
    heading: no
    table: surprise
    lead: "{name}"
    columns: |
      {die}: {roll}
      Surprise: {text}
  - name: Reactions
    heading: no
    table: reactions
    lead: "{name}"
    columns: |
      {die}: {roll}
      Reaction (+ PER if talking): {text}
  - name: Morale
    text: Roll 2d6 at a side’s first death, and when half of it is down. Above its morale, it flees or yields.
    table: morale
    lead: "{name}"
    columns: |
      Morale: {score}
      Temper: {text}
  - name: The hex crawl
    text: >-
      A hex is 6 miles, and a day is six watches of 4 hours. Each watch the party picks one action, you roll an event,
      and both are played out.
  - name: Getting lost
    table: reference/getting-lost
    columns: |
      {die}: {roll}
      Off road (+1 with a woodsman): {text}
  - name: Off course
    heading: no
    text: The lost stray one hex, and must spend the next watch finding their bearings.
    table: reference/off-course
    columns: |
      {die}: {roll}
      Way: {short}
    across: turned
  - name: Searching a hex
    table: reference/searching-a-hex
    columns: |
      {die}: {roll}
      Explore (+1 with a woodsman): {text}
  - name: Travel events
    table: events
    lead: "{name}"
    columns: |
      {die}: {roll}
      Result: {text}
  - name: Weather
    table: weather
    lead: "{name}"
    columns: |
      {die}: {roll}
      Result: {text}

  - name: Hazards
    table: hazards
  - name: B/X monsters
    table: conversion
  - name: B/X armour
    heading: no
    table: conversion-armour
    columns: |
      AC: {aac}
      AV: {av}
    across: 3
  - name: Experience
  - name: Levels
    table: levels
    columns: |
      Level: {level}
      XP: {xp}
      HP: {hp}
      Gains: <{templates|has 1 T}>< {raises|has 1 +1}>
      Cap: {cap|signed}
  - name: Training
    text: To leave a level, spend so many weeks and gp.
    table: levels
    where: training-cost
    columns: |
      Lvl: {level}
      Takes: {training_weeks} wk, {training_cost}
    across: 2
  - name: New characters

  - name: Weapons
    table: weapons
    unless: source = kitgen; name = Tongue
    lead: "{name}< ({group})>"
    columns: |
      gp: {value}
      Slots: {slots}
      Weapon: <{damage}, ><{hands|has 2 2H}, ><{range}′, ><thrown {thrown}′, ><{traits|list}, ><{manoeuvres|list}, ><crit {criticals|list}>< {either|has yes (pick one)}><. {text}>
  - name: Armour
    table: armour
    lead: "{name}"
    columns: |
      gp: {value}
      Slots: {slots}
      Armour: AV <{kind|has shield +}>{av}<, {kind}><, needs STR {str|signed}><, −{slows}′ speed><, −{dice_lost} MD><, untrained saves −{untrained}>.< {manoeuvres|list}.>
  - name: Armour notes
    heading: no
    table: armour
    where: text
    unless: metal
  - name: Money
  - name: Lodging
    heading: no
    table: reference/lodging
    columns: |
      At the inn: {name}
      gp: {value}
  - name: Gear
    table: gear
    sorted: yes
    columns: |
      Item: {name}< ×{pack}>
      Slots: {slots}
      gp: {value}
  - name: Gear notes
    heading: no
    table: gear
    where: text
    unless: kind = light; supply
