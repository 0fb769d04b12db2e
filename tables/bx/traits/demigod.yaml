source: bx
note: >-
  Traits of demigods, all equally likely. detriment marks a drawback. The other columns are those of the
  features table.
rows:
  - name: Ancestral Enemy
    text: −2 to attacks and saves against a rival god’s servants.
    detriment: yes
  - name: Divine Armor
    text: AC is 1 better (counted).
    bonus.ac: 1
  - name: Divine Arrogance
    text: −3 to reactions and persuasion with mortals of lower station.
    detriment: yes
  - name: Divine Awareness
    text: Within 60′, you see the invisible, the ethereal and the supernatural.
  - name: Divine Dependency
    text: Miss your daily rite, and take −2 to attacks, saves and checks.
    detriment: yes
  - name: Divine Favor
    text: Once a day, roll a failed attack, save or check again.
  - name: Divine Strength
    text: +2 melee damage and +3 to Open Doors (counted).
    bonus.damage: 2 * melee
    bonus.open-doors: 3
  - name: Elemental Dominion
    text: +3 to saves against {choice}, and each die of it deals 1 less.
    options: acid; cold; fire; lightning
  - name: Forbidden Substance
    text: Each die of damage from {choice} deals you 2 more.
    detriment: yes
    options: iron; silver; holy weapons; unholy weapons; acid; cold; fire; lightning
  - name: Healing Touch
    text: Once a day, your touch restores 1d6 hp.
  - name: Immortal Vitality
    text: +2 to Death saves (counted).
    bonus.save-death: 2
  - name: Inspiring Presence
    text: +3 to reactions and persuasion.
  - name: Miraculous Survival
    text: Once a day, a blow that would fell you leaves you 1 hp.
  - name: Mortal Weakness
    text: −2 to saves against charm, fear and all else that works on the mind.
    detriment: yes
  - name: Radiant Strike
    text: Once a day, add 1d6 divine damage to a melee hit.
  - name: Sacred Light
    text: Shine like a torch for {count(level, 'turn')} a day.
  - name: Sacred Obligation
    text: Break your holy oath, and save vs Spells or lose your divine traits for a day.
    detriment: yes
  - name: Supernatural Resistance
    text: Each die of magical damage deals you 1 less (at least 1).
  - name: Thunderous Voice
    text: "Once a day, shout: all within 30′ save vs Spells or run for 1d6 rounds."
  - name: Unnatural Longevity
    text: You never age, and get by on half the food, water and sleep.
