# Edit anything here, then print the kit's folder again with: kitgen print FOLDER
format: 1
system: bx
name: Laerith Fallowmere
background: Debt collector who believed every excuse
look: Talks to equipment in an encouraging tone
motive: The harvest failed, and gold can be dug up in any season.
keepsake: A fish hook made of bone
level: 4
class: magic-user
heritage: [elf, human]
alignment: neutral
abilities: {STR: 6, DEX: 12, CON: 17, INT: 18, WIS: 7, CHA: 10}
features:
  - Deep Reserves
  - Keen Ears
  - Ghoul-proof
languages: [Kobold]
gear:
  - Dagger +1
  - Sling
  - Spellbook
  - Backpack
  - Rations x5
  - Waterskin
  - Hooded lantern
  - Oil flask x2
  - Tinderbox
  - Sling bullets x20
  - Pole
  - Steel mirror
  - Chalk
  - Small sack x2
  - Hourglass
  - Gem x6
  - Spell scroll (Shield)
money: {gp: 91, sp: 6, cp: 3}
