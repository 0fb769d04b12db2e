source: kitgen
tables:
  kits:
    note: >-
      How rolled characters arm themselves. A class’s kit column names a style, and one row of that style is drawn
      from those whose eras and when (a formula) allow it. The character buys one weapon, the best armour that they
      can afford and bear, a shield if it says so, one second weapon, one sidearm and some of the extras. Two classes
      take weapons from the style that comes first here, and armour from the more lightly armoured.
    rows:
      - name: Templar
        style: priest
        eras: fantasy
        weapon: Mace; War Hammer
        armour: Plate armor; Splint armor; Chain mail armor; Scale mail; Breastplate; Leather armor; Padded armor
        shield: yes
        second: Sling
        extras: Holy water x2; Reliquary; Candle x4; Steel mirror; Antitoxin; Potion of Healing; Bell
        odds: 3
      - name: Pilgrim
        style: priest
        eras: fantasy
        weapon: Mace; War Hammer
        armour: Chain mail armor; Half plate; Ring mail armor; Chain shirt; Leather armor; Padded armor
        shield: yes
        second: Sling
        sidearm: Staff; Club
        extras: Holy water; Robes; Soap; Blanket; Antitoxin; Potion of Healing; Mess kit
      - name: Chaplain
        style: priest
        eras: modern; science-fiction
        weapon: Energy Staff; Mace; Club
        armour: Major mail armor; Minor body armor
        second: Energy Pistol; Pistol
        extras: Holy water x2; Antitoxin; Candle x4; Radio; Potion of Healing
      - name: Hedge walker
        style: wanderer
        eras: fantasy
        weapon: Staff; Club; Mace
        armour: Hide armor; Leather armor; Padded armor
        shield: yes
        second: Sling
        extras: Blanket; Fishing tackle; Bell; Antitoxin; Candle x4; Potion of Healing; Basket
      - name: Drifter
        style: wanderer
        eras: modern; science-fiction
        weapon: Energy Staff; Staff; Club
        armour: Minor body armor
        second: Energy Pistol; Pistol
        extras: Blanket; Chalk; Duct tape; Antitoxin; Potion of Healing
      - name: Shield bearer
        style: warrior
        eras: fantasy
        weapon: Sword; Sword; Spear; War Hammer
        armour: >-
          Plate armor; Splint armor; Chain mail armor; Half plate; Scale mail; Ring mail armor; Leather armor;
          Padded armor
        shield: yes
        second: Crossbow; Short Bow; Hand Axe
        sidearm: Dagger; Silver Dagger
        extras: Whetstone; Mess kit; Manacles; Signet ring; Potion of Healing; Flask
        odds: 3
      - name: Line breaker
        style: warrior
        eras: fantasy
        weapon: Two-handed Sword; Pole Arm; Battle Axe
        armour: Plate armor; Splint armor; Half plate; Scale mail; Breastplate; Hide armor; Padded armor
        second: Hand Axe; Spear; Crossbow
        sidearm: Dagger; Silver Dagger
        extras: Whetstone; Flask; Crowbar; Blanket; Potion of Healing
        odds: 2
      - name: Archer
        style: warrior
        eras: fantasy
        when: DEX >= 16
        weapon: Long Bow; Long Bow; Short Bow
        armour: Studded leather; Leather armor; Chain shirt; Padded armor
        second: Sword; Short Sword; Hand Axe
        sidearm: Dagger; Silver Dagger
        extras: Quiver; Signal whistle; Whetstone; Fishing tackle; Potion of Healing
        odds: 5
      - name: Trooper
        style: warrior
        eras: modern; science-fiction
        weapon: Energy Rifle; Energy Carbine; Rifle; Carbine
        armour: Battlesuit; Major mail armor; Minor body armor
        second: Energy Sword; Energy Dagger; Dagger; Hand Axe
        extras: Radio; Binoculars; Manacles; Breathing mask; Potion of Healing
      - name: Cutpurse
        style: rogue
        eras: fantasy
        weapon: Short Sword; Short Sword; Sword; Hand Axe
        armour: Leather armor; Studded leather; Padded armor
        second: Short Bow; Sling; Crossbow
        sidearm: Dagger x2; Dagger; Silver Dagger
        extras: >-
          Caltrops; Steel mirror; Small sack; Chalk; Basic poison; Acid; Ball bearings; Perfume;
          Potion of Healing
      - name: Operative
        style: rogue
        eras: modern; science-fiction
        weapon: Energy Pistol; Pistol
        armour: Minor body armor
        second: Energy Dagger; Dagger
        extras: Camera; Radio; Duct tape; Acid; Steel mirror; Potion of Healing
      - name: Adept
        style: mage
        eras: fantasy
        weapon: Staff; Dagger
        second: Sling; Dagger
        sidearm: Silver Dagger
        extras: >-
          Component pouch; Wand focus; Robes; Scroll case; Hourglass; Glass vial x3; Candle x4; Acid;
          Alchemist’s fire; Potion of Healing
      - name: Occultist
        style: mage
        eras: modern; science-fiction
        weapon: Energy Pistol; Pistol
        second: Energy Dagger; Dagger
        extras: Component pouch; Wand focus; Portable computer; Camera; Candle x4; Potion of Healing
  provisions:
    note: Food and light, bought before anything else. One row is drawn for the era.
    rows:
      - {name: Torches, eras: fantasy, gear: Backpack; Rations x7; Waterskin; Torch x6; Tinderbox, odds: 2}
      - {name: Lantern, eras: fantasy, gear: Backpack; Rations x5; Waterskin; Hooded lantern; Oil flask x2; Tinderbox}
      - {name: Field kit, eras: modern; science-fiction, gear: Backpack; Rations x5; Canteen; Flashlight; Lighter}
  packs:
    note: >-
      Tools for the expedition. Each character takes a pack that the party lacks, from those whose eras and when
      (a formula) allow it, as far as gold and STR go.
    rows:
      - {name: Climber, gear: Hempen rope; Grappling hook; Piton x6; Hammer}
      - {name: Door breaker, when: STR >= 11, gear: Crowbar; Iron spikes; Hammer; Large sack}
      - {name: Trap prodder, gear: Pole; Steel mirror; Chalk; Small sack x2}
      - {name: Mapper, eras: fantasy, when: INT >= 10, gear: Parchment x6; Ink; Ink pen; Scroll case; Chalk}
      - {name: Camper, gear: Bedroll; Mess kit; Fishing tackle; Soap; Hempen rope}
      - {name: Digger, when: STR >= 13, gear: Shovel; Candle x6; Large sack x2; Miner’s pick}
      - {name: Sentry, eras: fantasy, gear: Bell; Caltrops; Signal whistle; Blanket; Hourglass}
      - {name: Bounty hunter, when: fighter + thief + expert, gear: Manacles; Silk rope; Lock; Large sack}
      - {name: Surveyor, eras: modern; science-fiction, gear: Binoculars; Camera; Radio; Duct tape, odds: 3}
      - {name: Salvager, eras: science-fiction, gear: Hand scanner; Breathing mask; Magnetic boots, odds: 3}
