source: bx
note: >-
  Traits of physical mutants, all equally likely. detriment marks a drawback. The other columns are those
  of the features table.
rows:
  - name: Adaptive Biology
    text: +3 to saves against heat, cold, suffocation and hostile surroundings.
  - name: Amphibious
    text: You breathe water, and swim as fast as you walk.
    swim: move
  - name: Armored Skin
    text: Your skin is AC 7 (counted).
    natural-ac: 7
  - name: Chameleon Skin
    text: While you keep still, +6 to Hide in Shadows.
  - name: Claws
    text: Your nails are weapons, for 1d6.
    attack: Claws
    damage: 1d6
  - name: Deformed Limbs
    text: −3 to climb (counted), swim or do delicate work.
    detriment: yes
    bonus.climb-sheer-surfaces: -3
  - name: Degenerative Mutation
    text: One hit point fewer for each level (counted).
    detriment: yes
    bonus.hp: -level
  - name: Elastic Limbs
    text: Reach 10′, and take +3 to slip bonds and holds.
  - name: Enhanced Senses
    text: Infravision 90′. +3 to Hear Noise (counted).
    group: eyes
    infravision: 90
    bonus.hear-noise: 3
  - name: Extra Limb
    text: +3 to climb (counted), grapple and handle things.
    bonus.climb-sheer-surfaces: 3
  - name: Frail Skeleton
    text: Falls and crushing deal you +2 damage.
    detriment: yes
  - name: Impaired Vision
    text: −2 to hit with missiles (counted) and to checks that need sight.
    detriment: yes
    group: eyes
    bonus.ranged: -2
  - name: Light Sensitivity
    text: In bright sun, −2 to hit and AC 1 worse.
    detriment: yes
  - name: Powerful Muscles
    text: +2 melee damage and +3 to Open Doors (counted).
    bonus.damage: 2 * melee
    bonus.open-doors: 3
  - name: Regeneration
    text: Regain 1 hp a turn, except from fire or acid.
  - name: Slow Reflexes
    text: −2 to Breath saves (counted), and to initiative when you roll for your side.
    detriment: yes
    bonus.save-breath: -2
    bonus.initiative: -2
  - name: Unstable Metabolism
    text: You eat and drink for two. −2 to saves against hunger and exhaustion.
    detriment: yes
  - name: Venomous Bite
    text: Once a day, bite for 1d4; the victim saves vs Death or takes 1d6 more.
    attack: Daily bite
    damage: 1d4
  - name: Vulnerable Skin
    text: Fire, acid and great heat deal you +2 damage.
    detriment: yes
  - name: Wings
    text: Fly at your move for {count(level, 'turn')}, then rest for one.
    fly: move
