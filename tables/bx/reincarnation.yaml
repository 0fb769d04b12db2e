# The forms that the Reincarnation spell gives, by the alignment of the dead creature.
# Elf, Dwarf and Halfling change its heritage and leave its class as it was.
source: bx
tables:
  lawful-reincarnation:
    title: Lawful (d100)
    die: d100
    rows:
      - {roll: 1-10, text: Cleric}
      - {roll: 11-20, text: Elf}
      - {roll: 21-30, text: Dwarf}
      - {roll: 31-40, text: Fighter}
      - {roll: 41-50, text: Halfling}
      - {roll: 51-60, text: Magic-user}
      - {roll: 61-70, text: Thief}
      - {roll: 71-90, text: Original class}
      - {roll: 91-92, text: Gnome (1 HD)}
      - {roll: 93-94, text: Neanderthal (2 HD)}
      - {roll: 95-96, text: Blink dog (4 HD)}
      - {roll: 97-98, text: Pegasus (2+2 HD)}
      - {roll: 99, text: Unicorn (4 HD)}
      - {roll: 100, text: Small roc (6 HD)}
  neutral-reincarnation:
    title: Neutral (d100)
    die: d100
    rows:
      - {roll: 1-10, text: Cleric}
      - {roll: 11-20, text: Elf}
      - {roll: 21-30, text: Dwarf}
      - {roll: 31-40, text: Fighter}
      - {roll: 41-50, text: Halfling}
      - {roll: 51-60, text: Magic-user}
      - {roll: 61-70, text: Thief}
      - {roll: 71-90, text: Original class}
      - {roll: 91, text: Pixie (1 HD)}
      - {roll: 92, text: Sprite (½ HD)}
      - {roll: 93-94, text: Rock baboon (2 HD)}
      - {roll: 95-96, text: Lizard man (2+1 HD)}
      - {roll: 97-98, text: Ape (4 HD)}
      - {roll: 99, text: Centaur (4 HD)}
      - {roll: 100, text: Werebear (6 HD)}
  chaotic-reincarnation:
    title: Chaotic (d100)
    die: d100
    rows:
      - {roll: 1-10, text: Cleric}
      - {roll: 11-20, text: Elf}
      - {roll: 21-30, text: Dwarf}
      - {roll: 31-40, text: Fighter}
      - {roll: 41-50, text: Halfling}
      - {roll: 51-60, text: Magic-user}
      - {roll: 61-70, text: Thief}
      - {roll: 71-90, text: Original class}
      - {roll: 91, text: Kobold (½ HD)}
      - {roll: 92, text: Goblin (1-1 HD)}
      - {roll: 93, text: Orc (1 HD)}
      - {roll: 94, text: Hobgoblin (1+1 HD)}
      - {roll: 95, text: Gnoll (2 HD)}
      - {roll: 96, text: Bugbear (3+1 HD)}
      - {roll: 97, text: Wererat (3 HD)}
      - {roll: 98, text: Ogre (4+1 HD)}
      - {roll: 99, text: Werewolf (4 HD)}
      - {roll: 100, text: Minotaur (6 HD)}
