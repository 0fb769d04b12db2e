source: bx
note: >-
  Traits of animals. One is rolled only for the beasts that it suits; a character’s file may name any. The
  other columns are those of the features table.
rows:
  - name: Ambusher
    text: +3 to Move Silently and Hide in Shadows (counted).
    bonus.move-silently: 3
    bonus.hide-in-shadows: 3
    suits: cat; owl; serpent; spider; eel; wolf
  - name: Amphibious
    text: You are at home on land and under water.
    group: breath
    suits: otter; toad; octopus; eel
  - name: Aquatic
    text: You swim at 180′ (60′) and breathe water, but not air.
    group: breath
    swim: 180
    suits: shark; fish
  - name: Armored Hide
    text: Your hide is AC 7 (counted).
    natural-ac: 7
    suits: boar; badger; serpent; bear
  - name: Burrowing
    text: Dig through loose earth at 30′ (10′).
    burrow: 30
    suits: badger; toad; porcupine
  - name: Camouflage
    text: While you keep still, +6 to hide in wild country.
    suits: owl; toad; octopus; serpent
  - name: Climber
    text: Climb trees, cliffs and rough walls as fast as you walk.
    climb: move
    suits: cat; monkey; spider; porcupine; bear
  - name: Constrictor
    text: +3 to grapple, and your hold crushes for 1d6 a round.
    suits: serpent; octopus
  - name: Darkvision
    text: Infravision 90′.
    infravision: 90
    suits: cat; owl; badger; spider
  - name: Echolocation
    text: You hear the shape of everything within 60′, light or no light.
    suits: bat
  - name: Electric Discharge
    text: Once a day, shock by touch for 1d6 (save vs Paralysis for half).
    suits: eel
  - name: Giant Size
    text: +2 melee damage, and you carry double (both counted).
    group: size; burden
    bonus.damage: 2 * melee
    bonus.carry: STR
    suits: bear; boar; spider
  - name: Hibernation
    text: Sleep for up to a month without food or water.
    suits: bear; bat; toad; badger
  - name: Horns or Tusks
    text: +2 damage after a charge of 30′.
    suits: boar
  - name: Ink Cloud
    text: Once a day, blacken the water within 20′ for 1d6 rounds.
    suits: octopus
  - name: Keen Senses
    text: +6 to Track (counted) and to sense living things nearby.
    bonus.track: 6
    suits: wolf; bear; owl; raven; otter; boar
  - name: Pack Hunter
    text: +1 to hit a foe that an ally is fighting.
    suits: wolf; otter; raven; monkey
  - name: Poisonous
    text: Once a day, a creature that you bite or claw saves vs Death or takes 1d6 more.
    suits: serpent; spider; toad
  - name: Powerful Leap
    text: Jump 20′ across or 10′ up.
    suits: cat; toad; monkey
  - name: Predator
    text: Your bite or claws deal 1d8 (counted).
    attack: Bite or claws
    damage: 1d8
    suits: wolf; bear; cat; owl; eel
  - name: Prehensile Tail
    text: +3 to climb (counted), grapple and handle things.
    bonus.climb-sheer-surfaces: 3
    suits: monkey
  - name: Regeneration
    text: At rest, regain 1 hp a turn.
    suits: octopus; eel
  - name: Scavenger
    text: "+3 to Death saves: poison, disease and bad food (counted)."
    bonus.save-death: 3
    suits: raven; boar; badger; porcupine
  - name: Small Size
    text: AC is 2 better against large foes. −1 melee damage (counted).
    group: size
    bonus.damage: -melee
    suits: cat; raven; bat; otter; monkey
  - name: Spines or Quills
    text: Whoever grapples you or strikes you unarmed takes 1d4.
    suits: porcupine
  - name: Swift
    text: Your base move is 180′ (counted).
    bonus.move: 60
    suits: wolf; cat
    group: pace
  - name: Thick Fur
    text: +3 to saves against cold, and each die of it deals 1 less.
    suits: wolf; bear; otter; badger
  - name: Tremorsense
    text: Feel anything that moves on the ground within 60′.
    suits: spider; serpent
  - name: Web Spinner
    text: A creature caught in your web must save vs Paralysis to break out.
    suits: spider
  - name: Wings
    text: With no armour and a light load, fly at 120′ (40′).
    fly: 120 * unburdened
    avoids: armour
    suits: owl; raven; bat
    always: yes
