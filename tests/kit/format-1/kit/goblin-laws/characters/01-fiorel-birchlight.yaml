# Edit anything here, then print the kit's folder again with: kitgen print FOLDER
format: 1
system: glog
name: Fiorel Birchlight
background: Inherited a weapon, a grudge and no instructions
look: Glitters slightly from a long-ago festival
motive: Your shadow points towards something, whatever the sun is doing.
keepsake: A cog from the town clock
level: 4
class: wizard
ancestry: elf
profession: Noble
abilities: {STR: -1, DEX: 0, WIT: 3, PER: 3}
raises: [PER, STR]
features: [Lowlight Vision]
spells:
  - Stinking Cloud
  - Barrier of Force
  - Magic Missile
  - Blindness
  - Lock Gaze
  - Slow
  - Ectoplasmic Hand
  - Corpse Lantern
gear:
  - Dagger
  - Sling
  - Healing potion
  - Spellbook
  - Holy Water
  - Ration x2
  - Torch x5
  - Gold ring worth 10 gp
  - Sponge
  - Robes
  - Shovel
gold: 150
debt: 600
creditor: A merchant
debt-hook: You took a half share in a ship. It has since been sighted twice, far inland.
