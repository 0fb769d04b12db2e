source: bx
tables:
  surprise:
    title: Surprise
    note: The surprised column (party, foe, both or neither) is what encounter decks go by.
    die: d20
    rows:
      - {roll: 1-2, surprised: both, text: Both sides lose the first round.}
      - {roll: 3-7, surprised: party, text: The party loses the first round.}
      - {roll: 8-15, surprised: neither, text: Nobody is surprised.}
      - {roll: 16-20, surprised: foe, text: The other side loses the first round.}
  reactions:
    title: Reactions
    note: Add the CHA modifier of anyone who gets a word in first. Encounter decks go by the mood column.
    die: d20
    rows:
      - {roll: 1, mood: attack, text: They attack at once.}
      - {roll: 2-5, mood: hostile, text: They are hostile and may attack.}
      - {roll: 6-14, mood: uncertain, text: They are unsure what to make of you.}
      - {roll: 15-19, mood: peaceable, text: They withdraw or will hear an offer.}
      - {roll: 20, mood: friendly, text: They are eager to be friends.}
  morale:
    title: Morale
    note: >-
      Roll a d20 at a side's first death and when half of it is down. Below the target, it flees or yields.
    rows:
      - {score: 2, name: Cowardly, text: Will not fight, brief: Flees}
      - {score: 3, name: Timid, target: 19, text: 19+}
      - {score: 4, name: Fearful, target: 17, text: 17+}
      - {score: 5, name: Skittish, target: 15, text: 15+}
      - {score: 6, name: Wary, target: 12, text: 12+}
      - {score: 7, name: Steady, target: 9, text: 9+}
      - {score: 8, name: Resolute, target: 6, text: 6+}
      - {score: 9, name: Brave, target: 4, text: 4+}
      - {score: 10, name: Fearless, target: 3, text: 3+}
      - {score: 11, name: Indomitable, target: 2, text: 2+}
      - {score: 12, name: Unbreakable, text: Never breaks}
  encounter-distance:
    title: Encounter distance
    rows:
      - {dice: 1d20 x 10, text: "1d20 × 10′, or as much of that as the place allows."}
  weather:
    source: kitgen
    title: Weather
    note: The effects follow those of the Control Weather spell and the hazards.
    die: 2d6
    rows:
      - {roll: 2-3, name: Bitter cold, text: "Each hour without furs or shelter, save vs death or take 1d6."}
      - {roll: 4, name: Fog, text: "Sight ends at 20′, and movement is halved."}
      - {roll: 5, name: Strong wind, text: "No missiles and no flying. Movement is halved."}
      - {roll: 6-8, name: Clear, emblem: sun, text: The weather hinders nobody.}
      - {roll: 9-10, name: Rain, text: "Missiles are at −2. After half an hour, mud halves movement."}
      - {roll: 11-12, name: Heat, emblem: sun, text: "Movement is halved, and mud dries."}
  deck-mix:
    source: kitgen
    note: The odds of each kind of card in an encounter deck, by the terrain's setting.
    rows:
      - {setting: dungeon, kind: creature, odds: 22}
      - {setting: dungeon, kind: npc, odds: 4}
      - {setting: dungeon, kind: hazard, odds: 6}
      - {setting: dungeon, kind: trap, odds: 6}
      - {setting: dungeon, kind: omen, odds: 6}
      - {setting: dungeon, kind: discovery, odds: 5}
      - {setting: dungeon, kind: quiet, odds: 5}
      - {setting: wilderness, kind: creature, odds: 20}
      - {setting: wilderness, kind: npc, odds: 5}
      - {setting: wilderness, kind: hazard, odds: 6}
      - {setting: wilderness, kind: trap, odds: 2}
      - {setting: wilderness, kind: omen, odds: 5}
      - {setting: wilderness, kind: discovery, odds: 6}
      - {setting: wilderness, kind: weather, odds: 5}
      - {setting: wilderness, kind: quiet, odds: 5}
