source: glog
rows:
  - name: Blinded
    emblem: eye
    text: You can attack only what you are touching, and save DEX with Disadvantage. Attacks on you have Advantage.
  - name: Charmed
    text: >-
      You cannot attack your charmer, who has Advantage on reaction rolls and in all social dealings with you. A PER
      save ends it, unless the spell or item says otherwise.
  - name: Deafened
    emblem: bell
    text: You fail any save that depends wholly on hearing.
  - name: Fatigued
    emblem: hourglass
    text: >-
      Each Fatigue fills one slot. At 5 you collapse, awake but dying: swallow a ration or a healing potion within
      a turn, or die. Rest by itself is not enough.
  - name: Frightened
    emblem: skull
    text: >-
      You will not go nearer to what you fear, and while it is in sight your saves, attacks and other rolls have
      Disadvantage. A PER save resists or ends it.
  - name: Grappled
    emblem: creature
    text: >-
      You are held in place. To break free, use an action and save STR, at a penalty if the grip is strong; then you
      may move as usual.
  - name: Incapacitated
    emblem: hazard
    text: You have no move, action, reaction or voice, and fail every DEX save.
  - name: Invisible
    emblem: garment
    text: >-
      You have Advantage to sneak and to attack, and attacks on you have Disadvantage. Ears and noses can still find
      you.
  - name: Paralyzed
    emblem: weather
    text: >-
      You have no move, action, reaction or voice, and fail every STR and DEX save. Attacks on you have Advantage.
  - name: Petrified
    emblem: gem
    text: >-
      You and your ordinary gear become lifeless solid matter, ten times as heavy. You have no move, action, reaction
      or voice, and fail every STR and DEX save. Attacks on you have Advantage.
  - name: Poisoned
    emblem: potion
    text: You attack and save with Disadvantage. A STR save ends it.
  - name: Prone
    emblem: trap
    text: >-
      You crawl at a quarter of your speed, and have half your speed in the round you get up. Attacks on you have
      Advantage in melee and Disadvantage from range.
  - name: Restrained
    emblem: chain
    text: >-
      You can neither move nor attack, and attacks on you have Advantage. To break free, use an action and save STR
      or DEX, as the referee rules, perhaps at a penalty; then you may move as usual.
  - name: Stunned
    emblem: wand
    text: You attack and save with Disadvantage, and attacks on you have Advantage.
  - name: Unconscious
    emblem: moon
    text: >-
      You cannot move or act, your hands let go, and you fail every STR and DEX save. Attacks on you have Advantage,
      and any damage also gives you a fatal wound.
