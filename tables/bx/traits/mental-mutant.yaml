source: bx
note: >-
  Traits of mental mutants, all equally likely. detriment marks a drawback. The other columns are those of
  the features table.
rows:
  - name: Clairvoyance
    text: For one turn a day, see and hear through walls out to 60′.
  - name: Compulsive Thoughts
    text: −2 to saves against charm and domination.
    detriment: yes
  - name: Empathy
    text: +3 to reactions and persuasion with thinking creatures.
  - name: Hallucinations
    text: "Once a day, save vs Spells or see things for a turn: −2 to attacks and checks."
    detriment: yes
  - name: Illusion Projection
    text: Cast Phantasmal Force once a day.
    casts: "magic-user: Phantasmal Force"
  - name: Mental Blast
    text: >-
      Once a day, deal {max(1, level // 2)}d6 psychic damage to one target within 30′ (save vs Spells for
      half).
  - name: Mental Domination
    text: Cast Charm Person once a day.
    casts: "magic-user: Charm Person"
  - name: Mental Fatigue
    text: After each psychic power, save vs Spells or take −2 to every roll until you rest a turn.
    detriment: yes
  - name: Mental Invisibility
    text: >-
      Once a day, thinking creatures overlook you for a turn, unless you attack or make a noise. The mindless
      still notice.
  - name: Mind Reading
    text: Cast ESP once a day.
    casts: "magic-user: ESP"
  - name: Precognition
    text: Once a day, roll a failed save again.
  - name: Psychic Beacon
    text: Every psychic mind within 120′ knows that you are there.
    detriment: yes
  - name: Psychic Healing
    text: Once a day, touch a creature and will 1d6 hp back into it.
  - name: Psychic Instability
    text: −2 to saves against fear and confusion.
    detriment: yes
  - name: Psychic Shield
    text: +3 to saves against attacks on the mind.
  - name: Psychic Vulnerability
    text: Each die of psychic damage deals you 2 more.
    detriment: yes
  - name: Sensory Overload
    text: Amid loud noise or glare, −2 to attacks and checks.
    detriment: yes
  - name: Telekinesis
    text: For one turn a day, move up to {10 * level} lb by thought.
  - name: Telepathy
    text: Talk mind to mind with one thinking creature within 60′.
  - name: Uncontrolled Telepathy
    text: "Your thoughts leak to every mind within 30′: −3 to lie or hide your aims."
    detriment: yes
