# Edit anything here, then print the kit's folder again with: kitgen print FOLDER
format: 1
system: bx
name: Haruki the Bold
background: Weaver whose tapestry showed next year’s flood
look: Is followed everywhere by one moth
motive: You are the last speaker of your language, unless the rumours from below are true.
keepsake: A peach stone carved with a face
class: {fighter: 2, thief: 2}
heritage: stonekin
alignment: neutral
abilities: {STR: 17, DEX: 15, CON: 12, INT: 9, WIS: 6, CHA: 11}
gear:
  - Battle Axe +1
  - Crossbow
  - Silver Dagger
  - Studded leather
  - Thieves’ tools
  - Backpack
  - Rations x5
  - Waterskin
  - Hooded lantern
  - Oil flask x2
  - Tinderbox
  - Crossbow bolts x20
  - Shovel
  - Candle x6
  - Large sack x2
  - Miner’s pick
  - Flask
  - Whetstone
  - Crowbar
  - Gem x5
  - Potion of Thistledown
money: {gp: 58, cp: 8}
