source: kitgen
title: Scars
die: d12
note: Rolled on dropping to 0 HP. Each is what stays with a survivor; bonus columns change the sheet.
rows:
  - {roll: 1, name: Handsome Gash, text: You have Advantage to impress anyone who has never been in a fight.}
  - {roll: 2, name: Broken Nose, text: You smell nothing. Stenches cannot sicken you.}
  - {roll: 3, name: Weather Knee, text: It aches an hour before the weather turns.}
  - {roll: 4, name: Missing Teeth, text: "You whistle when you whisper, and can be heard a mile off when you mean to."}
  - {roll: 5, name: Two Fingers Short, text: You have Disadvantage to catch things and Advantage to slip manacles.}
  - {roll: 6, name: Ringing Ear, text: You have Disadvantage to listen and Advantage against harmful sounds.}
  - {roll: 7, name: Limp, bonus.move: -5, text: −5′ speed. Strangers take you for no threat.}
  - {roll: 8, name: Ruined Voice, text: You cannot shout. Your quiet threats have Advantage.}
  - {roll: 9, name: Lost Eye, bonus.ranged: -1, text: −1 to hit at range. The socket will hide a gem.}
  - {roll: 10, name: Bad Dreams, text: "You sleep so lightly that you are never surprised in camp, and nobody shares your tent."}
  - {roll: 11, name: Lodged Splinter, text: It throbs when the kind of thing that put it there is within 60′.}
  - {roll: 12, name: Glimpsed the Far Shore, text: "Your hair is white. The mindless dead attack you last."}
