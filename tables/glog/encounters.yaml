source: kitgen
tables:
  encounter-die:
    title: Encounter die
    note: Roll it each dungeon turn.
    die: d6
    rows:
      - {roll: 1-2, name: Encounter, text: "Something comes. Roll distance, surprise and reaction."}
      - {roll: 3, name: Sign, text: A trace or sound warns of what lives here.}
      - {roll: 4, name: Trouble, text: The place itself turns dangerous.}
      - {roll: 5, name: Find, text: Someone notices a thing worth a closer look.}
      - {roll: 6, name: Quiet, text: The turn passes in peace.}
  events:
    source: glog
    title: Travel events
    note: Roll after a watch spent travelling, exploring, camping or foraging.
    die: d6
    rows:
      - {roll: 1, name: Encounter, text: The party meets something that suits the hour and its doings.}
      - {roll: 2, name: Weather change, text: Roll new weather. It holds until the next change.}
      - {roll: 3, name: Location, text: "The party finds a hidden place, or the one that it was seeking."}
      - {roll: 4, name: Hazard, text: The land tests the party’s skill or its supplies.}
      - {roll: 5-6, name: Uneventful, text: The watch goes as planned.}
  weather:
    source: glog
    title: Weather
    die: 2d6
    rows:
      - roll: 2
        name: Angry godling
        text: >-
          It rains (d6) 1 skulls, 2 skeletons, 3 heads, 4 headless bodies, 5 rubbish, 6 wailing, short-lived
          ghosts. One time in five, the fall rises and attacks.
      - roll: 3
        name: Bitter cold
        text: Eat an extra ration. Without shelter, save STR or gain 1 Fatigue.
      - roll: 4-5
        name: Strong wind
        text: If it was already blowing, flying debris is now a hazard and dust cuts sight.
      - roll: 6-8
        name: Clear
        emblem: sun
        text: Fine, open skies.
      - roll: 9-10
        name: Rain
        text: Light at first. If it was already raining, it pours, and all gain 1 Fatigue.
      - roll: 11
        name: Heat
        emblem: sun
        text: Eat an extra ration. Without cool shade or a stream, save STR or gain 1 Fatigue.
      - roll: 12
        name: Hungry fog
        text: >-
          For 1d6 hours it hunts, forcing doors and shutters. Whoever it catches is lifted, paralysed and
          slowly digested. Hide.
  surprise:
    title: Surprise
    note: The surprised column (party, foe, both or neither) is what encounter decks go by.
    die: d6
    rows:
      - {roll: 1, surprised: party, text: The party loses the first round.}
      - {roll: 2-5, surprised: neither, text: Nobody is surprised.}
      - {roll: 6, surprised: foe, text: The other side loses the first round.}
  reactions:
    title: Reactions
    note: Add the PER of anyone who gets a word in first. Encounter decks go by the mood column.
    die: 2d6
    rows:
      - {roll: 2, mood: attack, text: They attack at once.}
      - {roll: 3-5, mood: hostile, text: They are hostile and may attack.}
      - {roll: 6-8, mood: uncertain, text: They are unsure what to make of you.}
      - {roll: 9-11, mood: peaceable, text: They withdraw or will hear an offer.}
      - {roll: 12, mood: friendly, text: They are eager to be friends.}
  morale:
    title: Morale
    note: Roll 2d6 at a side's first death and when half of it is down. Above its morale, it flees or yields.
    rows:
      - {score: 2, name: Cowardly, text: Will not fight, brief: Flees}
      - {score: 3-6, name: Nervous, rolls: "yes", text: "Peasants, scavengers and hirelings"}
      - {score: 7-8, name: Steady, rolls: "yes", text: Soldiers and hunting beasts}
      - {score: 9-11, name: Fierce, rolls: "yes", text: Zealots and great monsters}
      - {score: 12, name: Unbreakable, text: Never breaks}
  encounter-distance:
    title: Encounter distance
    rows:
      - {dice: 1d20 x 10, text: "1d20 × 10′, or as much of that as the place allows."}
  deck-mix:
    note: >-
      The kinds of card in an encounter deck, by the terrain's setting. A row that names a table and one of its
      results shares out that result's chance, by odds, with the other rows that name it.
    rows:
      - {setting: dungeon, kind: creature, table: encounter-die, result: Encounter, odds: 5}
      - {setting: dungeon, kind: npc, table: encounter-die, result: Encounter, odds: 1}
      - {setting: dungeon, kind: omen, table: encounter-die, result: Sign}
      - {setting: dungeon, kind: hazard, table: encounter-die, result: Trouble}
      - {setting: dungeon, kind: trap, table: encounter-die, result: Trouble}
      - {setting: dungeon, kind: discovery, table: encounter-die, result: Find}
      - {setting: dungeon, kind: quiet, table: encounter-die, result: Quiet}
      - {setting: wilderness, kind: creature, table: events, result: Encounter, odds: 7}
      - {setting: wilderness, kind: npc, table: events, result: Encounter, odds: 2}
      - {setting: wilderness, kind: weather, table: events, result: Weather change}
      - {setting: wilderness, kind: discovery, table: events, result: Location}
      - {setting: wilderness, kind: hazard, table: events, result: Hazard, odds: 7}
      - {setting: wilderness, kind: trap, table: events, result: Hazard, odds: 2}
      - {setting: wilderness, kind: quiet, table: events, result: Uneventful, odds: 5}
      - {setting: wilderness, kind: omen, table: events, result: Uneventful, odds: 1}
