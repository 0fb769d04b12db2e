source: glog
note: >-
  The paragraphs of the reference. section is a row of the sections table; a rule without one goes under House rules.
  label, if given, is printed in place of the name. Braces quote the constants and the figures table.
rows:
  - name: Save
    section: Saves
    source: kitgen
    text: Roll d20 and add an ability. You need {save_target} or more. Your sheet has done the sum.
  - name: Advantage
    section: Help
    source: kitgen
    text: Roll two d20s and keep the better. Disadvantage keeps the worse. They cancel, and never stack.
  - name: Profession
    section: Help
    text: There are no skills. Show how your old trade helps, and you save with Advantage.
  - name: Tools
    section: Help
    text: >-
      The right gear gives Advantage too. If you succeed, roll a d6 and mark a usage dot on {wear_roll} or less. At
      {usage_dots} dots it breaks; mending costs half its value.
  - name: Contest
    section: Help
    source: kitgen
    text: Both roll d20 + ability, and the higher wins. Roll ties again.

  - name: Carrying
    section: Slots
    source: kitgen
    text: >-
      You have {slots} slots, and worn armour fills some. Past that, your speed is halved and you save STR and DEX with Disadvantage.
  - name: Quick-draw
    section: Slots
    source: kitgen
    text: >-
      What starts in these slots comes to hand for free, as does ammunition. Anything else takes an action to dig out.
  - name: Fatigue
    section: Slots
    text: >-
      Each fills a slot. At {most_fatigue} you collapse, and die in a turn unless you get a ration or a healing potion.

  - name: Good Night’s Sleep
    section: Rest
    source: kitgen
    text: >-
      Eight warm hours, after a ration and water. Regain half your maximum HP, all Magic Dice and daily uses, and shed
      1 Fatigue.
  - name: Poor sleep
    section: Rest
    text: Save PER for each spent Magic Die to get it back. A night with no camp adds 1 Fatigue.
  - name: Sleeping in armour
    label: In armour
    section: Rest
    text: >-
      Sleeping in medium or heavy adds 1 Fatigue; its padding alone is light armour. It takes 5 to 10 minutes to put on.

  - name: Initiative
    section: A fight
    text: Save DEX as a fight starts. Succeed and you act before the foes each round; fail and you act after them.
  - name: Your turn
    label: Each round
    section: A fight
    text: >-
      Move up to your speed and take one action: attack, cast, try a manoeuvre, use something or move again.
  - name: Reaction
    section: A fight
    text: You have one a round, to use while others act, where a rule or a spell offers it.
  - name: Getting away
    section: A fight
    text: >-
      Leaving a foe’s side gives it a free attack. Spend the whole round to withdraw at your speed in safety, or to
      retreat at twice that.

  - name: To hit
    section: Attacks
    source: kitgen
    text: >-
      Roll d20 + STR within 5′, or d20 + DEX out to a weapon’s range. You hit on {attack_target} or more. Cover gives
      Disadvantage.
  - name: Damage
    section: Attacks
    source: kitgen
    text: >-
      Roll the weapon’s dice and take off the target’s Armour Value (AV), leaving at least 1. AV is no help against
      poison, fire, falls or loss of blood.
  - name: Critical
    section: Attacks
    source: kitgen
    text: A {critical_roll} on the die hits, and sets off the weapon’s critical effect, if it has one.
  - name: Manoeuvre
    section: Attacks
    source: kitgen
    text: Use one that your weapon or shield lists. Name it before you roll.
  - name: Proficiency
    label: Training
    section: Attacks
    text: >-
      Untrained, you roll a weapon’s die {untrained_steps} sizes smaller, and medium or heavy armour hampers your saves.
      No AV passes {highest_av}.

  - name: At 0 HP
    section: Wounds
    text: >-
      You fall Unconscious and roll on Scars. HP go no lower. Any healing wakes you, and a friend’s care for a turn
      heals 1 HP.
  - name: Fatal wounds
    section: Wounds
    text: >-
      Take one each time you are hurt while already Unconscious or at 0 HP. At {most_fatal_wounds} you die. A week in
      bed mends one.
  - name: First aid
    section: Recovering
    source: kitgen
    text: A bandage takes an action, and stops Bleed. Rend lasts until any healing.
  - name: Old scars
    section: Recovering
    source: kitgen
    text: If you roll a scar or a mutation that you have, roll again.
  - name: Ending a condition
    label: Shaking it off
    section: Condition notes
    source: kitgen
    text: >-
      Where a save ends a condition and its cause gives no duration, try once a round in a fight, after you act, and
      otherwise once a turn.
  - name: Asleep
    section: Condition notes
    source: kitgen
    text: You are Unconscious until you are hurt, or shaken as an action. A spell’s sleep with no duration lasts an hour.
  - name: Incorporeal
    section: Condition notes
    source: kitgen
    text: >-
      You pass through solid things, and can neither handle nor strike them. Only spells, magic weapons and other
      incorporeal things hurt you.

  - name: Magic Dice
    label: Magic Dice (MD)
    section: Casting notes
    text: >-
      They are d{sides}s, and you have {magic_dice_a_template} for each caster’s template. Shields and armour heavier than
      light take some away.
  - name: Sources
    section: Casting notes
    text: >-
      Cast a Signature Spell from memory, and any other from a book, scroll or item in one hand. The other may hold
      any weapon.†
  - name: Magical damage
    section: Casting notes
    text: It ignores AV, as a rule.
  - name: Locked dice
    section: Casting notes
    source: kitgen
    text: >-
      Dice that you lock stay out of your pool, whatever they showed and however you sleep, until you let the spell go.
  - name: Concentration
    section: Casting notes
    source: kitgen
    text: It lasts until you stop, cast again, or are hurt and fail to save PER.
  - name: Summoning
    section: Casting notes
    source: kitgen
    text: >-
      An entity comes within 30′ of you, and acts when you do. It does what its card says, and heeds you as far as its
      nature allows.

  - name: Time
    section: Your sheet
    text: A round is 10 seconds†, a turn 10 minutes and a watch 4 hours. In a fight, “your turn” is your part of the round.
  - name: HP and HD
    section: Your sheet
    text: Hit points are the harm you can take. Hit Dice are a monster’s level; yours equal your level.†
  - name: Templates
    section: Your sheet
    text: The steps of a class, A to D. Each new one may come from any class, starting at A.
  - name: Retainers
    section: Your sheet
    text: Up to {retainers} hirelings will follow you. They check morale in danger.
  - name: Conditions
    section: Your sheet
    text: Prone, Stunned and the rest each have a card.

  - name: Monster rolls
    label: Rolls
    section: Monsters
    text: >-
      A monster hits on {attack_target}+ with its attack bonus. Its one save bonus serves for every save ({save_target}+)
      and contest. It dies at 0 HP.
  - name: Monster cards
    label: On its card
    section: Monsters
    text: >-
      One action makes all of its attacks, unless they are joined by “or”. A dash for morale means that it never rolls.
      A Fair fight costs four characters something; Hard and Deadly are worse.
  - name: Wariness
    section: Surprise
    source: kitgen
    text: A bonus to avoid surprise can spare the party, but never surprises the foe.

  - name: Range
    section: Reading a spell
    text: >-
      How far off the target may be. For a dash, or none, follow the text, or else allow 30′.† To touch a foe, cast
      and then hit with STR, as one action.†
  - name: Duration
    section: Reading a spell
    source: kitgen
    text: With none given anywhere on the card, the spell is over at once, and what it did stays done.
  - name: Casting time
    section: Reading a spell
    source: kitgen
    text: One action, unless the card says otherwise. A spell cast as a reaction comes before whatever set it off.
  - name: Rounding
    section: Reading a spell
    source: kitgen
    text: Fractions round down. In a gap or a total of HD, a creature of under 1 counts as 1.
  - name: Unnamed saves
    label: Which save
    section: Reading a spell
    source: kitgen
    text: >-
      There is none unless the spell says so. If it names no ability, use PER for the mind, STR for the body, DEX to
      dodge and WIT for illusion.
  - name: The gap
    section: Reading a spell
    text: Against a level 5 caster, a foe of 1 HD saves at −4, one of 4 HD as usual, and one of 7 HD at +2.
  - name: Lasting harm
    section: Reading a spell
    source: kitgen
    text: A wall, cloud or the like hurts each creature once a round, as it enters or stays.
  - name: Lost abilities
    section: Reading a spell
    source: kitgen
    text: A point comes back with each Good Night’s Sleep, unless the spell says otherwise.
  - name: Drained levels
    section: Reading a spell
    source: kitgen
    text: Lose the HP, templates and raises that each gave. At level 0 you die.
  - name: Temporary HP
    section: Reading a spell
    source: kitgen
    text: They are lost first, and cannot be healed.
  - name: Entities
    section: Reading a spell
    text: >-
      There are 99. On a roll of 100, roll two more, and the summoner picks one by its name alone. Where a card gives
      none, an entity has [sum] HP, AV 0 and a save bonus of [dice]. Slain, it leaves, and may be called again.†
  - name: Mixing potions
    section: Reading a spell
    source: kitgen
    text: >-
      If two are stirred or drunk together, roll a d6. On 1 the drinker is Poisoned and neither works; on 2 or 3 only
      one works; on 4 or more, both.
  - name: The Authority
    section: Reading a spell
    source: kitgen
    text: >-
      The high god, served by angels and the Church. Orthodox Wizards belong to the Order, which keeps the Hermetic
      Library. Rename them to suit your world.
  - name: Blood price
    section: Reading a spell
    source: kitgen
    text: The spell works, then any mishap or doom, then the save. Failing it is like any other fall to 0 HP.
  - name: Five dice or more
    section: Reading a spell
    source: kitgen
    text: It takes blood magic or a bonus template.
  - name: One school
    section: Reading a spell
    text: If you wish, allow each character Spellcasting from one class only.
  - name: Mishaps
    section: Mishaps and dooms
    text: >-
      On doubles, roll once on the caster’s table. The spell works unless the mishap says not. A caster of two classes
      uses the tables that go with the spell’s list, or else chooses.†
  - name: Dooms
    section: Mishaps and dooms
    text: >-
      On triples, the next doom comes as the spell works, with no mishap.† The third is the end of the caster. Only a quest made for them
      can turn it aside.

  - name: Roll
    label: 1. Roll
    section: The dungeon turn
    text: Throw the encounter die.
  - name: Act
    label: 2. Act
    section: The dungeon turn
    text: The party does its turn’s work.
  - name: Meet
    label: 3. Meet
    section: The dungeon turn
    text: Play out any encounter.
  - name: Tally
    label: 4. Tally
    section: The dungeon turn
    text: Mark off light and spells. Each arrow or bolt shot is found on 3 in 6.
  - name: Dim light
    section: Light
    text: It shows only shapes, movement and glints. The flame itself can be seen a mile off.
  - name: Kindling
    section: Light
    text: Everyone has tinder, which takes a round; magic is instant. A light dropped in a fight goes out on 2 in 6.
  - name: Travel
    section: The hex crawl
    text: >-
      Cross one hex, or by road two, or three if mounted. Off road, roll for getting lost. You see a new hex’s obvious
      features, and from a height its neighbours’ great ones.
  - name: Explore
    section: The hex crawl
    text: Search this hex for a hidden place.
  - name: Interact
    section: The hex crawl
    text: Stay put, in a town or dungeon. Roll no event.
  - name: Camp
    section: The hex crawl
    text: Set guards and sleep, for two watches a day. Each night without costs 1 Fatigue.
  - name: Forage
    section: The hex crawl
    text: >-
      Each finds 1d4 rations, or fewer in harsh land. A Barbarian, Hunter, Vagabond, Chef or anyone of a fitting trade
      may save WIT for 1d4 more.

  - name: Morale score
    label: Morale
    section: B/X armour
    text: Unchanged.
  - name: Treasure
    section: Experience
    text: 1 XP for each gp brought home.
  - name: Carousing
    section: Experience
    text: 10 XP for each 100 gp squandered.
  - name: Deeds
    section: Experience
    text: 100 to 500 XP for a problem solved, and 25 to 1,000 for a goal or a discovery.
  - name: Monsters bested
    section: Experience
    text: They count too. Try 25 XP for each HD.†
  - name: Gains
    section: Levels
    text: T is a class template, and +1 raises an ability, up to the cap. Templates after level 4 are bonus ones.
  - name: Rolling abilities
    label: Abilities
    section: New characters
    source: kitgen
    text: Roll {ability_roll} for each. Start again if they total less than {lowest_ability_total}.
  - name: The rest
    section: New characters
    text: >-
      Take an ancestry, a profession and a class’s template A, and roll gold, debt and gear. Speed is {speed}′.† A
      caster rolls {spells_a_template} spells for each template.†
  - name: Heavy armour
    label: Medium and heavy
    section: Armour notes
    text: Both give Disadvantage to sneak, heavy also to swim, and full plate on initiative too.
  - name: Weapon key
    label: Key
    section: Weapons
    text: >-
      Training goes by the group in brackets.† 2H needs both hands, and crit is the critical effect.
  - name: Value
    section: Money
    text: >-
      A gold piece (gp) is 10 silver (sp) or 100 copper (cp).† Barter goes by value too. Ships and land are paid for in
      goods, favours and oaths.
