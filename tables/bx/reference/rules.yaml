source: bx
note: >-
  The paragraphs of the reference. section is a row of the sections table; a rule without one goes under House rules.
  label, if given, is printed in place of the name. Braces quote the constants and the figures table.
rows:
  - name: Target
    section: Rolling the d20
    text: Roll the target or more. Say how you go about it, and add one ability modifier that fits.
  - name: Natural rolls
    label: 20 and 1
    section: Rolling the d20
    text: A 20 succeeds as well as it possibly could. A 1 fails, and costs time, gear or blood.
  - name: Opposed
    section: Rolling the d20
    text: Both add a whole ability score. The higher wins; roll ties again.
  - name: Saving
    section: Saving throws
    text: Add your save bonus (a sheet’s targets already count it), and the ability if you were ready for the danger.
  - name: Training
    section: Anyone can try
    text: A thief or expert adds a bonus to trained skills. A target of 1 needs no roll.†

  - name: Casting
    section: Spells
    text: Cast any spell on your list by spending a slot of its level or higher.† You can keep several going at once.
  - name: Slots
    section: Spells
    text: All come back after 6 hours’ rest and 2 of prayer, study or meditation.
  - name: Resisting
    section: Spells
    source: kitgen
    text: If a spell names no kind of save, use Spells.

  - name: Opening
    label: 1. Surprise
    section: A round of combat
    text: First round only, along with reactions. A round is 10 seconds.
  - name: Initiative
    label: 2. Initiative
    section: A round of combat
    text: Each side rolls a d20, again on a tie. Whoever rolls adds any personal bonus.†
  - name: Winners
    label: 3. The higher side
    section: A round of combat
    text: It checks morale if it must. Then each member moves and acts, in any order.
  - name: Losers
    label: 4. The other side
    section: A round of combat
    text: It does the same. Then roll initiative afresh.

  - name: To hit
    section: Attacking
    text: >-
      Roll d20 + attack bonus, with STR in melee or DEX at range. You need {ac_total} less the target’s Armour Class
      (AC), which is its ascending AC.
  - name: On a hit
    section: Attacking
    text: Roll damage, adding STR in melee; a hit deals at least 1.† A natural 20 deals the most it can.
  - name: Better AC
    section: Armour ladder
    text: Lower is better, from {unarmoured_ac} unarmoured. A DEX bonus helps only in light armour or none.

  - name: Reckless attack
    section: Combat options
    text: >-
      One melee attack a round may take +2, leaving your AC 2 worse until you next act. A fighter adds their level to
      its damage.
  - name: Rapid shots
    section: Combat options
    text: Shoot twice, at one target or two, with −3 on each.
  - name: Evade
    section: Combat options
    text: Do nothing else, and your AC is 2 better until you next act.
  - name: Cleave
    section: Combat options
    text: Fell a foe in melee and you may strike at once at another in reach.
  - name: Sweep
    section: Combat options
    text: Against foes of 1 Hit Die (HD) or less, a fighter has an attack for each level.
  - name: Sacrifice a shield
    section: Combat options
    text: Let one hit smash your shield, and take no damage from it.
  - name: Intimidate
    section: Combat options
    text: In place of attacking, make one foe check morale, if its HD do not exceed your level.

  - name: Dying
    section: Wounds
    text: At 0 hp or below, you die unless someone heals you to 1 hp before you would next act.
  - name: Healing
    section: Wounds
    text: A day’s rest gives back 1d3 hp.
  - name: Energy drain
    section: Wounds
    text: >-
      Each such hit takes the attacker’s HD from your maximum hp for good, but no levels. At 0 you are dead on the
      spot.
  - name: Overloaded
    section: Loads
    text: With more than that you cannot move.† {coins_per_pound} coins weigh a pound.
  - name: Infravision
    section: Light
    text: It shows heat, not writing, and any light spoils it.

  - name: Weapon damage
    label: Dice
    section: Damage
    text: A fist does {unarmed_damage}, a torch 1d4 and burning oil 1d8. A magic weapon adds its plus.
  - name: Backstab
    section: Damage
    text: >-
      ×2 on an unaware target, or ×3 from a human thief. An expert also does ×2 after a round’s study, but the two do
      not stack.†
  - name: Turned
    section: Hit Dice turned
    text: >-
      They flee if they can, and shun the cleric for a day. After a failure, that group cannot be tried again this
      encounter.
  - name: The gap
    section: Chases
    text: It starts at 1d20; roll a 20 again.† At 0 the quarry is caught, and at 20 it is gone.
  - name: Each step
    section: Chases
    text: >-
      Both sides roll a d20, each round indoors or turn outdoors. The winner widens or narrows the gap by 3. Either
      may shoot, cast or hinder as it runs.
  - name: Speed
    section: Chases
    text: For each 30′ (10′) between their speeds, the faster has +3 and the slower −3.

  - name: Check
    label: 1. Check
    section: The exploration turn
    text: Roll for wandering monsters, if it is due.
  - name: Act
    label: 2. Act
    section: The exploration turn
    text: The party moves, listens and looks. Searching a 10′ cube for traps or secret doors takes one person the turn.
  - name: Meet
    label: 3. Meet
    section: The exploration turn
    text: Play out any encounter.
  - name: Rest
    label: 4. Rest
    section: The exploration turn
    text: Every sixth turn is a rest. Skip it and d20 rolls are at −1.
  - name: Tally
    label: 5. Tally
    section: The exploration turn
    text: Mark off light and spells, and note new loads. The marching order may change.
  - name: Time
    section: Paces
    text: A round is 10 seconds, a turn 10 minutes and a day’s march 12 hours.

  - name: Coin weight
    label: Weight
    section: Coins
    text: >-
      {coins_per_pound} coins to the pound. A small sack takes {coins_per_pound * 20}, a backpack
      {coins_per_pound * 40} and a large sack {coins_per_pound * 60}.
  - name: Worth
    section: Coins
    text: A copper buys about what $1 does.
  - name: Making things
    section: Coins
    text: Plain goods take one worker ten 8-hour days for each gp of the price. More hands share the days.
  - name: Weapon key
    label: Key
    section: Weapons
    text: Ranges are short, medium and long. 2H needs both hands.
  - name: Later weights
    label: Two weights
    section: Later gear
    text: The second is for science fiction.
  - name: Firearms
    section: Later gear
    text: A load is 20 shots. Autofire spends 2d6 of them to double a hit’s damage. Pistols work point-blank.
  - name: Energy weapons
    section: Later gear
    text: >-
      A cell has 30 charges: 1 a shot, or 3 a melee. On stun, a living target saves vs Paralysis or is out for 1d6+1
      rounds, unhurt.
  - name: Scores
    section: New characters
    text: Share out {score_points} points, {lowest_rolled_score} to {highest_rolled_score} apiece.
  - name: Heritage and class
    section: New characters
    text: Take one of each, or mix two. Two classes split the level, add their hp and use the better bonuses.
  - name: Hit points
    section: New characters
    text: Take them from the levels table. A CON bonus adds itself for each level.
  - name: Money
    section: New characters
    source: kitgen
    text: "{starting_money} gp, and {money_a_level} more for each level after the first."
