source: kitgen
title: Random Mutations
die: d20
note: attack names a natural weapon, and bonus columns change the sheet.
rows:
  - {roll: 1, name: Eye Stalks, text: You can peer round corners. No helmet will ever fit.}
  - {roll: 2, name: Pincer, attack: Pincer, text: "One hand is a crab’s claw: good for wire, hopeless for buttons."}
  - {roll: 3, name: Gills, text: "You breathe water, and gain 1 Fatigue on any day you cannot wet your neck."}
  - {roll: 4, name: Barnacles, bonus.av: 1, bonus.move: -5, text: +1 AV and −5′ speed. They open when it rains.}
  - {roll: 5, name: Heron Legs, bonus.move: 10, text: "+10′ speed. Your knees bend backwards, and chairs defeat you."}
  - {roll: 6, name: Lantern Belly, text: Your guts glow like a candle for six turns after each meal.}
  - {roll: 7, name: Second Mouth, attack: Bite, text: "It is in your palm, and says what you think of people."}
  - {roll: 8, name: Pouch, bonus.quick-draw: 1, text: "One more of your slots is quick-draw, warm and slightly damp."}
  - {roll: 9, name: Glass Skin, text: Your workings show. Anyone tending your wounds has Advantage.}
  - {roll: 10, name: Moth Feelers, text: "You sense movement within 10′ in the dark, and must save PER to snuff a lamp."}
  - {roll: 11, name: Loose Head, text: "It comes off and lives for a turn, while your body blunders about."}
  - {roll: 12, name: Sucker Fingers, text: You climb smooth walls at half speed. Letting go of anything takes an action.}
  - {roll: 13, name: Tar Blood, text: You never Bleed. Fire does you 2 more damage.}
  - {roll: 14, name: Mushroom Crop, text: Your back yields a ration every third day. Others may need persuading.}
  - {roll: 15, name: Hollow Bones, text: "Falls do you half damage, and any Shove sends you twice as far."}
  - {roll: 16, name: Lodestone Spine, text: You always know north. Pins and nails creep after you.}
  - {roll: 17, name: Small Twin, text: "A face on your shoulder keeps watch while you sleep, if it is on speaking terms."}
  - {roll: 18, name: Ink Sac, text: "Once a day, or whenever Frightened, you fill 10′ with black mist for a round."}
  - {roll: 19, name: Moulting, text: "Each month you shed a whole skin, lifelike enough to fool a sentry."}
  - {roll: 20, name: Wasp Tenants, text: "They nest in your ribs. Whoever has you Grappled takes 1d4 a round."}
