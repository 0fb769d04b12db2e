source: kitgen
note: >-
  What each class template gives; a template may have several rows. Text may hold a formula of level and the abilities
  in braces. uses is how many times a day, and puts that many boxes on the sheet.
rows:
  - name: Drilled
    class: Fighter
    template: A
    bonus.melee: 1
    bonus.ranged: 1
    text: +1 to hit. Once a round, when you hit with a manoeuvre that deals no damage, deal your damage anyway.
  - name: Hold the Line
    class: Fighter
    template: B
    text: >-
      You have two reactions a round. Spend one to take a blow meant for someone beside you, or to attack a foe
      that tries to get past.
  - name: Take Their Measure
    class: Fighter
    template: C
    bonus.melee-damage: 1
    bonus.ranged-damage: 1
    text: >-
      +1 damage. After trading blows with a foe, you know its HP, AV and morale, and your attacks on it are
      criticals on 19–20.
  - name: Master of Arms
    class: Fighter
    template: D
    text: You attack twice with one action, and may try any manoeuvre with any weapon that could manage it.

  - name: Red Mist
    class: Barbarian
    template: A
    text: >-
      Let it down at will: add 1d6 to melee damage and ignore fear, but attack something every round. When no foe
      stands, or you save PER to stop, gain 1 Fatigue.
  - name: Weathered
    class: Barbarian
    template: A
    bonus.av: 1 if armour <= 1 else 0
    text: +1 AV in light armour or none.
  - name: Boast
    class: Barbarian
    template: B
    uses: 1
    text: >-
      Swear aloud to a deed that your friends think unwise. Do it within the hour to regain 1d6+{level} HP and
      shed 1 Fatigue. Fail, and you may not boast for a week.
  - name: Door? What Door?
    class: Barbarian
    template: C
    bonus.move: 10
    text: >-
      +10′ speed. Gain 1 Fatigue to break, lift or hurl anything that three strong people could, with no roll.
      Thrown furniture and foes deal 2d6.
  - name: Not Dead Yet
    class: Barbarian
    template: D
    text: >-
      In the Red Mist, each foe you fell gives you another attack. At 0 HP you fight on, taking fatal wounds as
      usual, and fall only when it lifts or you die.

  - name: Light Fingers
    class: Thief
    template: A
    text: You have Advantage to sneak, climb, pick pockets and work locks or traps, and never wear out lock-picks.
  - name: Low Blow
    class: Thief
    template: A
    text: When you hit with Advantage, add {1 + level // 4}d6 damage.
  - name: Took It Earlier
    class: Thief
    template: B
    uses: 1
    text: >-
      Name a pocket-sized thing belonging to someone you have stood beside today, and save DEX. If you succeed,
      you have it. If not, they have just noticed you trying.
  - name: Cased the Place
    class: Thief
    template: C
    bonus.quick-draw: 2
    text: >-
      Two more quick-draw slots. Study a room from its doorway for a minute and the referee tells you truly its
      richest prize, its worst danger or its least obvious exit.
  - name: Never There
    class: Thief
    template: D
    uses: 1
    text: >-
      As harm is about to reach you, reveal that it has found only your cloak. You are hidden anywhere within 60′
      that you could have crept to.

  - name: Quarry
    class: Hunter
    template: A
    text: >-
      Study a creature for an action, or its tracks for a turn. Until you choose another, you deal it +2 damage
      and track it with Advantage. You count as an experienced woodsman.
  - name: Snares
    class: Hunter
    template: B
    text: >-
      With a minute and any cord or spike, rig a 10′ stretch. The first to cross must save DEX or take 1d6+{level}
      and be Restrained, or set off a din, as you choose.
  - name: Trophies
    class: Hunter
    template: C
    bonus.ranged: 1
    text: >-
      +1 to hit at range. Keep up to three trophies (1/3 slot each) from quarry you have slain. You save with
      Advantage against creatures of those kinds, and they never surprise you.
  - name: One Breath, One Shot
    class: Hunter
    template: D
    text: >-
      Every hit on your quarry is a critical. If it does not know you are there and has {level} HD or fewer, it
      must also save STR or drop to 0 HP.

  - name: Odd Jobs
    class: Vagabond
    template: A
    uses: 2
    text: >-
      Tell of the week you once spent in some trade. Until you next sleep it counts as your profession. Nobody
      may hear the same story twice.
  - name: Sleep Anywhere
    class: Vagabond
    template: A
    text: Any ditch gives you a Good Night’s Sleep.
  - name: A Friend in Every Gaol
    class: Vagabond
    template: B
    uses: 1
    bonus.retainers: 1
    text: >-
      One more retainer. On meeting any band that can talk, save PER: one of them remembers you fondly. Fail,
      and one of them just remembers you.
  - name: Bottom of the Bindle
    class: Vagabond
    template: C
    uses: 1
    text: >-
      Rummage for a round and bring out any ordinary item of 1 slot or less and worth up to {level * 10} gp. It
      has two usage dots marked, and nobody will buy it.
  - name: The Road Provides
    class: Vagabond
    template: D
    uses: 3
    text: >-
      Have any die that you can see rolled again, and say what small coincidence is to blame. Sleep two nights
      running in one bed and this deserts you until you move on.

  - name: Something Hot
    class: Chef
    template: A
    uses: 2
    text: >-
      With a turn, a pot and a flame, make one ration into a meal for six. Each diner regains 1d6+{level} HP. The
      smell carries.
  - name: Taste This
    class: Chef
    template: A
    uses: 1
    text: As an action, spoon something into a friend. They regain 1d4 HP, even from 0, and stop being Poisoned.
  - name: Nose to Tail
    class: Chef
    template: B
    text: >-
      Butcher a fresh monster for one ration an HD. Served as Something Hot that day, it lends each diner one of
      its senses, resistances or ways of moving for an hour.
  - name: An Offer of Lunch
    class: Chef
    template: C
    text: >-
      Lay out a ration before blows are struck. Anything that eats must save PER or stop to dine, and talks
      civilly until its plate is clean. A crumb tells you any poison or potion.
  - name: The Great Feast
    class: Chef
    template: D
    text: >-
      Once a week, spend a watch and six rations. Up to twelve guests regain all HP, shed all Fatigue and fatal
      wounds, and may save again against one curse or disease each.

  - name: Minor Workings
    class: Wizard
    template: A
    bonus.signature-spells: 1
    text: >-
      One Signature Spell. While you have a Magic Die left you can light a wick, turn a page from across the room,
      or read any script at a crawl.
  - name: By the Book
    class: Wizard
    template: B
    uses: 1
    text: Cast slowly, over a whole turn, and set one die to any face before rolling the rest.
  - name: Point of Order
    class: Wizard
    template: C
    bonus.signature-spells: 1
    text: >-
      Another Signature Spell. As a reaction, roll Magic Dice against a spell being cast in sight: it fails if your
      [sum] is the higher, or beats twice the HD of a caster with no dice.
  - name: Seventh Seal
    class: Wizard
    template: D
    text: >-
      Cast a spell into a wax seal and lock the dice. It goes off for whoever breaks the wax, or on a condition of
      seven words or fewer.

  - name: Reckless Reading
    class: Sorcerer
    template: A
    bonus.signature-spells: 1
    text: >-
      One Signature Spell. After rolling Magic Dice, you may pay 1d4 HP to roll one of them again. The new face
      stands, whatever it matches.
  - name: Spite
    class: Sorcerer
    template: B
    text: >-
      Whoever last hurt you saves against your spells with Disadvantage. When you suffer a mishap, one creature
      within 30′ takes damage equal to the doubled face.
  - name: Written in Red
    class: Sorcerer
    template: C
    uses: 1
    bonus.signature-spells: 1
    text: Another Signature Spell. When something dies by your spell or at your feet, regain a spent Magic Die.
  - name: The Page That Is Not There
    class: Sorcerer
    template: D
    uses: 1
    text: >-
      Roll twice on the Grimoire, and cast either spell before you next sleep, with one free die that counts towards
      mishaps and dooms.

  - name: Terms of Address
    class: Summoner
    template: A
    bonus.signature-spells: 1
    text: >-
      One Signature Spell. With an action, you can dismiss an entity of yours, or ask it one question about what it
      has seen since it came.
  - name: Small Favours
    class: Summoner
    template: B
    uses: 1
    text: >-
      Give an entity something it would like, worth 10 gp or a real effort. One die spent on calling it returns to
      your pool.
  - name: Borrowed Eyes
    class: Summoner
    template: C
    bonus.signature-spells: 1
    text: >-
      Another Signature Spell. While you concentrate, you see, hear and speak through any entity of yours. As a
      reaction, change places with one within 30′.
  - name: Standing Invitation
    class: Summoner
    template: D
    text: >-
      Lock the dice as you call an entity and it stays until you release them, with its powers renewed each dawn.
      You may keep one such guest, and it develops opinions.
