source: bx
note: >-
  Traits of cyborgs, all equally likely. detriment marks a drawback. The other columns are those of the
  features table.
rows:
  - name: Armored Plating
    text: Your plating is AC 7 (counted).
    natural-ac: 7
  - name: Artificial Muscles
    text: Your melee weapons deal +2 damage, and you Open Doors at +3 (both counted).
    bonus.damage: 2 * melee * weapon
    bonus.open-doors: 3
  - name: Auditory Sensors
    text: +6 to Hear Noise (counted) and to notice anything coming.
    bonus.hear-noise: 6
  - name: Cybernetic Claws
    text: Blades slide from your fingers for 1d6.
    attack: Claws
    damage: 1d6
  - name: Enhanced Optics
    text: Infravision 90′. +3 to Find Secret Doors (counted) and hidden things.
    infravision: 90
    bonus.find-secret-doors: 3
  - name: Environmental Filters
    text: +3 to saves against gas, airborne disease and hostile surroundings.
  - name: Heavy Construction
    text: 30′ slower and −3 to Move Silently (both counted). −3 to swim.
    detriment: yes
    bonus.move: -30
    bonus.move-silently: -3
  - name: Hydraulic Legs
    text: Jump 20′ across or 10′ up, with +3 to any roll for it.
  - name: Integrated Weapon
    text: A weapon hidden in your body strikes or shoots for 1d6.
    attack: Built-in weapon
    damage: 1d6
    range: 30/60/90
    tags: melee
  - name: Internal Repair System
    text: At rest, regain 1 hp a turn, up to {2 * level} a day.
  - name: Mechanical Instability
    text: A natural 1 on an attack or save stalls one enhancement for 1d6 rounds.
    detriment: yes
  - name: Multifunctional Limb
    text: "One arm is a toolbox: +3 with locks and traps (counted) and with machinery."
    bonus.open-locks: 3
    bonus.find-remove-traps: 3
  - name: Power Dependency
    text: Recharge for a turn each day, or take −2 to attacks, saves and checks until you do.
    detriment: yes
  - name: Reflex Accelerators
    text: +2 to Breath saves (counted), and to initiative when you roll for your side.
    bonus.save-breath: 2
    bonus.initiative: 2
  - name: Reinforced Skeleton
    text: Falls, crushing and blunt blows deal you 2 less (at least 1).
  - name: Sensory Interference
    text: Flashes, din and magnetic fields give you −2 to attacks and checks.
    detriment: yes
  - name: System Vulnerability
    text: Each die of electrical damage deals you 2 more.
    detriment: yes
  - name: Tactical Processor
    text: Once a day, roll a failed attack, save or check again.
  - name: Targeting Computer
    text: +1 to hit with missiles (counted).
    bonus.ranged: 1
  - name: Unstable Neural Interface
    text: On falling to {hp // 2} hp or less, save vs Paralysis or take −2 to attacks and checks for a turn.
    detriment: yes
