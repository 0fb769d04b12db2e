source: bx
tables:
  wandering-monsters:
    title: Wandering monsters
    die: d6
    rows:
      - {roll: 1, text: Something comes.}
      - {roll: 2-6, text: All is quiet.}
  armour-ladder:
    note: The Armour Classes for which the reference works out the roll to hit.
    rows: [{ac: 9}, {ac: 8}, {ac: 7}, {ac: 6}, {ac: 5}, {ac: 4}, {ac: 3}, {ac: 2}, {ac: 1}, {ac: 0}]
  to-hit:
    title: To-hit modifiers
    rows:
      - {name: Helpless, modifier: hits, text: The target is paralysed or helpless}
      - {name: Backstab, modifier: "+4", text: "Backstab, or an expert’s studied foe"}
      - {name: Magic weapon, modifier: +1 to +3, text: Magic weapon (sheets count it)}
      - {name: Exposed, modifier: "+2", text: "Target is fleeing, exhausted, facing away or averting its eyes"}
      - {name: Short range, modifier: "+1", text: "Short range; Bless; a halfling’s missile (sheets count it)"}
      - {name: Long range, modifier: −1, text: "Long range; Blight†; target has Protection from Evil"}
      - {name: Cover, modifier: −1 to −4, text: "Each fifth of cover; full cover is safe"}
      - {name: Sickened, modifier: −2, text: A monster has sickened or confused you}
      - {name: Two weapons, modifier: "−2, −4", text: "Two weapons: main hand, off hand"}
      - {name: Not looking, modifier: −4, text: You dare not look at the target}
  lights:
    title: Light
    note: Where the rule text’s list of lights and its spells disagree, the spells win.
    rows:
      - {name: Torch, radius: 30, text: 6 turns}
      - {name: Lantern, radius: 30, text: 24 turns a flask}
      - {name: Light spell, radius: 15, text: 12 turns, source: kitgen}
      - {name: Continual Light, radius: 30, text: For ever, source: kitgen}
  difficulties:
    title: Task difficulty
    rows:
      - {name: Easy, target: 5}
      - {name: Hard, target: 15}
      - {name: Extreme, target: 25}
  chances-in-six:
    title: Chances in six as targets
    rows:
      - {chance: 1, target: 18}
      - {chance: 2, target: 15}
      - {chance: 3, target: 10}
      - {chance: 4, target: 7}
      - {chance: 5, target: 4}
      - {chance: 6, target: 1}
  percentages:
    title: Percentages as targets
    rows:
      - {chance: 1-5, target: 20}
      - {chance: 6-10, target: 19}
      - {chance: 11-15, target: 18}
      - {chance: 16-20, target: 17}
      - {chance: 21-25, target: 16}
      - {chance: 26-30, target: 15}
      - {chance: 31-35, target: 14}
      - {chance: 36-40, target: 13}
      - {chance: 41-45, target: 12}
      - {chance: 46-50, target: 11}
      - {chance: 51-55, target: 10}
      - {chance: 56-60, target: 9}
      - {chance: 61-65, target: 8}
      - {chance: 66-70, target: 7}
      - {chance: 71-75, target: 6}
      - {chance: 76-80, target: 5}
      - {chance: 81-85, target: 4}
      - {chance: 86-90, target: 3}
      - {chance: 91-95, target: 2}
      - {chance: 96-100, target: 1}
  contests:
    title: Opposed rolls
    rows:
      - {name: Arm wrestling, text: STR v STR}
      - {name: Slipping a hold, text: STR or DEX v STR}
      - {name: Seeing through a lie, text: WIS v CHA}
      - {name: Upstaging a rival, text: CHA v CHA}
      - {name: Outdrinking, text: CON v CON}
      - {name: Following a hidden trail, text: WIS v INT or DEX}
  long-tasks:
    title: Progression rolls
    rows:
      - {name: Pick a lock, points: 6, text: "DEX or skill, a round"}
      - {name: Break a stout door, points: 10, text: "STR, a round"}
      - {name: Disarm a fine trap, points: 10, text: "Skill, a turn"}
      - {name: Mend armour, points: 15, text: "STR or INT, an hour"}
      - {name: Train a beast, points: 20, text: "WIS, a day"}
      - {name: Brew a potion, points: 25, text: "INT, an hour"}
  half-con:
    title: Half of CON
    rows:
      - {score: 1-2, half: 1}
      - {score: 3-4, half: 2}
      - {score: 5-6, half: 3}
      - {score: 7-8, half: 4}
      - {score: 9-10, half: 5}
      - {score: 11-12, half: 6}
      - {score: 13-14, half: 7}
      - {score: 15-16, half: 8}
      - {score: 17-18, half: 9}
  third-con:
    title: A third of CON
    rows:
      - {score: 1-4, third: 1}
      - {score: 5-7, third: 2}
      - {score: 8-10, third: 3}
      - {score: 11-13, third: 4}
      - {score: 14-16, third: 5}
      - {score: 17-18, third: 6}
