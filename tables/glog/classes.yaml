source: kitgen
note: >-
  like names a class to borrow from: its templates, and every column left empty here. roles (front line; healer;
  caster; skill user), classic and odds guide the party planner. abilities get the best rolls and most raises.
  weapons (groups or names) and armour (kinds) are proficiencies. A rolled character gets all of essential, one of
  arms, one of sidearms if there is room, and the best of wears that suits. spells names a table in spells/, and
  mishaps and dooms name tables too. features are rows of the features table.
rows:
  - name: Fighter
    aliases: warrior
    classic: yes
    odds: 5
    roles: front line
    abilities: STR; DEX
    weapons: simple; light; martial; bows
    armour: light; medium; heavy; shield
    arms: Sword; Mace; Flail; Spear; Halberd; Zweihänder
    sidearms: Dagger; Hand axe; Crossbow
    wears: Full Plate; Splint Mail; Chain Mail; Ring Mail; Gambeson; Shield
  - name: Barbarian
    classic: yes
    odds: 3
    roles: front line
    abilities: STR; PER
    features: Forager
    weapons: simple; light; martial
    armour: light; shield
    arms: Great Axe; War Hammer; Zweihänder; Battle Axe
    sidearms: Hand axe; Sling
    wears: Furs
  - name: Thief
    aliases: rogue
    classic: yes
    odds: 4
    roles: skill user
    abilities: DEX; WIT
    weapons: simple; light; bows
    armour: light
    essential: Lock-picks
    arms: Rapier; Dagger
    sidearms: Sling; Dagger; Crossbow
    wears: Boiled Leather
  - name: Hunter
    aliases: ranger
    classic: yes
    odds: 3
    roles: skill user
    abilities: DEX; STR
    features: Forager
    weapons: simple; light; bows; Spear
    armour: light; medium
    arms: Bow; Crossbow
    sidearms: Hand axe; Dagger; Spear
    wears: Boiled Leather; Furs
  - name: Vagabond
    classic: yes
    odds: 3
    roles: skill user
    abilities: PER; DEX
    features: Forager
    weapons: simple; light
    armour: light
    arms: Staff; Shortsword; Whip; Rapier
    sidearms: Sling; Dagger
    wears: Gambeson
  - name: Chef
    aliases: cook
    classic: yes
    odds: 3
    roles: healer
    abilities: WIT; STR
    features: Forager
    weapons: simple; Hand axe; Mace; Spear
    armour: light; shield
    essential: Cook Pot; Ration x2
    arms: Hand axe (cleaver); Mace (tenderiser); Spear (roasting spit)
    sidearms: Dagger (boning knife); Sling
    wears: Gambeson
  - name: Wizard
    aliases: magic-user; mage
    classic: yes
    odds: 3
    roles: caster
    abilities: WIT; PER
    features: Spellcasting
    spells: hermetic
    mishaps: wizard-mishaps
    dooms: wizard-dooms
    weapons: simple
    armour: light
    essential: Spellbook
    arms: Staff; Dagger
    sidearms: Sling
    wears: Robes
  - name: Sorcerer
    classic: yes
    odds: 2
    roles: caster
    abilities: PER; STR
    features: Spellcasting
    spells: grimoire
    mishaps: sorcerer-mishaps
    dooms: sorcerer-dooms
    weapons: simple; Shortsword; Whip
    armour: light
    essential: Spellbook
    arms: Dagger; Shortsword; Whip
    sidearms: Sling
    wears: Robes
  - name: Summoner
    classic: yes
    odds: 2
    roles: caster
    abilities: PER; WIT
    features: Spellcasting
    spells: entities
    mishaps: summoner-mishaps
    dooms: summoner-dooms
    weapons: simple
    armour: light
    essential: Spellbook
    arms: Staff; Dagger
    sidearms: Sling
    wears: Robes
