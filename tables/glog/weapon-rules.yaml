source: glog
tables:
  weapon-traits:
    note: >-
      ability may stand in for STR in melee. str is the least STR to use the weapon. two-handed-steps raises the
      damage die in both hands. No class gives proficiency in a weapon that needs-teacher.
    rows:
      - {name: Agile, ability: DEX, text: "Attacks in melee with DEX, if that beats your STR."}
      - {name: Chained, text: A shield adds nothing to the target’s AV.}
      - {name: Concealable, text: Small enough to hide about your person.}
      - {name: Entangle, text: Whoever it hits must save DEX or be Grappled.}
      - {name: Heavy, str: 2, text: Takes STR +2 or better to wield.}
      - {name: Light, text: "Fits your off hand: with two weapons, roll damage for both and keep the higher."}
      - {name: Ranged, text: Useless against anything within 5′.}
      - {name: Reach, text: Strikes foes up to 10′ away.}
      - {name: Reload-1, text: Loading it takes an action.}
      - {name: Reload-2, text: Loading it takes two actions.}
      - {name: Splash, text: Everyone next to the target takes 1 damage.}
      - {name: Unusual, needs-teacher: yes, text: "Only a teacher, found in play, can make you proficient."}
      - {name: Versatile, two-handed-steps: 1, text: Its damage die is one size larger in both hands.}
  criticals:
    title: Critical effects
    rows:
      - {name: Bleed, text: "The target loses 1 HP a round for 1d6 rounds, or until healed or bandaged."}
      - {name: Brutal, text: Add 1d4 to the damage.}
      - {name: Cleave, text: "Attack again at once, against another foe close by."}
      - name: Double Splash
        text: >-
          Those next to the target take 3 damage. The target takes the damage again each round for 1d4 rounds,
          unless it spends an action and saves STR or DEX to get the stuff off.
      - {name: Knock-out, text: The target must save STR or be Stunned for a round.}
      - {name: Rend, text: The target’s speed is halved.}
      - {name: Smash, text: The target loses 1 AV for good.}
      - {name: Weak Point, text: The target’s AV does not count.}
  manoeuvres:
    source: kitgen
    note: The rule text names these and does not describe them.
    rows:
      - {name: Aim, text: "Spend an action and keep still: your next shot has Advantage, and is a critical on 18–20."}
      - {name: Block, text: "Reaction: take 1d4 less from a blow or missile, or all of it off by splintering the shield."}
      - {name: Brace, text: "Spend an action: strike the next foe to close with you before it can, for double damage."}
      - {name: Crippling Shot, text: "Shoot with Disadvantage: a hit also halves the target’s speed until it is healed."}
      - {name: Disarm, text: "Hit, but deal no damage: the target must save DEX or its weapon lands 10′ away."}
      - {name: Feint, text: "Give up your move: the target must save WIT or your attack this round has Advantage."}
      - {name: Grapple, text: "Hit, but deal no damage: the target must save STR or be Grappled while you hold on."}
      - {name: Knock-Down, text: "Attack with Disadvantage: on a hit, the target must also save STR or fall Prone."}
      - {name: Parry, text: "Reaction: make an attack roll. If it beats a melee attack on you, take half damage."}
      - {name: Reckless Attack, text: "Add 1d6 damage, but attacks on you have Advantage until you next act."}
      - {name: Shield Bash, text: "Attack with the shield for 1d4: the target must save STR or be Stunned for a round."}
      - {name: Shove, text: "Hit, but deal no damage: drive the target back 5′, or 10′ if it fails to save STR."}
      - {name: Trip, text: "Hit, but deal no damage: the target must save DEX or fall Prone."}
  damage-steps:
    source: kitgen
    note: The sizes of damage die, smallest first.
    rows:
      - {name: 1}
      - {name: 1d2}
      - {name: 1d4}
      - {name: 1d6}
      - {name: 1d8}
      - {name: 1d10}
      - {name: 1d12, aliases: 2d6}
