source: bx
note: >-
  like names a class to borrow from: its rows of the levels table, and every column left empty here. roles
  (front line; healer; caster; skill user) and classic guide the party planner. abilities get the best scores.
  spells names a table in spells/, and rest says how slots return. features are rows of the features table.
  skills are trained; chosen-skills more are picked, and start at skill-target. kit names a style in the kits
  table, and essential is free gear.
rows:
  - name: Cleric
    aliases: priest
    classic: yes
    odds: 4
    roles: healer
    abilities: WIS; STR; CON
    spells: cleric
    rest: 6 hours’ rest, then 2 of prayer
    features: Turn Undead
    kit: priest
    essential: Holy amulet; Healer’s kit
  - name: Fighter
    aliases: warrior
    classic: yes
    odds: 6
    roles: front line
    abilities: STR; CON; DEX
    features: Sweep; Reckless Blow
    kit: warrior
  - name: Magic-User
    aliases: wizard; mage; MU
    classic: yes
    odds: 4
    roles: caster
    abilities: INT; DEX; CON
    spells: magic-user
    rest: 6 hours’ rest, then 2 with your spellbook
    kit: mage
    essential: Spellbook
  - name: Thief
    aliases: rogue
    classic: yes
    odds: 4
    roles: skill user
    abilities: DEX; INT; CHA
    features: Backstab
    skills: >-
      Open Locks; Find & Remove Traps; Pick Pockets; Move Silently; Climb Sheer Surfaces; Hide in Shadows;
      Hear Noise
    kit: rogue
    essential: Thieves’ tools
  - name: Expert
    classic: yes
    odds: 2
    roles: skill user
    abilities: INT; DEX; WIS
    features: Backstab; Exploit Weakness
    chosen-skills: 7
    skill-target: 19
    kit: rogue
  - name: Druid
    like: Cleric
    classic: no
    roles: healer
    spells: druid
    kit: wanderer
    essential: Druidic herbs; Healer’s kit
  - name: Shaman
    like: Cleric
    classic: no
    roles: healer
    spells: shaman
    kit: wanderer
    essential: Holy totem; Healer’s kit
  - name: Urban Shaman
    like: Cleric
    classic: no
    roles: caster
    abilities: WIS; CHA; DEX
    spells: urban-shaman
    kit: wanderer
    essential: Holy emblem; Healer’s kit
  - name: Psion
    like: Magic-User
    classic: no
    roles: caster
    abilities: INT; WIS; CON
    spells: psionic
    rest: 6 hours’ rest, then 2 of meditation
    essential: Crystal focus
  - name: Warlock
    like: Magic-User
    classic: no
    roles: caster
    abilities: INT; CHA; CON
    spells: occult
  - name: Bard
    like: Magic-User
    classic: no
    roles: caster
    abilities: CHA; INT; DEX
    spells: bard
    essential: Spellbook; Lute
  - name: Technomancer
    aliases: technomage
    like: Magic-User
    classic: no
    roles: caster
    spells: technomancer
    essential: Spellbook; Tinker’s tools
  - name: Conjurer
    like: Magic-User
    classic: no
    roles: caster
    abilities: INT; CHA; WIS
    spells: conjurer
    essential: Spellbook; Chalk
  - name: Vampire
    like: Magic-User
    classic: no
    roles: caster
    abilities: INT; CHA; DEX
    spells: vampire
