source: kitgen
tables:
  magic-dice:
    source: glog
    note: >-
      A die that shows Returns up to or less goes back to the pool. A casting card gives the odds for each number of
      dice from 1 to Most shown.
    rows:
      - {name: Sides, value: 6}
      - {name: Returns up to, value: 3}
      - {name: Alike for a mishap, value: 2}
      - {name: Alike for a doom, value: 3}
      - {name: Most shown, value: 4}
  casting-rules:
    source: glog
    title: Casting a Spell
    note: The casting card. A row marked sheet is on a caster’s sheet too. {returns} is the highest face that returns.
    rows:
      - name: Cast
        sheet: yes
        text: >-
          Roll any of your Magic Dice: [dice] is how many, [sum] their total. Those showing 1–{returns} come back; the
          rest are spent until a Good Night’s Sleep.
      - name: Risk
        sheet: yes
        text: Doubles bring a mishap, though the spell works. Triples bring your next doom instead.
      - name: Saves
        text: If your level and the target’s HD differ by 2 or more, the gap counts for or against its save.
      - name: Blood magic
        source: kitgen
        text: Out of dice, roll new ones anyway, then save STR at −[dice] or drop to 0 HP. None return.
  wizard-mishaps:
    die: d6
    rows:
      - {roll: 1, name: Misprint, text: The spell takes the nearest other target that it could.}
      - {roll: 2, name: Under review, text: You cannot cast this spell again until you have slept.}
      - {roll: 3, name: Footnotes, text: "For a turn, a loud voice cites sources for all you say."}
      - {roll: 4, name: Late fee, text: "Every die just rolled is spent, whatever it shows."}
      - {roll: 5, name: Paper cuts, text: "Take 1d6 damage, ignoring AV."}
      - {roll: 6, name: Inkblot, text: Ink wells from your eyes. You are Blinded for 1d4 rounds.}
  wizard-dooms:
    note: Dooms come in this order.
    rows:
      - {name: Cited, text: "For a day you are paper: a tenth of your weight, and fire does double damage."}
      - {name: Abridged, text: "You are paper for good, and lose a spell and a dear memory to the editors."}
      - {name: Shelved, text: "You fold shut into a slim book. A librarian of the Order calls for it."}
  sorcerer-mishaps:
    die: d6
    rows:
      - {roll: 1, name: The book bites, text: "Take 1d6 damage, ignoring AV."}
      - {roll: 2, name: Guttering, text: Every flame within 60′ goes out.}
      - {roll: 3, name: Tithe, text: "All the food you carry rots. If you have none, gain 1 Fatigue."}
      - {roll: 4, name: Misshaping, text: "Gain a mutation for a day, then save STR or keep it."}
      - {roll: 5, name: Backwash, text: You are Stunned for 1d4 rounds.}
      - {roll: 6, name: Overheard, text: Something nearby heard its name. The referee rolls an encounter.}
  sorcerer-dooms:
    note: Dooms come in this order.
    rows:
      - {name: The Hand, text: "Al’Qudz has your left hand for a day, and uses it for his own ends."}
      - {name: The Tongue, text: "He keeps the hand. Each dawn, save PER or he has your voice until dusk."}
      - {name: The Rest, text: "Al’Qudz stretches, thanks your friends, and walks off in your body."}
  summoner-mishaps:
    die: d6
    rows:
      - {roll: 1, name: Wrong number, text: A random entity answers in place of the one you called.}
      - {roll: 2, name: Delayed, text: "It comes 1d6 rounds late, with no apology."}
      - {roll: 3, name: Work to rule, text: "It obeys your exact words, as unhelpfully as it can."}
      - {roll: 4, name: Toll, text: It does nothing until given the contents of a random filled slot.}
      - {roll: 5, name: Draught, text: The way stays ajar. All within 10′ take 1d4 from the cold.}
      - {roll: 6, name: Exchange, text: "You go where it came from for 1d4 rounds, and return Prone."}
  summoner-dooms:
    note: Dooms come in this order.
    rows:
      - {name: Noticed, text: "Something learns your name, and summons you for 1d6 hours within the week."}
      - {name: In Demand, text: "Your name gets about. Each night, save PER or be called away, losing your sleep."}
      - {name: The Hundredth, text: "You are called and never dismissed. The list of entities grows by one."}
