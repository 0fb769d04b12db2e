source: glog
note: >-
  Only name is needed; text shows among the traits, and bonus columns change the sheet. features, picks (choose one)
  and weakness are rows of the features table. One that is not classic is rolled only on request. names is a table
  of names.
rows:
  - {name: Dwarf, classic: yes, names: dwarf-names, picks: Lowlight Vision; Stonecunning, weakness: Mistrust of Magic}
  - {name: Elf, classic: yes, names: elf-names, picks: Lowlight Vision; Glade & Glen, weakness: Metal-sick}
  - {name: Gnome, classic: yes, names: gnome-names, picks: Hold Still; Truculence, weakness: Dangerously Curious}
  - {name: Halfling, classic: yes, names: halfling-names, picks: Small; Brave, weakness: Big Eater}
  - {name: Human, classic: yes, names: names, features: Well Prepared, weakness: Malleable}
  - {name: Cambion, classic: no, names: strange-names, picks: Horns; Forked Tongue; Prehensile Tail, weakness: Letter of the Truth}
  - {name: Changeling, classic: no, names: fey-names, features: Many Faces, weakness: Not Trusted}
  - {name: Duergar, classic: no, names: dwarf-names, features: Vanish, weakness: Compulsive Greed}
  - {name: Fleshwarp, classic: no, names: strange-names, features: Warped, weakness: Unsettling}
  - {name: Frogling, classic: no, names: beast-names, features: Prehensile Tongue, weakness: Thirsty}
  - {name: Gnoll, classic: no, names: beast-names, features: Lowlight Vision; Cackle, weakness: Lazy}
  - {name: Goblin, classic: no, names: goblin-names, features: Improved Smell; Squishy, weakness: Mutator}
  - {name: Jotun-kin, classic: no, aliases: Jotun, names: giant-names, features: Huge; Calmness, weakness: Outsize}
  - {name: Kobold, classic: no, names: goblin-names, features: Cringe, weakness: Fearful}
  - {name: Magpie, classic: no, names: beast-names, features: Appraising Eye, weakness: Shiny Things}
  - {name: Rockfolk, classic: no, names: giant-names, features: Stone Skin, weakness: Slow to Act}
  - {name: Orc, classic: no, names: goblin-names, features: Relentless, weakness: Proud}
  - {name: Ratfolk, classic: no, names: beast-names, features: Scurry; Improved Smell, weakness: Wall-hugger}
  - {name: Undead, classic: no, names: names, features: Past Caring, weakness: Grave Appetite}
