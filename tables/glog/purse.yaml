source: glog
tables:
  starting-gold:
    die: d20
    note: gold is the dice to roll for gold pieces.
    rows:
      - {roll: 1-3, gold: 0, text: Not a coin}
      - {roll: 4-17, gold: 2d6, text: "{2d6} gp"}
      - {roll: 18-20, gold: 4d6, text: "{4d6} gp"}
  starting-debt:
    die: d20
    note: gold is the dice to roll for gold pieces owed.
    rows:
      - {roll: 1-3, gold: 2d100, text: "{2d100} gp"}
      - {roll: 4-17, gold: 1d6 x 100, text: "{1d6 x 100} gp"}
      - {roll: 18-20, gold: 4d6 x 100, text: "{4d6 x 100} gp"}
  creditors:
    die: d6
    rows:
      - {roll: 1, name: A distant uncle}
      - {roll: 2, name: Local money lender, phrase: the local money lender}
      - {roll: 3, name: A group of thugs}
      - {roll: 4, name: The local lord}
      - {roll: 5, name: A merchant}
      - {roll: 6, name: A sketchy wizard}
    note: phrase is how the name reads after “You owe 300 gp to”, where that differs.
  debt-hooks:
    source: kitgen
    note: The story behind a debt. A row with no creditor suits any.
    rows:
      - creditor: A distant uncle
        text: He believes it is paying for your studies, and is coming to see you graduate.
      - creditor: A distant uncle
        text: He will forget the whole sum on the day you marry the person he has in mind.
      - creditor: A distant uncle
        text: He died last winter. The reminders still arrive, in his handwriting.
      - creditor: A distant uncle
        text: It was the family’s burial fund, and Grandmother has started to cough.
      - creditor: Local money lender
        text: Your mother’s house is the surety. She does not know.
      - creditor: Local money lender
        text: A polite clerk follows a day behind you, listing everything you find.
      - creditor: Local money lender
        text: The contract names your skeleton as security, and a buyer has been found.
      - creditor: Local money lender
        text: You only witnessed the loan, for a friend who was last seen going underground.
      - creditor: A group of thugs
        text: They bet on you to lose a fight. In the excitement, you won.
      - creditor: A group of thugs
        text: They will take coin, or one unlocked door on a night of their choosing.
      - creditor: A group of thugs
        text: They have your brother. Worse, he is beginning to fit in.
      - creditor: A group of thugs
        text: You were asked to mind a parcel. You still say it left on its own.
      - creditor: The local lord
        text: It is the price of one white stag. You have until the autumn hunt to pay, or to stand in for it.
      - creditor: The local lord
        text: Your whole village’s tax was in your saddlebag. Nobody at home has heard yet.
      - creditor: The local lord
        text: It bought your pardon. The gallows is being kept oiled until the last coin is in.
      - creditor: The local lord
        text: The lord would sooner have a map of whatever is knocking under the castle.
      - creditor: A merchant
        text: You took a half share in a ship. It has since been sighted twice, far inland.
      - creditor: A merchant
        text: Until it is paid you must praise the firm’s pickles to everyone you rescue.
      - creditor: A merchant
        text: The merchant has first refusal on all your finds, and is looking for one in particular.
      - creditor: A merchant
        text: You broke a jar in the shop. The bill is for what got out.
      - creditor: A sketchy wizard
        text: Your reflection is being held as a pledge, and put to work.
      - creditor: A sketchy wizard
        text: You do not remember the loan. Forgetting, it seems, is what you bought.
      - creditor: A sketchy wizard
        text: The balance is written on your forearm, and itches whenever you spend money.
      - creditor: A sketchy wizard
        text: A toad calls at each new moon for the interest. It is a little larger every time.
