# Edit anything here, then print the kit's folder again with: kitgen print FOLDER
format: 1
system: bx
kind: dungeon
name: The Tithe of Seven Years
site: The hollow hill of Sovereign Ragwort
level: 4
theme: hollow-hill
history: The Good Neighbours hollowed this hill for the court of Sovereign Ragwort, when iron drove them from the
  fields. They held it on a lease from below, at one child every seventh year. When Sovereign Ragwort fell behind,
  the court fled and left the collector waiting.
hook: The miller’s baby has been exchanged for a turnip, and a receipt. The parents offer 800 gp for the cradle
  and what is in it, by the new moon.
goal:
  room: 5
  prize: the rowan cradle
  patron: the miller and his wife
  reward: 800
  means: 3
air: A green dusk, enough to see 10′ by. Roots hold up the roof, and doors are woven thorn.
procedure: To force a stuck door, roll 15+ with STR; on a failure, roll for wanderers. A locked one needs its key,
  a pick, or a turn of loud battering. A secret door’s tell is in brackets; following it up finds the door.
aftermath: The baby is well, and can now see in the dark. A corrected lease arrives in seven years, addressed to
  the party.
factions:
  - name: the Threadbare Court
    text: Gentry whose glamour has worn through at the elbows.
    leader: Ladysmock Inside-Out
    lair: 2
    wants: the royal looking-glass, which flatters (now in room 4)
    offers: one favour, performed to the letter
  - name: the Under-Gardeners
    text: They did all the work, and were paid in leaves.
    leader: Fjorra Hill-Shoulder
    lair: 4
    wants: the wage book, written on bark (now in room 2)
    offers: a load carried anywhere, and a door taken off its hinges
relations: The Threadbare Court pay the Under-Gardeners a weekly tribute. It is due tonight, they cannot pay, and
  the party’s gear would just cover it.
hearsay:
  - text: Never give your name under the hill, and never say thank you.
  - text: The collector will take gold instead.
    lie: true
  - text: Those who go straight for the rowan cradle will wish that they had looked about first.
  - text: The collector is bound by the letter of any contract.
  - text: The turnip is the baby, and must be kept watered.
    lie: true
  - text: The Under-Gardeners would sooner talk than fight, if you ask for Fjorra Hill-Shoulder.
  - text: The hill’s gardeners have never been paid in real money.
  - {text: The hill’s lease was badly drafted.}
wandering-odds: 1 in 6 every second turn
wandering:
  - text: Hunting a mouse with full ceremony.
    creatures:
      - {name: Blood cap, count: 2, called: courtiers}
  - text: Repainting a toadstool.
    creatures:
      - {name: Blood cap, count: 2, called: courtiers}
  - text: Wheeling a barrow of moonlight.
    creatures:
      - {name: Bugbear, count: 2, called: gardeners}
  - text: Pruning a root that squeals.
    creatures:
      - {name: Bugbear, count: 2, called: gardeners}
  - text: 'Unaware: Bringing up a pellet.'
    creatures:
      - {name: Owl-faced bear, count: 2}
  - text: 'An arrow clatters in with a note from the Under-Gardeners: “Not you. Pass it on.”'
way-in: 3,16 0,16
rooms:
  - number: 1
    name: Thorn Door
    text: Roots frame the way, hung with rags. A heap of knives, nails and horseshoes rusts beside a saucer of milk.
    notes:
      - Those who leave all iron here are guests, and may not be attacked until they give offence. The Threadbare
        Court explain this only afterwards.
    plan: cave 4x4 at 3,14
    furnishings: [plants]
  - number: 2
    name: Presence Chamber
    text: Seen straight, it is a palace. From the corner of the eye, it is wet leaves and a stump.
    notes:
      - Ladysmock Inside-Out asks, “May I have your names?” and keeps any that are given. Mentioning the leaves
        is treason. They cannot lie.
      - A wage book of birch bark, three centuries in arrears, lies under a stone. The Under-Gardeners (room 4)
        want it, and those here have not yet learnt its worth.
    creatures:
      - {name: Blood cap, count: 6, called: courtiers}
    cache: In the stump, and real
    treasure:
      coins: 570 gp
      valuables:
        - name: an ermine hood
          value: 390
          text: It is a crime for anyone below a baron to be seen in it.
        - name: a clockwork nightingale
          value: 730
          text: Sings for a minute whenever it is jolted.
    plan: cave 7x5 at 7,7
    furnishings: [throne, fungus]
  - number: 3
    name: Muniment Tree
    text: Deeds grow on a pale tree, one to a leaf. A single leaf is black and smells of matches. Frogspawn fills
      a hollow in the roots.
    notes:
      - 'The black leaf is the lease that is being enforced in room 5; its wording never says “human”. Picked, it
        screams once: roll for wanderers. Read where it hangs, it does not.'
    plan: cave 3x4 at 16,7
    furnishings: [plants, shelves]
  - number: 4
    name: Potting Cave
    text: Hulking shapes prick out seedlings with great tenderness. Sacks of dead leaves are stacked like bullion.
    notes:
      - Fjorra Hill-Shoulder bites every coin, and can be hired with real ones. Treading on a seedling ends all
        talk.
      - A hand mirror lies face down here. It shows everyone as they were at their best. The Threadbare Court (room
        2) want it, and those here have not yet learnt its worth.
    creatures:
      - {name: Bugbear, count: 6, called: gardeners}
    cache: In a flowerpot
    treasure:
      coins: 620 gp
      valuables:
        - name: a ruby-eyed idol
          value: 990
          text: Small, squat and heavier on the way out.
      magic: [Guest’s spoon, Candle of honest light]
    plan: cave 5x3 at 15,1
    furnishings: [plants, barrels]
  - number: 5
    name: Rent Table
    text: A cradle sits in one pan of a great pair of scales. A figure in a clerk’s black is rocking it with one
      foot, rather well.
    notes:
      - The chain bailiff may not leave without the rent, and fights well away from the baby. The lease (room 3)
        says only “one young of the household”. Pressed on the point, it accepts any kid, chick or tadpole.
    creatures:
      - {name: Chain bailiff}
    cache: Heaped on the scales
    treasure:
      coins: 2,900 gp in foreign coin
      valuables:
        - name: a crystal decanter
          value: 750
          text: It rings at a raised voice and will not survive a fall.
        - name: a string of black pearls
          value: 480
          text: Restrung in haste, on fishing line.
        - name: a mayor’s chain
          value: 1200
          text: The town still exists, and has been unable to pass a law without it.
      magic: [Gill brine, Arrows of summons]
    plan: cave 7x8 at 22,0
    furnishings: [table, fungus]
links:
  - {from: 1, to: 2, path: '6,15 11,15 11,11'}
  - {from: 2, to: 3, path: '13,9 16,9'}
  - {from: 2, to: 4, path: '12,7 12,2 15,2'}
  - {from: 3, to: 4, kind: door, path: '17,7 17,3'}
  - from: 4
    to: 5
    kind: locked
    path: 19,2 22,2
    key:
      name: hinged key
      room: 3
      place: hangs among thirty wooden copies, and is the only one that clinks
