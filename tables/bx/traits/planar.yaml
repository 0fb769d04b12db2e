source: bx
note: >-
  Traits of planars, all equally likely. detriment marks a drawback. The other columns are those of the
  features table.
rows:
  - name: Astral Awareness
    text: Within 60′, you see the invisible, the ethereal and the astral.
  - name: Blink
    text: Once a day, vanish and appear anywhere in sight within 30′.
  - name: Dimensional Anchor
    text: +3 to saves against being teleported, banished or shifted between planes.
    group: anchor
  - name: Dimensional Instability
    text: When you roll a natural 1, save vs Spells or jump 1d6 × 10′ in a random direction.
    detriment: yes
  - name: Elemental Affinity
    text: +3 to saves against {choice}, and each die of it deals 1 less.
    options: acid; cold; fire; lightning
  - name: Elemental Vulnerability
    text: −2 to saves against {choice}, and each die of it deals 2 more.
    detriment: yes
    options: acid; cold; fire; lightning
  - name: Ethereal Passage
    text: Once a day, pass through solid things for {count(level, 'round')}, unable to attack.
  - name: Extradimensional Storage
    text: A pocket outside the world holds {2 * level} lb for you.
  - name: Gravitational Adaptation
    text: Walk on walls and ceilings at half speed. +3 to saves against tricks of gravity.
    climb: move // 2
  - name: Planar Camouflage
    text: While you keep still, +6 to hide in shadow or strange surroundings.
  - name: Planar Dependency
    text: Touch your home plane’s energy daily, or take −2 to attacks, saves and checks.
    detriment: yes
  - name: Planar Regeneration
    text: Resting near your home plane’s energy, regain 1 hp a turn.
  - name: Reality Distortion
    text: Once a day, give a foe within 30′ −2 to one attack or save.
  - name: Reality Rejection
    text: −2 to saves against being teleported, banished or shifted between planes.
    detriment: yes
    group: anchor
  - name: Spatial Awareness
    text: +3 to Find Secret Doors (counted), warps in space and pocket dimensions.
    bonus.find-secret-doors: 3
  - name: Supernatural Resistance
    text: Each die of magical damage deals you 1 less (at least 1).
  - name: Temporal Dislocation
    text: As a fight begins, save vs Paralysis or take −2 to initiative, attacks and checks for 1d6 rounds.
    detriment: yes
  - name: Temporal Insight
    text: Once a day, roll a failed attack, save or initiative again.
  - name: Unnatural Movement
    text: For {count(level, 'turn')} a day, float 10′ up at half speed.
  - name: Unstable Manifestation
    text: "At {hp // 2} hp, save vs Spells or flicker for a turn: −2 to attacks and delicate work."
    detriment: yes
