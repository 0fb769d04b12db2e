source: glog
tables:
  starting-gear:
    note: A new character rolls once on each table named here. A human’s extra piece comes from one that is gear.
    rows:
      - {name: starting-rations}
      - {name: dungeoneering-gear, gear: yes}
      - {name: general-gear-a, gear: yes}
      - {name: general-gear-b, gear: yes}
  starting-rations:
    die: d20
    note: A row with no name gives nothing.
    rows:
      - {roll: 1-3, text: Nothing but an appetite}
      - {roll: 4-17, name: Ration}
      - {roll: 18-20, name: Ration x2}
  dungeoneering-gear:
    die: d20
    rows:
      - {roll: 1, name: Caltrops}
      - {roll: 2, name: Candle x5}
      - {roll: 3, name: Chalk}
      - {roll: 4, name: Crowbar}
      - {roll: 5, name: Grappling Hook}
      - {roll: 6, name: Hammer}
      - {roll: 7, name: Holy Water}
      - {roll: 8, name: Lamp oil}
      - {roll: 9, name: Lantern}
      - {roll: 10, name: Manacles}
      - {roll: 11, name: Mirror}
      - {roll: 12, name: "Padlock & Key"}
      - {roll: 13, name: Pole (10′)}
      - {roll: 14, name: "Block & Tackle"}
      - {roll: 15, name: Rope (50′)}
      - {roll: 16, name: Sack}
      - {roll: 17, name: Ball bearings}
      - {roll: 18, name: Iron Spike x5}
      - {roll: 19, name: Tinderbox}
      - {roll: 20, name: Torch x6}
  general-gear-a:
    die: d20
    rows:
      - {roll: 1, name: Air Bladder}
      - {roll: 2, name: Bear Trap}
      - {roll: 3, name: Bellows}
      - {roll: 4, name: Cook Pot}
      - {roll: 5, name: Caltrops}
      - {roll: 6, name: Chisel}
      - {roll: 7, name: Drill}
      - {roll: 8, name: "Fishing Line & Tackle"}
      - {roll: 9, name: Glue}
      - {roll: 10, name: Black Grease}
      - {roll: 11, name: Hourglass}
      - {roll: 12, name: Lock-picks}
      - {roll: 13, name: Shield}
      - {roll: 14, name: Metal file}
      - {roll: 15, name: Nails}
      - {roll: 16, name: Net}
      - {roll: 17, name: Pick}
      - {roll: 18, name: Rope (50′)}
      - {roll: 19, name: Shovel}
      - {roll: 20, name: Tongs}
  general-gear-b:
    die: d20
    rows:
      - {roll: 1, name: Blank book}
      - {roll: 2, name: Bottle}
      - {roll: 3, name: Card deck}
      - {roll: 4, name: Cook Pot}
      - {roll: 5, name: Dice set}
      - {roll: 6, name: Questionable mushrooms}
      - {roll: 7, name: Pliers and wire}
      - {roll: 8, name: Horn}
      - {roll: 9, name: Incense}
      - {roll: 10, name: Musical Instrument}
      - {roll: 11, name: Lens}
      - {roll: 12, name: Big wheel of cheese}
      - {roll: 13, name: "Quill & Ink"}
      - {roll: 14, name: Small bell}
      - {roll: 15, name: Rope (50′)}
      - {roll: 16, name: Sponge}
      - {roll: 17, name: Spyglass}
      - {roll: 18, name: Tar pot}
      - {roll: 19, name: Twine}
      - {roll: 20, name: Bag of charcoal}
